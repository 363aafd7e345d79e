// Scores and the run's results in an exported history, which may hold anything.
/** @import { Runs } from "../lib/storage.js" */
import { t } from "../lib/messages.js";
import { isCount, isObject } from "../progress/checks.js";

/** Of a game or a stage. Only its stars are always there. @param {unknown} value */
export function isResult(value) {
  if (!isObject(value)) return false;
  const { stars, helped = false, ...counts } = value;
  return (
    [1, 2, 3].some((each) => each === stars) &&
    typeof helped === "boolean" &&
    Object.values(counts).every((count) => isCount(count ?? 0))
  );
}

/** A file from before there were runs has none. @param {unknown} runs */
export function readRuns(runs = {}) {
  const isSound =
    isObject(runs) &&
    Object.entries(runs).every(
      ([key, result]) => /^[\w-]{1,64}\/\d{1,4}$/.test(key) && isResult(result),
    );
  if (!isSound) throw new Error(t("progress-bad-run"));
  return /** @type {Runs} */ (runs);
}
