// The labels on a card: its cost, role and strength, and the states that it is in.
/** @import { Badge, Piece, Zone } from "/protocol" */
import { badgeOf, h, svg, t } from "../../assets/skin-api.js";

/** Filled shapes on a grid of 16. @type {Record<string, string>} */
const SIGNS = {
  gem: "M4 2h8l3.5 4.5L8 15 .5 6.5z",
  fireball:
    "M8 0c1 3.5 6 5.5 6 10a6 6 0 0 1-12 0c0-2 1-3.5 2.2-4.6C4.5 7 5.3 7.7 6 8c-.5-3 0-6 2-8z",
  mine: "M3 1.5C9 0 16 7 14.5 13 13.5 10.5 12.3 8.7 11 7l-8.5 8.5-2-2L9 5C7.3 3.7 5.5 2.5 3 1.5z",
  draw: "M3 1h10v14H3zM7 4.5V7H4.5v2H7v2.5h2V9h2.5V7H9V4.5z",
  stacks: "M8 1l8 4-8 4-8-4zM2 9l6 3 6-3 2 1.5-8 4.5-8-4.5z",
  quick: "M10 0L2 9.5h5L6 16l8-9.5H9z",
  hand: "M0 4l6-2 1 2v10l-3 1zM8 2h8v12H8z",
  tapped: "M1 14V8a6 6 0 0 1 12-.5h3L11.5 14 7 7.5h3A3 3 0 0 0 4 8v6z",
  untrained: "M2 1h12v2L9.5 8l4.5 5v2H2v-2l4.5-5L2 3z",
  charged: "M1 3l4 4 3-6 3 6 4-4-1.5 11h-11z",
  doomed:
    "M8 1a6.5 6.5 0 0 1 4 11.5V15H4v-2.5A6.5 6.5 0 0 1 8 1zM4 6.5v3h3v-3zM9 6.5v3h3v-3z",
  stolen: "M0 5l5-4v3h10v2.5H5V9zM16 11l-5 4v-3H1V9.5h10V7z",
};
/** The word for each mark that needs one. @type {Record<string, string>} */
const STATES = {
  doomed: t("superjack-label-doomed"),
  tapped: t("superjack-label-tapped"),
  untrained: t("superjack-label-untrained"),
  charged: t("superjack-label-charged"),
  stolen: t("superjack-label-stolen"),
};

/** @param {string} name */
export const sign = (name) =>
  SIGNS[name] &&
  svg(
    "svg",
    { class: "sign", viewBox: "0 0 16 16" },
    svg("path", { d: SIGNS[name] }),
  );

/** A sign and its word, which small cards leave out. @param {string} kind @param {string} name @param {string} word */
const signed = (kind, name, word) =>
  h(
    "span",
    { class: kind, "data-sign": name },
    sign(name),
    h("span", {}, word),
  );

/** A wound comes off the second number. "10/10" does not fit a small card, which then shows the number once. @param {Badge} strength @param {Badge} [damage] */
function strengthLabel({ text, value }, damage) {
  const left = Math.max(Number(value) - Number(damage?.value), 0);
  const parts = damage
    ? [`${value}/`, h("b", { class: "wound" }, String(left))]
    : Number(value) < 10
      ? text
      : [String(value), h("span", {}, `/${value}`)];
  return h("b", { class: "strength" }, parts);
}

/** @param {Piece} gem */
export const jewel = (gem) =>
  h(
    "b",
    { class: "jewel" },
    gem.face?.[0],
    sign(String(badgeOf(gem, "role")?.value)),
  );

/** @param {HTMLElement} body @param {Piece} piece @param {Zone} zone */
export function label(body, piece, { role }) {
  body.querySelector(".labels, .jewel")?.remove();
  if (piece.on) return;
  if (role === "gems") return body.append(jewel(piece));
  const { marks = [] } = piece;
  const [cost, strength, damage, stack] = [
    "cost",
    "strength",
    "damage",
    "stack",
  ].map((kind) => badgeOf(piece, kind));
  const use =
    badgeOf(piece, "spell") ??
    badgeOf(piece, "role") ??
    (strength ? undefined : { value: "gem", text: t("superjack-label-gem") });
  const states = Object.entries(STATES).filter(([mark]) =>
    marks.includes(mark),
  );
  body.append(
    h(
      "span",
      { class: "labels" },
      role === "hand" &&
        h("b", { class: "cost" }, cost?.text ?? sign(String(use?.value))),
      stack &&
        !marks.includes("superjack") &&
        signed("state", "stacks", stack.text),
      states.map(([mark, word]) => signed("state", mark, word)),
      h(
        "span",
        { class: "ribbon" },
        strength && strengthLabel(strength, damage),
        use && signed("role", String(use.value), use.text),
      ),
    ),
  );
}
