// Workers for whatever takes long: bots, hints, reviews and the solver. A job is given up by ending its worker.
/** @import { Part } from "./parts.js" */
import { t } from "../lib/messages.js";

/** @typedef {{ order: string, revisions: string, parts: Part[] }} Job */
/** @typedef {{ thought: string } | { done: number, of: number }} Report */

/** @type {Worker | undefined} */
let idle;

/**
 * It never settles once it has been given up.
 * @param {Job} job
 * @param {AbortSignal} signal
 * @param {(done: number, of: number) => void} onProgress
 * @returns {Promise<string>}
 */
export function think(job, signal, onProgress) {
  return new Promise((resolve, reject) => {
    if (signal.aborted) return;
    const worker = idle ?? new Worker(new URL("thinker.js", location.href));
    idle = undefined;
    /** @param {boolean} isFree */
    function release(isFree) {
      signal.removeEventListener("abort", giveUp);
      worker.onmessage = worker.onerror = null;
      if (isFree && !idle) idle = worker;
      else worker.terminate();
    }
    const giveUp = () => release(false);
    signal.addEventListener("abort", giveUp);
    worker.onerror = (event) => {
      event.preventDefault();
      release(false);
      reject(new Error(t("site-no-bots")));
    };
    /** @param {MessageEvent<Report>} message */
    worker.onmessage = ({ data }) => {
      if (!("thought" in data)) return onProgress(data.done, data.of);
      release(true);
      resolve(data.thought);
    };
    worker.postMessage(job);
  });
}
