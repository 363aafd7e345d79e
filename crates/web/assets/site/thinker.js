// A worker that may be kept busy. It stores nothing.
/** @import { Job } from "./thinkers.js" */
import { Engine } from "./engine.js";

/** The WebAssembly calls this during a review. @param {number} done @param {number} of */
const reportProgress = (done, of) => postMessage({ done, of });
Object.assign(globalThis, { reportProgress });

/** @type {Engine | undefined} */
let engine;

/** @param {MessageEvent<Job>} message */
onmessage = ({ data: { module, command, revisions } }) => {
  engine ??= new Engine(module);
  postMessage(engine.run({ ...command, may_think: true }, revisions));
};
