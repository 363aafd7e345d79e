// Keeps the second half of a double tap from entering anything. The table's guard drops presses on what is marked as new.
import { markNew } from "../table/tap-guard.js";

/** A dial's, on which every tap counts. @param {Element} key */
const isTurner = (key) => key.matches(".turner");

/** @param {HTMLElement} screen */
const keysOf = (screen) =>
  [...screen.querySelectorAll("[data-entry]")].map((key) => ({
    key,
    entry: key.getAttribute("data-entry"),
    text: key.textContent,
    box: key.getBoundingClientRect(),
  }));

/** @param {DOMRect} now @param {DOMRect} was */
const hasMoved = (now, was) =>
  Math.hypot(now.x - was.x, now.y - was.y) >
  Math.min(now.width, now.height) / 2;

/** @param {HTMLElement} screen */
export function strayTaps(screen) {
  /** @type {Element | undefined} */
  let tapped;
  return {
    /** Guards a key while its answer is awaited. @param {Element} key */
    noteTap(key) {
      tapped = key;
      if (!isTurner(key)) markNew(key);
    },

    /** Guards the keys that a drawing brings or moves, and the tapped one unless its words count its taps. @param {() => void} draw */
    around(draw) {
      const before = keysOf(screen);
      const entered = tapped?.getAttribute("data-entry");
      const isTurning = tapped && isTurner(tapped);
      draw();
      for (const { key, entry, text, box } of keysOf(screen)) {
        if (isTurning && isTurner(key)) continue;
        const was = before.find(
          (old) => old.entry === entry && !hasMoved(box, old.box),
        );
        if (!was || (entry === entered && was.text === text)) markNew(key);
      }
    },
  };
}
