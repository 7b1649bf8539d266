// A chunk of its own, so that it is downloaded only when a link is made.
export { default as createModule } from '#wasm/link_writer.js';
export { default as wasmUrl } from '#wasm/link_writer.wasm?url';
