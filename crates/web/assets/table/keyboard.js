// Keys and focus. Tab visits what can be played and each zone, and the arrows visit every card.
/** @import { Table } from "./table.js" */
import { centre } from "./motion.js";
import { handleOf } from "./pointer.js";

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const NEXT_THINGS = [
  "[data-continue]",
  ".lit",
  ".offers .primary",
  ".offers [data-move]",
];

let usingKeys = false;
addEventListener("keydown", () => (usingKeys = true), true);
addEventListener("pointerdown", () => (usingKeys = false), true);

/** @param {ParentNode} within @param {string} selector */
export function reachable(within, selector) {
  const elements = [...within.querySelectorAll(selector)].filter(
    (each) => each instanceof HTMLElement,
  );
  return elements.filter((each) => !each.closest("[inert]"));
}

/** Those that can take the focus: not folded away, nor under others in a pile. @param {ParentNode} within @param {string} selector */
const focusable = (within, selector) =>
  reachable(within, selector).filter((each) => each.getClientRects().length);

/** @param {HTMLElement} from @param {HTMLElement[]} all @param {[number, number]} direction */
function nearest(from, all, [right, down]) {
  const start = centre(from.getBoundingClientRect());
  const ahead = all.flatMap((element) => {
    const { x, y } = centre(element.getBoundingClientRect());
    const along = (x - start.x) * right + (y - start.y) * down;
    const aside = Math.abs((x - start.x) * down + (y - start.y) * right);
    return along > 4 ? [{ element, cost: along + 3 * aside }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.element;
}

/** @param {Table} table */
export function watchKeys(table) {
  const { element, board, tips } = table;
  element.addEventListener("keydown", (event) => {
    const [handle, direction] = [handleOf(event.target), DIRECTIONS[event.key]];
    if (event.defaultPrevented) return;
    if (event.key === "Escape" && tips.choosing) {
      tips.close();
    } else if (event.key === "Escape") {
      tips.hideTip();
      if (table.playing) table.skip();
      else table.chooser.cancel();
    } else if (handle && direction) {
      event.preventDefault();
      nearest(
        handle.element,
        focusable(board.layout, "button[data-id]"),
        direction,
      )?.focus();
    }
  });
  board.element.addEventListener("focusin", (event) => {
    const handle = handleOf(event.target);
    if (handle && usingKeys) tips.describe(handle.id);
  });
  board.element.addEventListener("focusout", () => usingKeys && tips.hideTip());
}

/**
 * Makes a change to the table. Focus that the change would lose goes to the next thing to do, or else to the prompt.
 * @param {Table} table
 * @param {() => void} change
 */
export function keepingFocus({ element, dock }, change) {
  const before = document.activeElement;
  const wasHere = before instanceof HTMLElement && element.contains(before);
  change();
  if (!wasHere) return;
  const stays =
    before !== dock.prompt &&
    !before.closest("[inert]") &&
    before.getClientRects().length > 0;
  const [next] = usingKeys
    ? NEXT_THINGS.flatMap((selector) => focusable(element, selector))
    : [];
  const wanted =
    stays && !next?.matches("[data-continue]") ? before : (next ?? dock.prompt);
  if (wanted !== document.activeElement)
    wanted.focus({ preventScroll: !usingKeys });
}
