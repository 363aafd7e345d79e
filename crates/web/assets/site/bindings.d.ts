// What is used of bindings.js, which wasm-bindgen writes from crates/wasm when the site is built.
export function initSync(options: { module: WebAssembly.Module }): WebAssembly.Exports;

export class Worker {
  constructor(supplies: object);
  request(
    method: string,
    url: string,
    token: string | undefined,
    body: Uint8Array,
  ): Promise<[status: number, text: string]>;
  part_for(method: string, url: string): string | undefined;
  connect(push: (message?: string) => void): Socket;
  note_stored(table: string): void;
}

export class Socket {
  send(message: string): void;
  note_silence(milliseconds: number): void;
  free(): void;
}

export function is_sound(revisions: string, tokens: string[]): boolean;

export function think(
  order: string,
  revisions: string,
  progress: (done: number, of: number) => void,
): string;
