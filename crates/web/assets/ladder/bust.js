// What the twelve figures share: a head and shoulders about x = 0 in a square of 120, and a face for each mood.
/** @import { Mood } from "./portrait.js" */
import {
  INK,
  dot,
  inked,
  line,
  mirrored,
  moved,
  shape,
  wash,
} from "../cards/paint.js";
import { pip } from "../cards/pips.js";

/**
 * @typedef {object} Character
 * @property {string} skin
 * @property {string} iris
 * @property {[colour: string, width: number]} brow
 * @property {keyof typeof JAWS} jaw
 * @property {string} behind what shows behind the neck and shoulders
 * @property {string} dress
 * @property {string} crown with the hair and all else that lies over the face
 * @property {string} [beard] and all else that lies under the mouth and eyes
 * @property {string} [nose]
 * @property {string} [lips] their colour, if they are painted; the eyes then have lashes
 * @property {string} [smile] the mouth at rest
 * @property {boolean} [cool] whether the eyes are half shut at rest
 */

export const [WHITE, STEEL, RUBY] = ["#fff", "#d5dde7", "#b91f30"];
export const SHOULDERS = "M-56 124c2-20 20-25 42-28h28c22 3 40 8 42 28Z";
const JAWS = {
  oval: "M-25 50v16c0 17 11 30 25 30s25-13 25-30V50c0-26-50-26-50 0Z",
  round: "M-26 50v18c0 18 12 28 26 28s26-10 26-28V50c0-26-52-26-52 0Z",
  fine: "M-24 50v15c0 16 14 32 24 32s24-16 24-32V50c0-26-48-26-48 0Z",
  square: "M-25 50v22c0 15 12 24 19 24H6c7 0 19-9 19-24V50c0-26-50-26-50 0Z",
};
const [SHADE, MOUTH, WATER] = ["#7a3418", "#5b1420", "#8fd4ff"];

/** Both eyes, each drawn about its own centre. @param {(side: number) => string} eye */
const pair = (eye) =>
  [-1, 1]
    .map((side) => moved(`translate(${side * 11} 63)`, eye(side)))
    .join("");

/** @param {Character} who @param {number} side @param {number} y */
const lash = ({ lips }, side, y) =>
  lips ? line(`M${side * 6} ${y}l${side * 3.5}-3`, INK, 1.8) : "";

/** @param {Character} who @param {string} d */
const shut = (who, d) => pair((side) => line(d, INK, 2.4) + lash(who, side, 1));

/** @param {Character} who @param {{ x?: number, y?: number, size?: number, lid?: number }} gaze `lid` is how far down it comes */
function eyes(who, { x = 0, y = -0.4, size = 4.4, lid }) {
  const iris = `<g stroke="none">${dot(x, y, size, who.iris)}${dot(x, y, size * 0.58, INK)}${dot(x + 1.3, y - 1.4, 1.1, WHITE)}</g>`;
  const top =
    lid === undefined
      ? line("M-6.5 0c1-7.5 12-7.5 13 0", INK, 2.1)
      : wash(`M-7.6 ${lid}V-7H7.6V${lid}Z`, who.skin) +
        wash(`M-6.5 ${lid}c1-5 12-5 13 0Z`, who.lips ?? SHADE, 0.3) +
        line(`M-6.8 ${lid}H6.8`, INK, 2.2);
  const open = pair(
    (side) =>
      `<path d="M-6.5 0c1-7.5 12-7.5 13 0-1 6.5-12 6.5-13 0Z" fill="${WHITE}" stroke-width="1"/>` +
      iris +
      top +
      lash(who, side, lid ?? -1.5),
  );
  return `<g class="eyes-open">${open}</g><g class="eyes-shut">${shut(who, "M-6 1q6 4 12 0")}</g>`;
}

/** @param {Character} who @returns {Record<Mood, string>} */
function faces(who) {
  /** @param {string} right @param {string} [left] */
  const brows = (right, left = right) =>
    line(right, ...who.brow) + moved("scale(-1 1)", line(left, ...who.brow));
  /** @param {string} d */
  const closed = (d) =>
    (who.lips ? line(d, who.lips, 5) : "") + line(d, INK, who.lips ? 1.2 : 2.2);
  /** @param {string} d @param {string} fill */
  const open = (d, fill) =>
    `<path d="${d}" fill="${fill}" stroke="${who.lips ?? INK}" stroke-width="${who.lips ? 2.4 : 1.6}"/>`;
  /** @param {number} x @param {number} y */
  const drop = (x, y) =>
    `<path d="M${x} ${y}c7 9 3 12 0 12s-7-3 0-12Z" fill="${WATER}" stroke-width="1"/>`;
  return {
    calm:
      brows("M5 53q6-4 13-1") +
      eyes(who, { lid: who.cool ? -2.2 : undefined }) +
      closed(who.smile ?? "M-7 82q7 5 14 0"),
    thinking:
      brows("M5 50q6-6 13-1", "M4 55l14-2") +
      eyes(who, { x: 2.2, y: -1.5, size: 3.7 }) +
      closed("M-1 84q4-2 9-2"),
    pleased:
      brows("M4 53q7-8 14-3", "M4 55q7-4 14-3") +
      eyes(who, { x: -1, y: 0.4, lid: -1.4 }) +
      open("M-10 80q11 3 21-2-2 11-11 11-8 0-10-9Z", WHITE),
    worried:
      brows("M4 48q5 5 14 5") +
      eyes(who, { x: -0.6, size: 2.8 }) +
      closed("M-8 85q4-5 8-2t8 0") +
      drop(-21, 64),
    hurt:
      brows("M4 56q7-1 14-6") +
      mirrored(line("M17 59l-11 4.5 11 3.5", INK, 2.6)) +
      open("M-10 88c-2-13 22-13 20 0q-10-2-20 0Z", MOUTH) +
      wash("M-7 81q7-3.5 14 0l1 2H-8Z", WHITE),
    won:
      brows("M5 51q6-6 13-1") +
      shut(who, "M-6 2q6-9 12 0") +
      open("M-12 79q12 2 24 0c-1 17-23 17-24 0Z", MOUTH) +
      wash("M-10 80.3q10 1.5 20 0l-1 3.2H-9Z", WHITE) +
      wash("M-6 89q6-5 12 0-6 4-12 0Z", "#e8707a"),
    lost:
      brows("M4 51q6 5 14 5") +
      eyes(who, { y: 1.2, size: 3.4, lid: -0.4 }) +
      closed("M-8 86q8-8 16 0") +
      drop(16, 68),
  };
}

/** Every mood is drawn, and the styles show one. @param {Character} who @param {string} suit */
export function bust(who, suit) {
  const { skin, jaw, beard = "" } = who;
  const moods = Object.entries(faces(who)).map(
    ([mood, art]) => `<g class="mood ${mood}">${art}</g>`,
  );
  const head =
    mirrored(
      shape("M24 60c9-4 9 12 0 13Z", skin) + line("M27 64v4", SHADE, 1),
    ) +
    shape(JAWS[jaw], skin) +
    wash("M-23.5 46v20c0 12 7 23 16 27-9-12-12-28-10-47Z", SHADE, 0.14) +
    mirrored(wash("M11 74a5.5 3.8 0 1 0 0-.1Z", "#e0484f", 0.24)) +
    beard +
    moods.join("") +
    line(who.nose ?? "M1.5 66l2.5 8q-3 2.5-6.5.5", INK, 1.4) +
    who.crown;
  return (
    `<g opacity=".2">${mirrored(pip(suit, 46, 58, 17))}</g>` +
    inked(
      `<g class="head">${who.behind}</g>` +
        shape("M-11 86v16L0 114l11-12V86Z", skin) +
        wash("M-11 90v8q11 7 22 0v-8Z", SHADE, 0.3) +
        who.dress +
        `<g class="head">${head}</g>`,
    )
  );
}
