// Where a tip goes: near its card, and clear of whatever the player needs next.
/** @import { Table } from "./table.js" */

const MARGIN = 4;
const STEP = 6;
/** Costs are in square pixels of a card or plate covered. */
const PER_PIXEL_AWAY = 10;
const NEEDED =
  ".lit, .picked, .hinted, .spotlit, .prompt, .offers > .button, .fold[data-playable]";

/** @param {DOMRect[]} rects @param {DOMRect} tip */
const covered = (rects, tip) =>
  rects.reduce(
    (sum, { left, top, right, bottom }) =>
      sum +
      Math.max(0, Math.min(right, tip.right) - Math.max(left, tip.left)) *
        Math.max(0, Math.min(bottom, tip.bottom) - Math.max(top, tip.top)),
    0,
  );

/**
 * The best place for a tip of its present size. The cost is infinite if all would cover something needed.
 * @param {Table} table @param {HTMLElement} tip @param {Element} anchor
 */
export function placeTip({ element, board, view }, tip, anchor) {
  /** @param {Iterable<Element | null>} elements */
  const rectsOf = (elements) =>
    [...elements].flatMap((each) => each?.getBoundingClientRect() ?? []);
  // The cards of the latest event are those to be answered.
  const latest =
    view?.events.findLast(({ weight }) => weight !== "minor")?.focus ?? [];
  const linked = board.scene?.links.map(({ from }) => from) ?? [];
  const needed = rectsOf([
    anchor,
    ...element.querySelectorAll(NEEDED),
    ...document.querySelectorAll(".masthead nav"),
    ...[...latest, ...linked].map(
      (id) => board.pieces.get(id)?.element ?? null,
    ),
  ]);
  const wanted = rectsOf(element.querySelectorAll(".piece[data-face], .plate"));
  const near = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = tip;
  const centred = near.left + (near.width - width) / 2;
  const above = near.top - height - 2 * STEP;
  let best = { left: 0, top: 0, cost: Infinity };
  for (const x of [
    centred,
    near.left - width - STEP,
    near.right + STEP,
    0,
    innerWidth,
  ])
    for (let top = 0; top + height <= innerHeight; top += STEP) {
      const left = Math.max(MARGIN, Math.min(x, innerWidth - width - MARGIN));
      const rect = new DOMRect(left, top, width, height);
      const cost =
        covered(wanted, rect) +
        PER_PIXEL_AWAY * Math.hypot(left - centred, top - above);
      if (cost < best.cost && !covered(needed, rect))
        best = { left, top, cost };
    }
  return best;
}
