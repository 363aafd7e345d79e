// The four Jacks: a woodsman, a dandy, a minstrel and a one-eyed squire. Each wears a feather.
import {
  BRONZE,
  GOLD,
  INK,
  IVORY,
  SKIN,
  beads,
  dot,
  line,
  mirrored,
  pairedDots,
  shape,
  wash,
} from "../cards/paint.js";
import { pip } from "../cards/pips.js";
import { RUBY, SHOULDERS, STEEL, WHITE } from "./bust.js";

/** @param {string} suit @param {number} x @param {number} y @param {string} colour */
const brooch = (suit, x, y, colour) =>
  dot(x, y, 9.5, GOLD) +
  `<circle cx="${x}" cy="${y}" r="7.2" fill="${IVORY}" stroke="none"/>` +
  pip(suit, x, y, 11, colour);

/** @param {string} hair */
const curls = (hair) =>
  pairedDots(hair, [28, 72, 6]) +
  pairedDots(hair, [31, 62, 7]) +
  pairedDots(hair, [29, 51, 8]);

/** @type {Record<string, import("./bust.js").Character>} */
export const JACKS = {
  JC: {
    skin: SKIN,
    iris: "#3f8a52",
    brow: ["#9c4a17", 3],
    jaw: "oval",
    smile: "M-8 82q9 5 16-2",
    nose: "M-3 73q3 3.5 7 0",
    behind: mirrored(shape("M18 38l17 8-5 4 7 8-8-1 2 7-13-2Z", "#d2702c")),
    dress:
      shape(SHOULDERS, "#7a5230") +
      shape(
        "M-13 95L0 108l13-13 26 6-4 13-10-4-5 12-10-5L0 126l-10-9-10 5-5-12-10 4-4-13Z",
        "#2f7a55",
      ) +
      line("M-4 110l8 5M4 110l-8 5", GOLD, 1.6),
    beard: `<g stroke="none">${pairedDots("#b9672f", [13, 72, 0.9], [17, 71, 0.9], [16, 75, 0.9], [20, 74, 0.9])}</g>`,
    crown:
      shape(
        "M-26 58l-1-20h54l-1 20-5-13-7 2-3-4-9 5-1-5-10 4-2-4-6 3Z",
        "#d2702c",
      ) +
      shape("M-28 36C-22 18-8 8 8 7q6 14 21 28Z", "#2f7a55") +
      shape("M14 30C14 14 28 8 44 14q-5 2-6 6l-6 1 2 4q-8 6-20 5Z", RUBY) +
      line("M15 30q8-13 22-15", IVORY, 1.2) +
      shape("M-41 43q14-17 40-15l31-5q6 9 2 19-36-6-73 1Z", "#46a06f") +
      brooch("C", 11, 30, INK),
  },
  JD: {
    skin: "#c98b5c",
    iris: "#5a3418",
    brow: ["#2c1c1c", 3],
    jaw: "fine",
    cool: true,
    smile: "M-6 83q8 3 14-3",
    behind: curls("#3a2626"),
    dress:
      shape(SHOULDERS, "#d9742a") +
      mirrored(line("M32 102q4 10 3 20M43 107q3 7 3 15", GOLD, 3.5)) +
      mirrored(shape("M0 107l12-14 15 7-12 17Z", WHITE)) +
      dot(0, 109, 3.5, GOLD),
    crown:
      `<circle cx="-27" cy="77" r="4" fill="none" stroke="${GOLD}" stroke-width="2.2"/>` +
      shape(
        "M-25 54q-4-9 0-15h50q4 6 0 15-6-3-6-9-6 4-11-1-7 5-12 0-7 5-14 1-1 6-7 9Z",
        "#3a2626",
      ) +
      shape("M-28 41C-60 34-38 12-4 13c28-1 48 12 32 25Z", "#8f2447") +
      line("M-28 34q-4-10 5-16M-11 30q-2-8 3-14", GOLD, 1.5) +
      shape("M-29 36q28-11 58-5l-1 9q-28-5-55 5Z", GOLD) +
      beads("M-23 38.5q16-6 30-5.5", RUBY, 3) +
      shape(
        "M15 30C4 8 34 0 47 20q7 13-1 26-1-7-5-8l-1-7-4 2q-6-10-21-3Z",
        WHITE,
      ) +
      line("M17 26q10-19 26 3", BRONZE, 1.2) +
      brooch("D", 15, 32, RUBY),
  },
  JH: {
    skin: "#fbe0c6",
    iris: "#3d7cc4",
    brow: ["#a8701f", 2.8],
    jaw: "round",
    smile: "M-9 81q9 8 18 0",
    nose: "M-2.5 73q3 3 6 0",
    behind: mirrored(
      shape("M0 30c26 0 33 16 32 36q0 8 5 13c1 11-14 13-22 7H0Z", "#efbd55") +
        line("M29 68q0 8 3 12 0 4-5 4", BRONZE, 1.2),
    ),
    dress:
      shape(SHOULDERS, RUBY) +
      wash("M0 100h22q31 4 33 24H0Z", "#27497c") +
      mirrored(
        shape("M0 100l20-7q11 0 9 8 0 8-9 7-2 8-10 5-4 6-10 3", WHITE) +
          line("M14 100l6 8M7 102l3 11", "#b9b2a2", 1),
      ),
    crown:
      shape(
        "M-26 66l-2-28h56l-2 28q-4-10-4-21-22-2-44 0 0 11-4 21Z",
        "#efbd55",
      ) +
      line("M-12 39v5M0 38v5M12 39v5", BRONZE, 1.2) +
      shape("M-12 28C-12 10-28 8-42 16q5 2 5 6l6 1-1 4q7 5 18 1Z", WHITE) +
      line("M-14 26q-6-12-20-11", BRONZE, 1.2) +
      shape("M-25 32C-26 8 10 4 26 16q12 8 14 24-8-2-13-8Z", RUBY) +
      dot(40, 42, 4, GOLD) +
      shape("M-30 29q30-9 60 0l-2 11q-28-7-56 0Z", "#27497c") +
      brooch("H", -9, 29, RUBY),
  },
  JS: {
    skin: "#ecc39a",
    iris: "#4a5d78",
    brow: ["#33261f", 3.4],
    jaw: "square",
    smile: "M-7 83q8 2 14-1",
    behind:
      shape("M-30 42c-8 24-6 46 4 58h52c10-12 12-34 4-58Z", "#8794a8") +
      mirrored(beads("M31 52q4 22-4 42", STEEL, 2.4)),
    dress:
      shape(SHOULDERS, "#34569a") +
      mirrored(shape("M27 99q24 2 29 25H34q2-14-7-25Z", STEEL)) +
      shape("M-24 95q24 14 48 0l3 8q-27 20-54 0Z", STEEL) +
      beads("M-20 103q20 12 40 0", GOLD, 2.6),
    crown:
      line("M-25 47L25 66", INK, 2) +
      shape("M3.5 57q8-2 15.5 2c1 14-17 14-15.5-2Z", INK) +
      shape("M-2 16C0 0 30 2 42 22q-6-2-9 1l-4-4-3 4q-12-10-28-7Z", "#4a8be0") +
      shape("M-27 38c-2-33 56-33 54 0Z", STEEL) +
      wash("M10 16q16 6 16 21H15q1-12-5-21Z", INK, 0.16) +
      line("M-20 30q2-8 9-11", WHITE, 2.4) +
      shape("M-27 35q27-5 54 0l13 12q-40-8-80 0Z", "#aab6c6") +
      brooch("S", 0, 29, INK),
  },
};
