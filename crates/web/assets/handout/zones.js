// The cards of a small picture. Sizes are in widths of a card, which is `--w`.
/** @import { Card, Zone } from "./handout.js" */
import { cardBack, cardFace } from "../cards/face.js";
import { h, setVariables } from "../lib/dom.js";
import { numeral } from "../lib/messages.js";

const [WIDTH, LENGTH] = [64, 89];
/** A longer row overlaps. */
const MAX_APART = 4;
const MAX_BACKS = 10;

/** @param {string | null} face */
const art = (face) =>
  h("span", { class: "sketch-art" }, face ? cardFace(face) : cardBack());

/** @param {Card} card @param {string[]} lit */
function piece({ id, face, marks, tag }, lit) {
  return h(
    "span",
    {
      class: "sketch-card",
      "data-id": id,
      "data-face": face,
      "data-marks": marks.join(" "),
      "data-lit": lit.includes(id),
    },
    art(marks.includes("fallen") ? null : face),
    tag && h("b", { class: "sketch-tag" }, tag),
  );
}

const back = () => h("span", { class: "sketch-card" }, art(null));

/** @param {HTMLElement[]} cards @param {boolean} isClose */
const row = (cards, isClose) =>
  h("div", { class: "sketch-row", "data-close": isClose }, cards);

/** @param {string[]} faces */
export const heap = (faces) =>
  h(
    "div",
    { class: "sketch-heap" },
    faces.map((face) =>
      h("span", { class: "sketch-card", "data-face": face }, art(face)),
    ),
  );

/** Stacked and attached cards peep out from behind their own. @param {Zone} zone @param {string[]} lit */
function inLine({ cards, hidden, layout }, lit) {
  const withOwn = (/** @type {Card} */ card) =>
    h(
      "span",
      { class: "sketch-stack" },
      [card, ...cards.filter(({ on }) => on === card.id)].map((own, index) =>
        setVariables(piece(own, lit), { depth: 9 - index }),
      ),
    );
  const all = [
    ...cards.filter(({ on }) => !on).map(withOwn),
    ...Array.from({ length: Math.min(hidden, MAX_BACKS) }, back),
  ];
  return row(all, layout === "hand" ? all.length > MAX_APART : all.length > 6);
}

/** Its top card, and any that are pointed out. @param {Zone} zone @param {string[]} lit */
function pile({ cards, hidden }, lit) {
  const shown = cards.filter(({ id }, index) => !index || lit.includes(id));
  const top = shown.reverse().map((card) => piece({ ...card, tag: null }, lit));
  if (hidden) top.push(back());
  if (hidden > 1)
    top.at(-1)?.append(h("b", { class: "sketch-tag" }, numeral(hidden)));
  return row(top, true);
}

/** A pyramid or a floor, with its front toward the middle of the table. @param {Zone} zone @param {string[]} lit @param {boolean} isFar */
function spread({ cards, layout }, lit, isFar) {
  const turn = isFar ? -1 : 1;
  // A pyramid is measured as its owner sees it, and a floor as the thrower does.
  const [across, down] =
    layout === "floor" ? [-1 / WIDTH, 1 / WIDTH] : [0.55, 1.08];
  const spots = cards.map(({ at }) => ({
    x: (at?.x ?? 0) * across * turn,
    y: (at?.y ?? 0) * down * turn,
    angle: -(at?.angle ?? 0),
    depth: layout === "floor" ? 0 : 9 - (at?.y ?? 0),
  }));
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const placed = cards.map((card, index) => {
    const { x = 0, y = 0, ...rest } = spots[index] ?? {};
    return setVariables(piece(card, lit), { ...rest, x: x - left, y: y - top });
  });
  return setVariables(h("div", { class: "sketch-spread" }, placed), {
    across: Math.max(...xs) - left + 1,
    down: Math.max(...ys) - top + LENGTH / WIDTH,
  });
}

/** @param {Zone} zone @param {string[]} lit @param {boolean} isFar */
export function zoneOf(zone, lit, isFar) {
  const { layout, caption, cards, hidden } = zone;
  const draw = {
    pyramid: spread,
    floor: spread,
    pile,
    hand: inLine,
    row: inLine,
  }[layout];
  // Not `data-layout`, which a rules page styles for the real table.
  return h(
    "div",
    { class: "sketch-zone", "data-kind": layout },
    cards.length || hidden
      ? draw(zone, lit, isFar)
      : h("span", { class: "sketch-card sketch-empty" }),
    caption && h("small", {}, caption),
  );
}
