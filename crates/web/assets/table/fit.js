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

/** Tells the styles and the skin how large the board is. @param {Board} board */
export const noteSize = (board) =>
  (board.layout.dataset.size = board.size = sizeOf(board.element));

/** @param {Board} board */
export const overflows = ({ layout, element }) =>
  layout.offsetHeight > element.offsetHeight ||
  layout.offsetWidth > element.offsetWidth;

/**
 * Finds the widest card with which the layout fits. Where even the narrowest does not, the board scrolls.
 * @param {Board} board
 * @param {number} guess the likeliest width, or 0. If it is right, the search takes two layouts and not eight
 */
export function fit(board, guess) {
  const { element, folds, skin } = board;
  let [least = 0, most = 0] = skin.cardWidth ?? CARD_WIDTH;
  /** @param {number} width */
  function fitsAt(width) {
    setVariables(element, { card: `${width}px` });
    return !overflows(board);
  }
  /** @param {number} width */
  function narrowBy(width) {
    if (width <= least || width > most) return;
    if (fitsAt(width)) least = width;
    else most = width - 1;
  }
  element.removeAttribute("data-scrolls");
  element.setAttribute("data-fitting", "");
  // Measuring the board lays out its cards, so they may as well have the first width to be tried.
  if (guess) setVariables(element, { card: `${guess + 1}px` });
  const comfortable = COMFORTABLE[noteSize(board)];
  const widths = { least, comfortable, ample: comfortable + 6 };
  folds.arrange((cards) => fitsAt(widths[cards]));
  narrowBy(guess + 1);
  narrowBy(guess);
  while (least < most) narrowBy(Math.ceil((least + most) / 2));
  element.toggleAttribute("data-scrolls", !fitsAt(least));
  element.removeAttribute("data-fitting");
  return least;
}
