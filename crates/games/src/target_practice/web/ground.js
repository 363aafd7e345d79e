// The floorboards, and the rug under each side's targets.
/** @import { Camera } from "./camera.js" */
import { assign, h, svg } from "../../assets/skin-api.js";

const BOARD = { width: 130, length: 1100 };
const COLUMNS = 26;
const SHADES = 3;
/** From the middle of a rug to its far edge, as table.css sizes it. */
const RUG_DEPTH = 235;

export class Ground {
  #boards = Array.from({ length: SHADES }, (_, shade) =>
    svg("path", { class: "boards", "data-shade": shade }),
  );
  #rugs = [0, 1].map(() => h("div", { class: "rug" }));
  element = h(
    "div",
    { class: "ground", "aria-hidden": "true" },
    svg("svg", {}, this.#boards),
    this.#rugs,
  );

  /** @param {Camera} camera @param {number} distance between the sides */
  draw(camera, distance) {
    const paths = this.#boards.map(() => "");
    const furthest = Math.min(
      camera.locate({ x: 0, y: 0 }).depth,
      distance + 2 * BOARD.length,
    );
    for (let column = -COLUMNS; column < COLUMNS; column++) {
      const [left, stagger] = [
        column * BOARD.width,
        ((column + COLUMNS) * 0.382) % 1,
      ];
      for (
        let row = Math.floor(camera.nearest / BOARD.length) - 1;
        row * BOARD.length < furthest;
        row++
      ) {
        const near = (row + stagger) * BOARD.length;
        paths[
          Math.abs(
            column * column +
              column * 7 +
              row * (column % 2 ? 1 : 2) +
              (column >> 1),
          ) % SHADES
        ] += camera.rectangle(
          left,
          left + BOARD.width,
          near,
          near + BOARD.length,
        );
      }
    }
    this.#boards.forEach((path, shade) => assign(path, { d: paths[shade] }));
    this.#rugs.forEach((rug, side) => {
      const depth = side * distance;
      rug.hidden = depth + RUG_DEPTH < camera.nearest;
      rug.style.transform = String(camera.spread(depth));
    });
  }
}
