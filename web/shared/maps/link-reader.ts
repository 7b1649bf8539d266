// A chunk of its own, so that it is downloaded only when a link is opened.
export { default as createModule } from '#wasm/link_reader.js';
export { default as wasmUrl } from '#wasm/link_reader.wasm?url';
