// The parts of the WebAssembly that a worker has asked its page for.
/** @import { Part } from "./parts.js" */
import { CORE } from "./files.js";
import { install } from "./install.js";

export class WantedParts {
  /** @type {Map<string, Promise<Part>>} */
  #parts = new Map();
  /** @type {Map<string, (part: Part) => void>} */
  #waiting = new Map();
  #ask;

  /** @param {Part} core @param {(name: string) => void} ask */
  constructor(core, ask) {
    this.#ask = ask;
    this.receive(core);
  }

  /** It need not have been asked for. @param {Part} part */
  receive(part) {
    install(part);
    this.#waiting.get(part.name)?.(part);
    this.#parts.set(part.name, Promise.resolve(part));
  }

  /** The core and these, once all are installed. If one cannot be had, the page ends this worker. @param {string[]} names */
  get(names) {
    return Promise.all([CORE, ...names].map((name) => this.#get(name)));
  }

  /** @param {string} name */
  #get(name) {
    const part =
      this.#parts.get(name) ??
      new Promise((resolve) => {
        this.#waiting.set(name, resolve);
        this.#ask(name);
      });
    this.#parts.set(name, part);
    return part;
  }
}
