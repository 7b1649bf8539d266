// A chunk of its own, so that it is downloaded only when the rod is asked for.
export { default as createModule } from '#wasm/loan.js';
export { default as wasmUrl } from '#wasm/loan.wasm?url';
