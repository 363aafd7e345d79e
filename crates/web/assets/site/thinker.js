// A worker that may be kept busy. It stores nothing.
/** @import { Job } from "./thinkers.js" */
import { Engine } from "./engine.js";

/** @type {Engine | undefined} */
let engine;

/** @param {MessageEvent<Job>} message */
onmessage = ({ data: { module, command, revisions } }) => {
  engine ??= new Engine(module, (done, of) => postMessage({ done, of }));
  postMessage(engine.run({ ...command, may_think: true }, revisions));
};
