// What a scene says of the floor. Places are in millimetres, as the seat throwing at them sees them.
/** @import { Piece, Scene, Spot } from "/protocol" */
import { badgeOf } from "../../assets/skin-api.js";

const USUAL_DISTANCE = 2000;
export const CARD = { width: 64, length: 89 };

/** @param {number} seat */
export const opponent = (seat) => 3 - seat;

/** @param {Scene} scene */
export const isSpeed = (scene) => scene.stage === "speed";

/** Whether the targets are a whole card apart. @param {Scene | undefined} scene */
export const isWide = (scene) => Boolean(scene && badgeOf(scene, "gaps"));

/** Half the width of the ground that a side's targets lie on. @param {Scene | undefined} scene */
export const halfSpan = (scene) => (isWide(scene) ? 562 : 530);

/** The y of the middle of the targets. @param {Scene} scene */
export function middle(scene) {
  if (isSpeed(scene)) return 0;
  return isWide(scene) ? 89 : 84;
}

/** Between the two sides. @param {Scene | undefined} scene */
export const distanceOf = (scene) =>
  Number((scene && badgeOf(scene, "distance")?.value) ?? USUAL_DISTANCE);

/** @param {Scene | undefined} scene @param {"aim" | "scatter"} kind @returns {Spot} */
export function spotOf(scene, kind) {
  const value = scene && badgeOf(scene, kind)?.value;
  return typeof value === "object" ? value : { x: 0, y: 0, angle: 0 };
}

/** @param {Piece} piece @param {string} mark */
export const is = (piece, mark) => piece.marks?.includes(mark) ?? false;

/** A seat's targets, and the cards thrown at them. @param {Scene} scene @param {number} seat */
export function lying(scene, seat) {
  const cards =
    scene.zones.find(({ id }) => id === `floor-${seat}`)?.cards ?? [];
  return cards.flatMap((piece) =>
    piece.at ? [{ ...piece, at: piece.at }] : [],
  );
}

/** @param {Scene} scene @param {number} seat */
export const standing = (scene, seat) =>
  lying(scene, seat).filter(
    (piece) => is(piece, "target") && !is(piece, "captured"),
  );

/** @param {Spot} aim */
export const throwAt = ({ x, y, angle }) => `throw ${x} ${y} ${angle}`;
