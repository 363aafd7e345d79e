// What a scene says of the floor. Places are in millimetres, as the seat throwing at them sees them.
/** @import { Piece, Scene, Spot } from "/protocol" */

export const CARD = { width: 64, length: 89 };
/** Half the width of the ground that a side's targets lie on. */
export const HALF_SPAN = 530;

/** @param {number} seat */
export const opponent = (seat) => 3 - seat;

/** @param {Scene} scene */
export const isSpeed = (scene) =>
  scene.badges.some(({ kind }) => kind === "clock");

/** The y of the middle of the targets. @param {Scene} scene */
export const middle = (scene) => (isSpeed(scene) ? 0 : 84);

/** The numbers in one of the table's badges. @param {Scene} scene @param {string} kind */
export function figures(scene, kind) {
  return (
    scene.badges
      .find((badge) => badge.kind === kind)
      ?.text.match(/-?\d+/g)
      ?.map(Number) ?? []
  );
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

/** The aim of a throw; any other move has none. @param {string} move @returns {Spot | undefined} */
export function aimOf(move) {
  const [verb, x, y, angle] = move.split(" ");
  return verb === "throw" && angle
    ? { x: Number(x), y: Number(y), angle: Number(angle) }
    : undefined;
}
