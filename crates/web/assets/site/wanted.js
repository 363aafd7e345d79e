// The parts of the WebAssembly that a worker has, from the cache or else from its page.
/** @import { Part } from "./parts.js" */
import { CORE } from "./files.js";
import { install } from "./install.js";

export class WantedParts {
  /** Each settles once it is installed. @type {Map<string, Promise<Part>>} */
  #parts = new Map();
  /** @type {Map<string, (part: Part) => void>} */
  #waiting = new Map();
  #read;
  #ask;

  /** @param {(name: string) => Promise<Part>} read fails unless the part is kept @param {(name: string) => void} ask */
  constructor(read, ask) {
    this.#read = read;
    this.#ask = ask;
  }

  /** From the page. It need not have been asked for. @param {Part} part */
  receive(part) {
    if (this.#parts.has(part.name)) this.#waiting.get(part.name)?.(part);
    else this.#parts.set(part.name, this.#install(part));
  }

  /** Installs a part that will soon be wanted, if it is kept. @param {string} name */
  expect(name) {
    if (this.#parts.has(name)) return;
    this.#read(name).then(
      (part) => this.receive(part),
      () => {},
    );
  }

  /** The core and these, once all are installed. If one cannot be had, the page ends this worker. @param {string[]} names */
  get(names) {
    return Promise.all([CORE, ...names].map((name) => this.#get(name)));
  }

  /** @param {string} name */
  #get(name) {
    const part =
      this.#parts.get(name) ??
      new Promise((/** @type {(part: Part) => void} */ resolve) => {
        this.#waiting.set(name, resolve);
        this.#read(name).then(resolve, () => this.#ask(name));
      }).then((found) => this.#install(found));
    this.#parts.set(name, part);
    return part;
  }

  /** @param {Part} part */
  async #install(part) {
    if (part.name !== CORE) await this.#get(CORE);
    try {
      install(part);
    } catch (error) {
      // It may be half in memory, so this worker must end.
      reportError(error);
      throw error;
    }
    return part;
  }
}
