// Cards that are leaving the scene, shown once more where they lie, so that their going can be staged.
/** @import { Table } from "../../assets/skin-api.js" */
import { anchorOf, layer } from "../../assets/effects-api.js";
import { cardFace, centre, h, setVariables } from "../../assets/skin-api.js";

/** @typedef {{ face: string, role: string, isHigh: boolean, rect: DOMRect }} Place */
/** @typedef {Place & { element: HTMLElement }} Ghost */

/** Where each card that is face up lies. @param {Table} table @returns {Map<string, Place>} */
export function placesOn(table) {
  const places = new Map();
  for (const { role, cards } of table.board.scene?.zones ?? [])
    for (const { id, face, marks } of cards)
      places.set(id, {
        face,
        role,
        isHigh: marks?.includes("high"),
        rect: anchorOf(table, id),
      });
  return places;
}

/** The table would only fly them to their piles. @param {Table} table */
export function dropFlights(table) {
  for (const flight of layer(table).querySelectorAll(".flight:not(.ghost)"))
    flight.remove();
}

/** @param {Table} table @param {Place[]} places @returns {Ghost[]} */
export function raise(table, places) {
  const origin = layer(table).getBoundingClientRect();
  return places.map((place) => {
    const { x, y, width } = place.rect;
    const element = h("div", { class: "flight ghost" }, cardFace(place.face));
    setVariables(element, {
      left: `${x - origin.x}px`,
      top: `${y - origin.y}px`,
      w: `${width}px`,
    });
    layer(table).append(element);
    return { ...place, element };
  });
}

/** The transform that takes a ghost over something. @param {Ghost} ghost @param {DOMRect} goal @param {number} scale @param {number} [turn] in degrees */
export function over({ rect }, goal, scale, turn = 0) {
  const [from, to] = [centre(rect), centre(goal)];
  return `translate(${to.x - from.x}px, ${to.y - from.y}px) rotate(${turn}deg) scale(${scale})`;
}
