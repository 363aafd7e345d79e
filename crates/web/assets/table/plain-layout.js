// The layout of a game that has none of its own.
/** @import { Parts } from "./skin.js" */
import { h } from "../lib/dom.js";

/** Opponents across the table, shared zones in the middle, and the viewer's own nearest. @param {Parts} parts */
export function arrangeAnyScene({
  scene,
  seats: [own = 1, ...others],
  zone,
  plate,
}) {
  /** @param {number | null} seat */
  const zonesOf = (seat) =>
    scene.zones.filter((each) => each.seat === seat).map(({ id }) => zone(id));
  /** @param {number} seat @param {string} place */
  const side = (seat, place) =>
    h("div", { class: `side ${place}` }, plate(seat), zonesOf(seat));
  return [
    h(
      "div",
      { class: "opponents" },
      others.map((seat) => side(seat, "far")),
    ),
    h("div", { class: "middle" }, zonesOf(null)),
    side(own, "near"),
  ];
}
