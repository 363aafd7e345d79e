// The layer over the board: where things are on it, and how long they stay.
/** @import { Table } from "../skin-api.js" */
import { centre, fade, h, setVariables } from "../motion-api.js";

/** @typedef {Element | DOMRect | null | undefined} Anchor With none, an effect is at the board's centre. */
/** @typedef {{ x: number, y: number }} Point */

/** @param {Table} table */
export const layer = (table) => table.board.flights;

/** Where a piece, a seat or a zone is, or else the control that it is folded into. @param {Table} table @param {string} id */
export function anchorOf({ board }, id) {
  const found = board.locate(id);
  if (!found) return undefined;
  // A slot stays still while its piece glides to it.
  return board.rectOf(found.closest(".slot") ?? found);
}

/** An anchor's centre on the layer, its shorter side, and the layer's own size. @param {Table} table @param {Anchor} anchor */
export function placeOf(table, anchor) {
  const room = layer(table).getBoundingClientRect();
  const rect =
    anchor instanceof Element ? table.board.rectOf(anchor) : (anchor ?? room);
  const { x, y } = centre(rect);
  return {
    x: x - room.x,
    y: y - room.y,
    side: Math.min(rect.width, rect.height),
    room,
  };
}

/** A point with no size, for things to be centred on. @param {Point} at @param {Element[]} things */
export const pin = ({ x, y }, things) =>
  setVariables(h("div", { class: "effect" }, things), {
    left: `${x}px`,
    top: `${y}px`,
  });

/** A pause at the player's speed, which a tap ends. @param {Table} table @param {number} ms */
export const wait = (table, ms) => fade(layer(table), [], ms);

/** @type {Element[]} */
const spent = [];
let running = 0;

/**
 * Puts an element on the layer for as long as `work` takes. Taking it away costs a layout, so that waits until no
 * other is moving. It must therefore be unseen when it is not animated.
 * @param {Table} table @param {Element} element @param {() => Promise<unknown>[]} work
 */
export async function during(table, element, work) {
  layer(table).append(element);
  running++;
  try {
    await Promise.all(work());
  } finally {
    spent.push(element);
    if (!--running) for (const each of spent.splice(0)) each.remove();
  }
}
