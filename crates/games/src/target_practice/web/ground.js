// The floorboards, and the mat under each side's targets.
/** @import { Camera } from "./camera.js" */
import { assign, svg } from "../../assets/skin-api.js";

const BOARD = { width: 130, length: 1100 };
const COLUMNS = 26;
const SHADES = 3;
const MAT = { margin: 45, end: 215, hem: 16 };

export class Ground {
  #boards = Array.from({ length: SHADES }, (_, shade) =>
    svg("path", { class: "boards", "data-shade": shade }),
  );
  #mats = svg("path", { class: "mat" });
  #hems = svg("path", { class: "hem" });
  element = svg(
    "svg",
    { class: "ground", "aria-hidden": "true" },
    this.#boards,
    this.#mats,
    this.#hems,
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
    const side = camera.halfSpan + MAT.margin;
    /** @param {number} inset */
    const mats = (inset) =>
      [0, distance]
        .map((depth) =>
          camera.rectangle(
            inset - side,
            side - inset,
            depth - MAT.end + inset,
            depth + MAT.end - inset,
          ),
        )
        .join("");
    assign(this.#mats, { d: mats(0) });
    assign(this.#hems, { d: mats(MAT.hem) });
  }
}
