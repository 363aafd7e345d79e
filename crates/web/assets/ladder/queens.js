// The four Queens: of the meadow, the treasury, the ball and the night. Each wears a tiara.
import {
  BRONZE,
  GOLD,
  INK,
  IVORY,
  SKIN,
  around,
  beads,
  dot,
  line,
  mirrored,
  moved,
  pairedDots,
  shape,
} from "../cards/paint.js";
import { PIPS } from "../cards/pips.js";
import { RUBY, STEEL, WHITE } from "./bust.js";

const GOWN = "M-54 124c2-18 20-23 40-26Q0 122 14 98c20 3 38 8 40 26Z";
const NOSE = "M1 69l1.5 5q-2 1.5-4.5.5";
const SMILE = "M-5.5 82.5q5.5 3.5 11 0";

/** @param {string} suit @param {number} y @param {string} colour @param {string} [setting] */
const jewel = (suit, y, colour, setting = IVORY) =>
  moved(
    `translate(0 ${y})scale(.17)`,
    `<path d="${PIPS[suit]}" stroke-width="40"/><path d="${PIPS[suit]}" fill="${colour}" stroke="${setting}" stroke-width="24" paint-order="stroke"/>`,
  );

const daisy =
  `<g stroke-width="1">${around(5, dot(0, -4.6, 3.2, WHITE))}</g>` +
  dot(0, 0, 2.6, GOLD);

/** @type {Record<string, import("./bust.js").Character>} */
export const QUEENS = {
  QC: {
    skin: SKIN,
    iris: "#3f8a52",
    brow: ["#7c3514", 2.2],
    jaw: "oval",
    lips: "#cf5148",
    nose: NOSE,
    smile: SMILE,
    behind: shape("M-31 78c-10-70 72-70 62 0Z", "#a94a22"),
    dress:
      shape(GOWN, "#2f7a55") +
      line("M-16 99Q0 125 16 99", GOLD, 3) +
      mirrored(
        [112, 102, 92, 82]
          .map((y, at) =>
            shape(
              `M${31 - at} ${y - 8}c11 3 9 14 0 17-9-3-11-14 0-17Z`,
              "#a94a22",
            ),
          )
          .join(""),
      ),
    crown:
      mirrored(
        shape("M0 28c22 0 32 16 28 46C24 56 22 46 0 39Z", "#a94a22") +
          line("M8 36q14 5 18 18", "#d98045", 1.4),
      ) +
      shape(
        "M-24 37l-4-16 12 7 4-10L0 24l12-6 4 10 12-7-4 16q-24-9-48 0Z",
        GOLD,
      ) +
      pairedDots("#46a06f", [28, 20, 2.8], [12, 17, 2.6]) +
      jewel("C", 20, "#17603e") +
      mirrored(moved("translate(28 42)", daisy)),
  },
  QD: {
    skin: "#a86b45",
    iris: "#4a2a14",
    brow: ["#1d1418", 2.3],
    jaw: "oval",
    lips: "#9c1f38",
    nose: "M-3.5 73.5q3.5 3 7 0",
    smile: "M-6 83q7 3 12-1.5",
    behind:
      pairedDots(
        "#2a1c22",
        [0, 22, 16],
        [19, 26, 14],
        [30, 41, 13],
        [31, 58, 11],
      ) + mirrored(line("M22 19q7 2 8 9M35 37q5 5 2 12", "#5a4350", 1.5)),
    dress:
      shape(GOWN, "#d9742a") +
      shape("M-12 94q12 8 24 0l14 7Q0 136-26 101Z", GOLD) +
      beads("M-19 102Q0 124 19 102", RUBY, 3.4) +
      line("M-14 99Q0 113 14 99", BRONZE, 1.2),
    crown:
      mirrored(
        shape("M0 28c20 0 29 12 26 34C23 48 16 42 0 41Z", "#2a1c22") +
          `<circle cx="28" cy="81" r="7" fill="none" stroke="${GOLD}" stroke-width="2.8"/>`,
      ) +
      shape(
        "M-27 43l-7-17 12 5 1-14 10 9L0 8l11 18 10-9 1 14 12-5-7 17q-27-13-54 0Z",
        GOLD,
      ) +
      pairedDots(IVORY, [34, 25, 2.6], [21, 16, 2.6], [17, 34, 1.8]) +
      jewel("D", 26, RUBY),
  },
  QH: {
    skin: "#fde3d0",
    iris: "#3d7cc4",
    brow: ["#a8701f", 2.2],
    jaw: "round",
    lips: "#cc2238",
    nose: NOSE,
    smile: SMILE,
    behind:
      mirrored(
        shape("M0 104l42 2q13-6 8-16 6-10-4-14L0 84Z", WHITE) +
          line("M26 98l23-8", "#b9b2a2", 1),
      ) +
      mirrored(
        shape(
          "M0 30C12 12 46 18 43 46q-1 10-6 16 7 7 1 14 4 12-10 14L0 80Z",
          "#efbd55",
        ) + line("M22 26q16 4 14 24M31 64q5 5 0 11 3 7-3 10", BRONZE, 1.2),
      ),
    dress:
      shape(GOWN, RUBY) +
      mirrored(line("M34 104q-3 9-2 18", GOLD, 3)) +
      beads("M-13 99Q0 116 13 99", IVORY, 4.4),
    beard: `<circle cx="-15" cy="80" r="1.1" stroke="none" fill="${INK}"/>`,
    crown:
      mirrored(
        shape("M0 44C2 28 30 24 28 50q0 8-3 14C24 42 10 36 0 44Z", "#efbd55"),
      ) +
      pairedDots(IVORY, [27, 77, 3.2]) +
      shape("M-17 33l-7-18 13 7L0 12l11 10 13-7-7 18q-17-5-34 0Z", GOLD) +
      pairedDots(IVORY, [24, 14, 3]) +
      jewel("H", 20, RUBY),
  },
  QS: {
    skin: "#f3e2d6",
    iris: "#7a55b5",
    brow: ["#1d1a2c", 2.3],
    jaw: "fine",
    lips: "#6f2a66",
    cool: true,
    nose: NOSE,
    smile: "M-5 83.5q6 1 11-1.5",
    behind:
      mirrored(
        shape("M10 108l34-6 8-36-12 6-4-10-26 22Z", "#5b3f9a") +
          line("M30 100l18-28", STEEL, 1.2),
      ) + shape("M-33 108c-14-114 80-114 66 0Z", "#24223a"),
    dress:
      shape(GOWN, "#34569a") +
      line("M-16 99Q0 125 16 99", STEEL, 2.6) +
      line("M-10 99q10 5 20 0", INK, 3) +
      dot(0, 104, 2.6, STEEL),
    crown:
      mirrored(shape("M0 28c22 0 32 16 27 56C24 52 22 36 0 47Z", "#24223a")) +
      line("M-12 37q-15 8-15 36", STEEL, 2.6) +
      shape(
        "M-25 38l-7-22 13 12 2-19 9 16L0 3l8 22 9-16 2 19 13-12-7 22q-25-9-50 0Z",
        STEEL,
      ) +
      pairedDots("#7a55b5", [17, 32, 2]) +
      jewel("S", 27, INK, WHITE),
  },
};
