// Pages that keep themselves up to date by asking again.
/** @import { Child } from "../lib/dom.js" */
import { ApiError } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";

export const PAUSE = 1500;

/** An outage or a limit passes by itself. @param {unknown} error */
const mayPass = (error) =>
  error instanceof ApiError &&
  (error.status === 0 || error.status === 429 || error.status >= 500);

/**
 * Runs `look` now and again, through any outage, until it returns false.
 * @param {() => Promise<boolean | void>} look
 * @param {(error: unknown) => void} refused is told of any other failure, which ends it
 * @param {() => number} [pause]
 */
export function poll(look, refused, pause = () => PAUSE) {
  const notice = h(
    "p",
    { class: "banner", role: "status", hidden: true },
    "Reconnecting…",
  );
  let wake = () => {};
  let isDue = false;
  function lookNow() {
    isDue = true;
    wake();
  }
  async function run() {
    for (;;) {
      isDue = false;
      try {
        if ((await look()) === false) return;
        notice.hidden = true;
      } catch (error) {
        if (!mayPass(error)) return refused(error);
        notice.hidden = false;
      }
      if (!isDue)
        await new Promise((resume) => {
          wake = () => resume(undefined);
          setTimeout(resume, pause());
        });
    }
  }
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || lookNow(),
  );
  // Once the caller has what this returns.
  queueMicrotask(run);
  return { notice, lookNow };
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Fills an element only if what it shows has changed, so that its focus stays.
 * @param {Element} element
 * @param {unknown} shown
 * @param {() => (Child | Child[])[]} content
 */
export function redraw(element, shown, content) {
  const text = JSON.stringify([shown]);
  if (drawn.get(element) !== text) fill(element, ...content());
  drawn.set(element, text);
}
