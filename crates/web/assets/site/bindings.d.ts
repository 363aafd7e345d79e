// What is used of bindings.js, which wasm-bindgen writes from crates/wasm when the site is built.
export function initSync(options: { module: WebAssembly.Module }): unknown;

export class Rooms {
  run(command: string, body: Uint8Array): Uint8Array;
}
