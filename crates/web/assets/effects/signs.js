// Effects that say something. With reduced motion the words still show, and stand still.
/** @import { Table } from "../skin-api.js" */
/** @import { Anchor } from "./layer.js" */
import { animate, fade, h, setVariables } from "../motion-api.js";
import { during, pin, placeOf } from "./layer.js";

const LINEAR = { easing: "linear" };
/** A floating text's centre keeps this many pixels from the board's edges, as it swells and as it rises. */
const [MARGIN, HEADROOM] = [48, 72];

/** @param {number} value @param {number} extent @param {number} least */
const within = (value, extent, least) =>
  Math.max(least, Math.min(value, extent - MARGIN));

/**
 * @param {Table} table
 * @param {Anchor} at
 * @param {string} text a number, or a word or two
 * @param {{ tone?: "harm" | "gain", ms?: number, size?: number }} [options] with no tone it is gold
 */
export function floatText(table, at, text, { tone, ms = 950, size = 1 } = {}) {
  const { x, y, room } = placeOf(table, at);
  const words = h(
    "b",
    { class: "float-text", "data-tone": tone, "data-long": text.length > 4 },
    text,
  );
  const place = {
    x: within(x, room.width, MARGIN),
    y: within(y, room.height, HEADROOM),
  };
  const rising = [
    { transform: "scale(.3)", easing: "ease-out" },
    {
      transform: "scale(1.4) rotate(-5deg)",
      offset: 0.12,
      easing: "ease-in-out",
    },
    { transform: "translateY(-4px)", offset: 0.28, easing: "ease-in" },
    { transform: "translateY(-24px)" },
  ];
  return during(table, pin(place, [setVariables(words, { size })]), () => [
    animate(words, rising, ms, LINEAR),
    fade(words, { opacity: [0, 1, 1, 0], offset: [0, 0.06, 0.8, 1] }, ms),
  ]);
}

/** Tints the board from its edges, once. @param {Table} table @param {string} [colour] */
export function flash(table, colour = "#fff3d0") {
  const tint = setVariables(h("div", { class: "flash" }), { colour });
  return during(table, tint, () => [
    animate(tint, { opacity: [0, 0.75, 0], offset: [0, 0.15, 1] }, 420, LINEAR),
  ]);
}

/**
 * Dims the board, and shows something large in its centre. A card in it is `--w` wide.
 * @param {Table} table
 * @param {Node | string | (Node | string)[]} content
 * @param {{ ms?: number, rays?: boolean }} [options] `rays` are for a triumph
 */
export function spotlight(table, content, { ms = 1400, rays = false } = {}) {
  const shown = h("div", { class: "spotlight-content" }, content);
  const beams = rays && h("div", { class: "spotlight-rays" });
  const veil = h("div", { class: "spotlight" }, beams, shown);
  const edge = Math.min(180 / ms, 0.3);
  const entrance = [
    { transform: "scale(.55)", easing: "cubic-bezier(.2,1.5,.4,1)" },
    { transform: "none", offset: edge * 2 },
    { transform: "scale(1.03)", offset: 1 - edge },
    { transform: "scale(1.12)" },
  ];
  const turning = { transform: ["scale(.6)", "rotate(24deg) scale(1.1)"] };
  return during(table, veil, () => [
    fade(veil, { opacity: [0, 1, 1, 0], offset: [0, edge, 1 - edge, 1] }, ms),
    animate(shown, entrance, ms, LINEAR),
    ...(beams ? [animate(beams, turning, ms)] : []),
  ]);
}
