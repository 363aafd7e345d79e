// Workers for whatever takes long: bots, hints, reviews and the solver. A thought is abandoned by ending its worker.
/** @import { Command, Outcome, Revision } from "./engine.js" */
import { refusal } from "./engine.js";

/** @typedef {{ module: WebAssembly.Module, command: Command, revisions: Revision[] }} Job */
/** @typedef {{ done: number, of: number }} Progress */
/** @typedef {{ signal?: AbortSignal, onProgress?: (progress: Progress) => void }} Watch */

/** @type {Worker | undefined} */
let idle;

/** @param {Job} job @param {Watch} watch @returns {Promise<Outcome>} */
export function think(job, { signal, onProgress }) {
  const worker = idle ?? new Worker(new URL("thinker.js", location.href));
  idle = undefined;
  return new Promise((resolve) => {
    /** @param {Outcome} outcome @param {boolean} isFree */
    function finish(outcome, isFree) {
      signal?.removeEventListener("abort", abandon);
      worker.onmessage = worker.onerror = null;
      if (isFree && !idle) idle = worker;
      else worker.terminate();
      resolve(outcome);
    }
    const abandon = () => finish(refusal(409, "the game has gone on"), false);
    if (signal?.aborted) return abandon();
    signal?.addEventListener("abort", abandon);
    worker.onerror = () =>
      finish(refusal(503, "the bots could not be started"), false);
    /** @param {MessageEvent<Outcome | Progress>} message */
    worker.onmessage = ({ data }) =>
      "status" in data ? finish(data, true) : onProgress?.(data);
    worker.postMessage(job);
  });
}
