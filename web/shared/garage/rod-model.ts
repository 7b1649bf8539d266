// A chunk of its own, so that it is downloaded only when the rod is asked for.
export { default as createModule } from '#wasm/rod_model.js';
export { default as wasmUrl } from '#wasm/rod_model.wasm?url';
