// Reads a stroke of the finger or mouse as a throw: its direction sets the line, its speed the length, its curl the angle.
/** @import { Point } from "./camera.js" */
import { t } from "../../assets/skin-api.js";

/** @typedef {Point & { time: number }} Sample */

/** The milliseconds before release that count. */
const WINDOW = 110;
/** In pixels a millisecond: anything slower is a drag, and the true speed carries to the middle of the targets. */
const SPEEDS = { least: 0.35, true: 1.5 };
/** Millimetres further for each doubling of the speed. */
const CARRY = 170;
const SHORTEST_STROKE = 24;
/** Degrees of the card's turn for each degree that the stroke bends. */
const CURL = 2;

/** Degrees anticlockwise from straight up. @param {Point} from @param {Point} to */
const heading = (from, to) =>
  (Math.atan2(from.x - to.x, from.y - to.y) * 180) / Math.PI;

/** @param {Point} from @param {Point} to */
export const apart = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/** Where a stroke was shortly before its end, and its speed from there. @param {Sample[]} stroke @param {Sample} last */
function finishOf(stroke, last) {
  const from =
    stroke.findLast(({ time }) => last.time - time >= WINDOW) ??
    stroke[0] ??
    last;
  return {
    from,
    speed: apart(from, last) / Math.max(last.time - from.time, 1),
  };
}

/** Whether it went some way, and was let go while moving. @param {Sample[]} stroke */
export function isSwipe(stroke) {
  const [first, last] = [stroke[0], stroke.at(-1)];
  if (!first || !last || apart(first, last) < SHORTEST_STROKE) return false;
  return finishOf(stroke, last).speed >= SPEEDS.least;
}

/**
 * @param {Sample[]} stroke
 * @param {number} row the height on the screen of the middle of the targets
 * @returns {{ across: number, beyond: number, curl: number } | undefined} where its line crosses that row, how many
 *   millimetres past it the card would carry, and its turn in degrees; nothing unless it was a flick
 */
export function readFlick(stroke, row) {
  const [first, last] = [stroke[0], stroke.at(-1)];
  if (!first || !last || first.y - last.y < SHORTEST_STROKE) return undefined;
  const { from, speed } = finishOf(stroke, last);
  if (speed < SPEEDS.least || last.y >= from.y) return undefined;
  const half =
    stroke.find((sample) => apart(first, sample) >= apart(first, last) / 2) ??
    last;
  return {
    across: last.x + ((last.x - from.x) * (last.y - row)) / (from.y - last.y),
    beyond: CARRY * Math.log2(speed / SPEEDS.true),
    curl:
      apart(half, last) < SHORTEST_STROKE / 2
        ? 0
        : CURL * (heading(half, last) - heading(first, half)),
  };
}

/** A flick's length in words, so that the next can be better. @param {number} beyond */
export function judge(beyond) {
  if (Math.abs(beyond) < 70) return t("target-table-good-length");
  if (Math.abs(beyond) < 160)
    return beyond > 0
      ? t("target-table-little-hard")
      : t("target-table-little-soft");
  return beyond > 0 ? t("target-table-too-hard") : t("target-table-too-soft");
}
