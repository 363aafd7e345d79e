// Fits a layout to the board: which folds are open, and how wide a card is.
/** @import { Board } from "./board.js" */
import { setVariables } from "../lib/dom.js";

/** @typedef {"small" | "low" | "large"} Size */

const CARD_WIDTH = [36, 132];
/** No fold opens unasked if cards would have to be narrower than this. */
const COMFORTABLE = { small: 42, low: 52, large: 52 };

/** @param {HTMLElement} board @returns {Size} */
function sizeOf({ offsetWidth, offsetHeight }) {
  if (offsetWidth < 900) return "small";
  return offsetHeight < 600 ? "low" : "large";
}

/** @param {Board} board */
export const overflows = ({ layout, element }) =>
  layout.offsetHeight > element.offsetHeight ||
  layout.offsetWidth > element.offsetWidth;

/** Finds the widest card with which the layout fits. Where even the narrowest does not, the board scrolls. @param {Board} board */
export function fit(board) {
  const { element, layout, folds, skin } = board;
  const size = (layout.dataset.size = board.size = sizeOf(element));
  let [least = 0, most = 0] = skin.cardWidth ?? CARD_WIDTH;
  /** @param {number} width */
  function fitsAt(width) {
    setVariables(element, { card: `${width}px` });
    return !overflows(board);
  }
  element.removeAttribute("data-scrolls");
  element.setAttribute("data-fitting", "");
  const comfortable = COMFORTABLE[size];
  const widths = { least, comfortable, ample: comfortable + 6 };
  folds.arrange((cards) => fitsAt(widths[cards]));
  while (least < most) {
    const width = Math.ceil((least + most) / 2);
    if (fitsAt(width)) least = width;
    else most = width - 1;
  }
  element.toggleAttribute("data-scrolls", !fitsAt(least));
  element.removeAttribute("data-fitting");
}
