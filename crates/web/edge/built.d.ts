// What the builder supplies under this name.
import type { Words } from "../assets/lib/catalogue.js";
import type { Socket } from "../assets/site/bindings.js";

export const CATALOGUES: Record<string, Words>;

export class Edge {
  constructor(supplies: object, table: string, seen: string);
  request(
    method: string,
    url: string,
    authorization: string | undefined,
    language: string,
    body: Uint8Array,
  ): Promise<[status: number, text: string, headers: string]>;
  connect(table: string | undefined, language: string, isResumed: boolean, push: (message?: string) => void): Socket;
  standing(tick: boolean): Promise<string | undefined>;
}

/** A new instance of the WebAssembly, so that one table's fault or memory is no other's. */
export function instantiate(): { Edge: typeof Edge };
