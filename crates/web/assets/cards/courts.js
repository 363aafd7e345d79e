// The Jack, Queen and King. Each is drawn once, about x = 0 and down to the waist, then doubled.
import {
  BRONZE,
  GOLD,
  INK,
  IVORY,
  SKIN,
  SUIT,
  around,
  beads,
  dot,
  doubled,
  inked,
  line,
  mirrored,
  moved,
  pairedDots,
  shape,
  wash,
} from "./paint.js";
import { pip } from "./pips.js";

/** @typedef {{ suit: string, trim: string, hair: string, beard: string }} House */

/** @type {Record<string, Omit<House, "suit">>} */
const HOUSES = {
  C: { trim: "#3f8a72", hair: "#b9672f", beard: "#b9672f" },
  D: { trim: "#e08a3c", hair: "#4d3530", beard: "#6d4b3a" },
  H: { trim: "#27497c", hair: "#d99a3d", beard: "#f1e9da" },
  S: { trim: "#4a72b0", hair: "#5d4034", beard: "#c9ccd4" },
};
const STEEL = "#e3e8ee";
const LIPS = "#bb2f3a";

/** The panel is notched at two corners to leave the indices room. */
const PANEL =
  "M80 15H233q8 0 8 8V222q0 8-8 8H194q-8 0-8 8v95q0 8-8 8H23q-8 0-8-8V134q0-8 8-8H62q8 0 8-8V23q0-8 8-8Z";

/** A face turned a little toward what the figure holds. @param {string} brows */
function head(brows) {
  const eye =
    shape("M-6 0q6-6 12 0-6 4-12 0Z", "#fff") +
    `<circle cx="1.5" cy="-.6" r="2.5" fill="${INK}" stroke="none"/>`;
  return (
    shape("M-11 108v20L0 142l11-14v-20Z", SKIN) +
    wash("M-11 112v8Q0 129 11 120v-8Z", "#b9744a", 0.35) +
    shape("M-23 62v26c0 18 14 31 25 31s21-13 21-31V62Z", SKIN) +
    wash("M-22 63v25c0 13 8 24 17 28-10-12-13-30-11-53Z", "#c9824f", 0.22) +
    wash("M-15 97a5.5 4 0 1 0 0-.1M11 97a4.5 4 0 1 0 0-.1", LIPS, 0.16) +
    moved("translate(-8 84)", eye) +
    moved("translate(13 84)scale(.9 1)", eye) +
    line(brows, INK, 1.8) +
    line("M5 84l3 13q-3 3-7 1", INK, 1.3)
  );
}

/** @param {number} x @param {number} y */
const hand = (x, y) =>
  moved(
    `translate(${x} ${y})`,
    shape("M-13 26l3-17h19l5 17Z", GOLD) +
      shape("M-9-6q0-5 6-5h9q4 0 4 5V6q0 5-6 5h-7q-7-2-7-8Z", SKIN) +
      line("M0-5h9M0 0h9M0 5h9", INK, 1),
  );

/** @param {House} house */
function king({ suit, trim, beard }) {
  const ermine = [
    [31, 133],
    [47, 135],
    [35, 150],
    [24, 164],
  ]
    .map(([x = 0, y = 0]) => `M${x} ${y - 4}l3 8-3-1-3 1Z`)
    .join("");
  return (
    mirrored(
      shape("M0 118c40 0 84 8 94 60H0Z", SUIT) +
        line("M62 133q9 20 8 45", GOLD, 3) +
        beads("M53 153l1 24", GOLD, 4) +
        line("M70 141q7 16 7 37", trim, 4),
    ) +
    shape("M-30 122h60v56h-60Z", trim) +
    mirrored(
      shape("M16 116q28 0 46 14-20 14-26 48H14q12-30 2-62Z", "#fff") +
        wash(ermine, INK) +
        shape("M18 60h10c7 14 4 24 9 34 8 16-6 28-19 20Z", beard) +
        line("M28 76q-1 14 3 24 2 8-5 9", INK, 1),
    ) +
    head("M-16 77q7-5 15 0M8 77q6-5 12-1") +
    shape(
      "M-23 90q5 12 14 11h22q7-1 10-11c6 28-6 48-21 62-18-12-31-34-25-62Z",
      beard,
    ) +
    line(
      "M-15 114q1 13 8 22M-4 119q0 12 5 23M8 119q1 8-1 16M17 113q0 9-3 16",
      INK,
      1,
    ) +
    shape("M-3 108q6 7 12 0Z", LIPS) +
    shape(
      "M3 101c-8-4-12 6-22 3 4 9 17 8 22 2 5 6 16 7 19-2-8 3-12-7-19-3Z",
      beard,
    ) +
    shape("M-28 56c-4-30 60-30 56 0Z", SUIT) +
    shape(
      "M-27 62l-11-29 16 14 4-16 10 14 8-19 8 19 10-14 4 16 16-14-11 29Z",
      GOLD,
    ) +
    pairedDots(IVORY, [38, 32, 3.5], [18, 30, 3], [0, 24, 4]) +
    shape("M-29 58q29-7 58 0l-1 11q-28-7-56 0Z", GOLD) +
    dot(0, 60, 4, SUIT) +
    pairedDots(IVORY, [12, 60.5, 2.2]) +
    pairedDots(trim, [22, 62, 2.2]) +
    shape("M77 130V44l7-18 7 18v86Z", STEEL) +
    wash("M84 30l6 14v85h-6Z", INK, 0.18) +
    shape("M63 124q21 8 42 0v8q-21 8-42 0Z", GOLD) +
    dot(84, 132, 4.5, SUIT) +
    hand(83, 149) +
    pip(suit, 56, 84, 24)
  );
}

/** @param {House} house */
function queen({ suit, trim, hair }) {
  const petals = around(
    5,
    shape("M0 0C-22-14-7-24 0-19 7-24 22-14 0 0Z", SUIT) +
      shape("M0 0C-11-8-4-13 0-11 4-13 11-8 0 0Z", IVORY),
  );
  return (
    mirrored(
      shape("M0 146l46-8q13-10 8-20 6-10-2-16 1-12-10-13L0 110Z", "#fff") +
        line("M30 128l24-10M30 120l22-18", BRONZE, 1),
    ) +
    mirrored(
      shape(
        "M0 50c26 0 33 18 32 38 0 14 11 20 7 34-2 12-12 16-22 14H0Z",
        hair,
      ) + line("M27 84c-2 18 10 26 4 42M21 106q8 12 2 22", INK, 1),
    ) +
    mirrored(
      shape("M0 134l34-4c30 0 52 14 56 48H0Z", SUIT) +
        line("M50 134q-6 22-4 44", GOLD, 3) +
        line("M60 143q2 18 0 35M71 151q4 12 3 27", trim, 5),
    ) +
    shape("M-30 150h60l-8 28h-44Z", trim) +
    shape("M-36 131l25-6h22l25 6Q28 158 0 160q-28-2-36-29Z", GOLD) +
    shape("M-27 129q14-1 17-8h20q3 7 17 8Q20 150 0 151q-20-1-27-22Z", SKIN) +
    beads("M-31 133q8 22 31 22.5Q23 155 31 133", IVORY, 3.5) +
    head("M-15 77q7-5 13-1M8 76q6-4 11 0") +
    line("M-14 84l-3-2M18 84l3-2") +
    wash("M-4 106q4-4 7-2 3-2 7 2-7 8-14 0Z", LIPS) +
    shape(
      "M3 64C-2 74-16 70-22 90q-8-14-3-29h50q5 13-1 27C20 72 8 74 3 64Z",
      hair,
    ) +
    pairedDots(IVORY, [23, 103, 3]) +
    beads("M-13 128q13 16 26 0", BRONZE, 3.5) +
    shape("M0 136l4 5-4 6-4-6Z", SUIT) +
    shape(
      "M-24 62l-8-21q11 9 14 3l2-10q9 16 16-6 7 22 16 6l2 10q3 6 14-3l-8 21q-24-8-48 0Z",
      GOLD,
    ) +
    pairedDots(IVORY, [32, 39, 3], [16, 32, 3], [0, 25, 3.5]) +
    shape("M0 40l4 6-4 6-4-6Z", SUIT) +
    beads("M-21 57q21-7 43 0", IVORY, 3) +
    line("M80 150q-2-36 4-70", "#2f6b4f", 3.5) +
    shape(
      "M80 126q2-20 21-22-2 20-21 22ZM80 116q-16-2-18-18 16 2 18 18Z",
      "#4f9a6c",
    ) +
    moved("translate(84 72)", petals + dot(0, 0, 5, GOLD)) +
    hand(79, 149) +
    pip(suit, 62, 35, 24)
  );
}

/** @param {House} house */
function jack({ suit, trim, hair }) {
  return (
    mirrored(
      shape("M0 124c44 0 82 6 90 54H0Z", trim) +
        line("M56 136q6 20 4 42M68 143q6 16 5 35", GOLD, 4) +
        shape("M0 122l44 6q4 26-2 50H0Z", SUIT) +
        beads("M37 135q3 20-1 42", GOLD, 3.5),
    ) +
    shape("M-44 132l12-6 68 52H12Z", GOLD) +
    beads("M-34 132l56 44", trim, 4) +
    mirrored(
      shape("M16 62h13c5 14 1 26 6 35 4 14-12 19-19 9Z", hair) +
        line("M28 82q-1 12 2 18 0 6-6 5", INK, 1),
    ) +
    head("M-15 77l13-2M8 75q6-3 12 0") +
    line("M-4 106q7 3 13-1", INK, 1.4) +
    line("M0 110.5h5", LIPS, 1.6) +
    mirrored(shape("M0 133l12-14 17 7-12 17Z", "#fff")) +
    dot(0, 135, 3.5, GOLD) +
    shape("M-25 66l42-5Q6 74-8 71q-10 5-14 18Z", hair) +
    shape("M-31 67C-56 52-34 34-4 35c26-2 50 8 34 26Z", SUIT) +
    line("M-26 58q-4-12 6-19M-8 55q-2-10 4-17", GOLD, 1.5) +
    shape("M-30 63q28-13 59-7l-1 10q-28-6-56 7Z", GOLD) +
    beads("M-24 65.5q24-10 48-5", trim, 3) +
    shape(
      "M16 56C8 32 30 17 62 23q-6 3-7 7l-8 1 3 4q-6 6-14 5l2 4q-10 8-22 12Z",
      "#fff",
    ) +
    line("M17 54q7-24 33-28", BRONZE, 1.2) +
    dot(16, 58, 5.5, GOLD) +
    dot(16, 58, 2.2, SUIT) +
    shape("M80 52h5v126h-5Z", BRONZE) +
    shape(
      "M85 62q10 0 15-9 11 18 0 36-5-9-15-9ZM80 65l-13 6 13 6ZM82.5 22l7 24-7 10-7-10Z",
      STEEL,
    ) +
    shape("M78 56h9v28h-9Z", GOLD) +
    shape("M82.5 86l7 20h-14Z", SUIT) +
    hand(82, 149) +
    pip(suit, 55, 98, 24)
  );
}

/** @type {Record<string, (house: House) => string>} */
export const FIGURES = { J: jack, Q: queen, K: king };

/** One end of a card's figure, with no outline. @param {string} rank @param {string} suit */
export function bust(rank, suit) {
  const [house, figure] = [HOUSES[suit], FIGURES[rank]];
  return house && figure
    ? moved("translate(128)", figure({ suit, ...house }))
    : "";
}

/** @param {string} rank @param {string} suit */
export function court(rank, suit) {
  const belt =
    shape("M34 172h188v12H34Z", GOLD) +
    beads("M40.5 178H217", SUIT, 4) +
    dot(128, 178, 18, GOLD) +
    dot(128, 178, 14, IVORY);
  const star = wash("M128 166l3 9 9 3-9 3-3 9-3-9-9-3 9-3Z", SUIT);
  return (
    wash(PANEL, GOLD, 0.2) +
    line(PANEL, BRONZE, 2) +
    inked(doubled(bust(rank, suit)) + belt + star)
  );
}
