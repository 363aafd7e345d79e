// Perspective. A place on the floor is `x` to the viewer's right and `depth` beyond the middle of their own targets.
import { CARD } from "./floor.js";

/** @typedef {{ x: number, depth: number, angle: number }} Place */
/** @typedef {{ x: number, y: number }} Point in pixels from the view's top left corner */

/** How far the horizon is above the targets in view, as a share of the height. */
const HORIZON = 0.75;
/** How much shorter than it is wide a square looks there. An upright screen has the height to look straight down. */
const FORESHORTENING = { wide: 0.82, upright: 1.1 };
/** From the middle of the targets to their nearest edge. */
const HALF_DEPTH = 130;
/** Nothing is drawn that would be magnified more than this. */
const CLOSEST = 2.6;

export class Camera {
  /** @param {{ width: number, height: number, focus: number, level: number, halfSpan: number }} shot the depth `focus` is `level` of the way down, and `halfSpan` to each side is in sight */
  constructor({ width, height, focus, level, halfSpan }) {
    this.width = width;
    this.height = height;
    this.focus = focus;
    this.halfSpan = halfSpan;
    const slant = FORESHORTENING[height > width ? "upright" : "wide"];
    this.rise = HORIZON * height;
    this.horizon = level * height - this.rise;
    /** Pixels to the millimetre at the focus: as many as leave the front row in sight. */
    this.scale = Math.min(
      height / 760,
      1 / ((2 * halfSpan) / width + (HALF_DEPTH * slant) / this.rise),
    );
    this.standoff = this.rise / (slant * this.scale);
    this.nearest = focus - this.standoff * (1 - 1 / CLOSEST);
  }

  /** @param {number} depth */
  #zoom(depth) {
    return (
      this.standoff /
      (this.standoff + Math.max(depth, this.nearest) - this.focus)
    );
  }

  /** Pixels to the millimetre. @param {number} depth */
  scaleAt(depth) {
    return this.scale * this.#zoom(depth);
  }

  /** @param {number} x @param {number} depth @returns {Point} */
  project(x, depth) {
    return {
      x: this.width / 2 + x * this.scaleAt(depth),
      y: this.horizon + this.rise * this.#zoom(depth),
    };
  }

  /** The place on the floor under a point. @param {Point} point */
  locate({ x, y }) {
    const zoom = Math.max((y - this.horizon) / this.rise, 0.05);
    return {
      x: (x - this.width / 2) / (this.scale * zoom),
      depth: this.focus + this.standoff * (1 / zoom - 1),
    };
  }

  /** The transform that lays down a card drawn at a pixel to the millimetre. @param {Place} place */
  lay({ x, depth, angle }) {
    const [at, right, near] = [
      this.project(x, depth),
      this.project(x + 1, depth),
      this.project(x, depth - 1),
    ];
    return new DOMMatrix([
      right.x - at.x,
      0,
      near.x - at.x,
      near.y - at.y,
      at.x,
      at.y,
    ]).rotate(-angle);
  }

  /** The same in true perspective, for something large that is centred on the line of the throw. @param {number} depth */
  spread(depth) {
    const { width, horizon, rise, scale, standoff, focus } = this;
    const [away, nearer] = [1 + (depth - focus) / standoff, -1 / standoff];
    return new DOMMatrix(
      [
        [scale, 0, 0, 0],
        [(width / 2) * nearer, horizon * nearer, 0, nearer],
        [0, 0, 1, 0],
        [(width / 2) * away, horizon * away + rise, 0, away],
      ].flat(),
    );
  }

  /** A closed SVG path. @param {[x: number, depth: number][]} corners */
  outline(corners) {
    const points = corners.map(([x, depth]) => this.project(x, depth));
    return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}z`;
  }

  /** @param {number} left @param {number} right @param {number} near @param {number} far */
  rectangle(left, right, near, far) {
    return far < this.nearest
      ? ""
      : this.outline([
          [left, near],
          [right, near],
          [right, far],
          [left, far],
        ]);
  }

  /** @param {Place} place */
  cardOutline({ x, depth, angle }) {
    const turn = new DOMMatrix()
      .translate(x, depth)
      .rotate(angle)
      .scale(CARD.width / 2, CARD.length / 2);
    const corners = [
      { x: -1, y: -1 },
      { x: 1, y: -1 },
      { x: 1, y: 1 },
      { x: -1, y: 1 },
    ].map((corner) => turn.transformPoint(corner));
    return this.outline(corners.map((corner) => [corner.x, corner.y]));
  }
}
