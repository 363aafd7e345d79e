// The aim, drawn on the floor as the card's outline inside a ring that shows the usual scatter.
/** @import { Spot } from "/protocol" */
/** @import { Board } from "../../assets/skin-api.js" */
/** @import { Point } from "./camera.js" */
/** @import { FloorView } from "./floor-view.js" */
import { assign, svg, t } from "../../assets/skin-api.js";
import { middle, opponent, spotOf, standing } from "./floor.js";

/** Aims stay where they can be seen. */
const LIMITS = { x: 640, near: -240, far: 460 };
const RING_POINTS = 36;
/** Targets within this many millimetres are called close. */
const CLOSE = 110;

/** @param {number} value @param {number} least @param {number} most */
const within = (value, least, most) =>
  Math.round(Math.max(least, Math.min(value, most)));

export class AimMarker {
  /** @type {Spot} */
  aim = { x: 0, y: 0, angle: 0 };
  #ring = svg("path", { class: "scatter" });
  #card = svg("path", { class: "outline" });
  element = svg(
    "svg",
    { class: "aim-marker", "aria-hidden": "true" },
    this.#ring,
    this.#card,
  );
  #board;
  #floorView;

  /** @param {Board} board @param {FloorView} floorView */
  constructor(board, floorView) {
    this.#board = board;
    this.#floorView = floorView;
    floorView.on("moved", () => this.#draw());
  }

  /** The y of the middle of the targets. */
  get middle() {
    return this.#board.scene ? middle(this.#board.scene) : 0;
  }

  /** @param {Partial<Spot>} change */
  set(change) {
    const { x, y, angle } = { ...this.aim, ...change };
    this.aim = {
      x: within(x, -LIMITS.x, LIMITS.x),
      y: within(y, LIMITS.near, LIMITS.far),
      angle: ((Math.round(angle) % 180) + 180) % 180,
    };
    this.#draw();
  }

  /** @param {Point} point */
  pointAt(point) {
    const { x, depth } = this.#floorView.camera.locate(point);
    this.set({ x, y: depth - this.#floorView.distance + this.middle });
  }

  /** The aim, for someone who cannot see it. */
  describe() {
    const [{ x, y, angle }, { scene }] = [this.aim, this.#board];
    const targets = scene
      ? standing(scene, opponent(this.#floorView.viewer))
      : [];
    const gaps = targets.map(({ at }) => ({
      right: at.x - x,
      on: at.y - y,
      length: Math.hypot(at.x - x, at.y - y),
    }));
    const [nearest] = gaps.sort((a, b) => a.length - b.length);
    const close = gaps.filter(({ length }) => length <= CLOSE).length;
    if (close || !nearest)
      return t("target-table-aim-close", { x, y, angle, count: close });
    return t("target-table-aim-wide", {
      x,
      y,
      angle,
      across: Math.abs(nearest.right),
      side: nearest.right < 0 ? "left" : "right",
      along: Math.abs(nearest.on),
      depth: nearest.on < 0 ? "nearer" : "further",
    });
  }

  #draw() {
    const [{ camera, viewer }, { scene }] = [this.#floorView, this.#board];
    const place = this.#floorView.place(this.aim, opponent(viewer));
    const { x: across, y: along } = spotOf(scene, "scatter");
    const turns = Array.from(
      { length: RING_POINTS },
      (_, index) => (2 * Math.PI * index) / RING_POINTS,
    );
    assign(this.#ring, {
      d: camera.outline(
        turns.map((turn) => [
          place.x + across * Math.cos(turn),
          place.depth + along * Math.sin(turn),
        ]),
      ),
    });
    assign(this.#card, { d: camera.cardOutline(place) });
  }
}
