// A tap counts only for what was under the finger, and had been there long enough to be seen.
// Whatever appears, moves or changes its meaning is marked as new, and early presses on it are dropped.

/** In milliseconds, how long a thing must have been there before a touch on it counts. */
const SEEN = 350;
/** And before a repeat of the last press counts, as in a double tap. */
const SEEN_AFTER_REPEAT = 550;
/** A result interrupts play, and so waits longer: for up to `most` while the taps keep coming. */
const RESULT = { least: 900, most: 2500 };
/** A press repeats the last if it comes this soon and this near. */
const REPEAT = { milliseconds: 800, touch: 40, mouse: 6 };
/** A click later than this after a press is not that press's: a screen reader sent it. */
const CLICK_DELAY = 400;

/** @typedef {{ time: number, ended: number, x: number, y: number, input: string, repeats: boolean, isHeld: boolean }} Press */

/** @type {WeakMap<Element, number>} */
const newSince = new WeakMap();
/** @type {WeakMap<Element, DOMRect>} */
const places = new WeakMap();
/** @type {Press | undefined} */
let press;

/** Guards an element, and all that is in it, for a moment. @param {Element} element */
export function markNew(element) {
  newSince.set(element, performance.now());
}

/** Marks those elements as new that are not where they last were. @param {Iterable<Element>} elements */
export function markMoved(elements) {
  for (const element of elements) {
    const [was, now] = [places.get(element), element.getBoundingClientRect()];
    const leeway = Math.min(now.width, now.height) / 4;
    if (!was || Math.hypot(was.x - now.x, was.y - now.y) > leeway)
      markNew(element);
    places.set(element, now);
  }
}

/** @param {Element | null} element @returns {number} */
const lastChange = (element) =>
  element
    ? Math.max(
        newSince.get(element) ?? -Infinity,
        lastChange(element.parentElement),
      )
    : -Infinity;

/** @param {EventTarget | null} target @param {Press} press */
function isStray(target, { time, input, repeats, isHeld }) {
  if (!(target instanceof Element)) return false;
  // In real time quick taps are the game.
  if (target.closest("[data-real-time], input, textarea")) return false;
  if (isHeld && target.closest("button, a")) return true;
  const age = time - lastChange(target);
  if (target.closest("dialog.result"))
    return age < (repeats ? RESULT.most : RESULT.least);
  if (repeats) return age < SEEN_AFTER_REPEAT;
  return age < (input === "mouse" || input === "key" ? 0 : SEEN);
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {Event} event @param {string} input @param {number} x @param {number} y */
function begin(event, input, x, y) {
  const time = event.timeStamp;
  const repeats =
    press?.input === input &&
    time - press.time < REPEAT.milliseconds &&
    Math.hypot(x - press.x, y - press.y) <=
      (input === "mouse" ? REPEAT.mouse : REPEAT.touch);
  const isHeld = event instanceof KeyboardEvent && event.repeat;
  press = { time, ended: time, x, y, input, repeats, isHeld };
  if (isStray(event.target, press)) drop(event);
}

addEventListener(
  "pointerdown",
  (event) => begin(event, event.pointerType, event.clientX, event.clientY),
  true,
);
addEventListener(
  "keydown",
  (event) => [" ", "Enter"].includes(event.key) && begin(event, "key", 0, 0),
  true,
);
for (const type of ["pointerup", "keyup"])
  addEventListener(
    type,
    (event) => press && (press.ended = event.timeStamp),
    true,
  );
// These are checked again, since something else may have come under the finger by now.
for (const type of ["mousedown", "click"])
  addEventListener(
    type,
    (event) => {
      if (!press || !event.isTrusted) return;
      const isOfPress = event.timeStamp - press.ended < CLICK_DELAY;
      if (isOfPress && isStray(event.target, press)) drop(event);
    },
    true,
  );

// Whatever stops being hidden is new. So is a dialog when it opens, and the page beneath it when it closes.
new MutationObserver((changes) => {
  for (const { target, attributeName } of changes)
    if (target instanceof HTMLDialogElement)
      markNew(target.open ? target : document.body);
    else if (target instanceof Element && attributeName === "hidden")
      markNew(target);
}).observe(document.body, {
  subtree: true,
  attributeFilter: ["open", "hidden"],
});
