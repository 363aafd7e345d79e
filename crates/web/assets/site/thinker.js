// A worker that may be kept busy. It stores nothing.
/** @import { Job } from "./thinkers.js" */
import { think } from "./bindings.js";
import { install } from "./install.js";

/** @param {MessageEvent<Job>} message */
onmessage = ({ data: { parts, order, revisions } }) => {
  parts.forEach(install);
  postMessage({
    thought: think(order, revisions, (done, of) => postMessage({ done, of })),
  });
};
