// The four Kings: a chieftain, a connoisseur, a jolly old soul and an iron one. Each has a crown and a beard.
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

/** It leaves the mouth bare. @param {string} edge from the left temple, round the chin, to the right one @param {string} colour */
const beard = (edge, colour) =>
  shape(
    `M-26 58${edge}C24 70 21 75 14 77c2 21-30 21-28 0-7-2-10-7-12-19Z`,
    colour,
  );

/** @param {string} fur @param {string} spots */
const collar = (fur, spots) =>
  mirrored(
    shape("M12 92q26-2 40 14-14 6-18 20H8Z", fur) +
      wash("M38 100l3 8-3-1-3 1ZM29 110l3 8-3-1-3 1Z", spots),
  );

/** @param {string} metal */
const band = (metal) => shape("M-29 35q29-7 58 0l-1 10q-28-7-56 0Z", metal);

/** @param {string} suit @param {string} colour */
const boss = (suit, colour) =>
  dot(0, 30, 10, IVORY) + pip(suit, 0, 30, 14, colour);

/** @type {Record<string, import("./bust.js").Character>} */
export const KINGS = {
  KC: {
    skin: "#f2c7a0",
    iris: "#4c7a3a",
    brow: ["#8a3c12", 4.4],
    jaw: "square",
    nose: "M2 65c8 11-2 13-7 9",
    behind: mirrored(
      shape("M0 36h28l9 12-4 3 8 12-6 1 5 12-14 6H0Z", "#c2602a"),
    ),
    dress: shape(SHOULDERS, "#2f7a55") + collar("#8a6a48", "#54391f"),
    beard:
      beard(
        "l-7 18 4 1-4 14 7-1 0 14 8-4 5 13 6-4 7 9 7-9 6 4 5-13 8 4 0-14 7 1-4-14 4-1-7-18",
        "#c2602a",
      ) + mirrored(line("M21 84q0 7-3 11M8 98q0 5-2 8", "#7c3514", 1.2)),
    crown:
      mirrored(shape("M0 76c8-4 18-1 21 11-7-1-8-8-21-7", "#d9783a")) +
      shape("M-28 38l-5-21h12l3 8h8l2-13H8l2 13h8l3-8h12l-5 21Z", GOLD) +
      band(BRONZE) +
      pairedDots("#46a06f", [22, 38.5, 2.6], [26, 23, 2]) +
      boss("C", "#17603e"),
  },
  KD: {
    skin: "#d39a68",
    iris: "#5a3418",
    brow: ["#2c1c1c", 3.6],
    jaw: "oval",
    cool: true,
    smile: "M-6 84q7 3 13-2",
    nose: "M1 63q7 9 3 12l-6-.5",
    behind: "",
    dress:
      shape(SHOULDERS, "#8f2447") +
      collar(GOLD, RUBY) +
      beads("M-12 108q12 14 24 0", GOLD, 4.4),
    beard: beard("c-3 26 12 36 17 42l9 14 9-14c5-6 20-16 17-42", "#33232a"),
    crown:
      mirrored(shape("M0 76c8-3 13 4 19 0q3-2 2-6c7 8-4 16-21 9", "#33232a")) +
      `<circle cx="11" cy="63" r="8.5" fill="${WHITE}" fill-opacity=".2" stroke="${GOLD}" stroke-width="2"/>` +
      beads("M19 67q12 10 9 28", GOLD, 1.8) +
      shape("M-19 24l-5-15 13 7L0 3l11 13 13-7-5 15Z", GOLD) +
      shape(
        "M-26 54C-48 36-26 17 0 19c26-2 48 17 26 35Q18 42 0 39q-18 3-26 15Z",
        "#e8863a",
      ) +
      mirrored(line("M6 33q18 0 26 12M9 25q16-1 24 10", "#a84e14", 1.4)) +
      dot(0, 30, 12, GOLD) +
      boss("D", RUBY),
  },
  KH: {
    skin: SKIN,
    iris: "#3d7cc4",
    brow: ["#a9a095", 4.4],
    jaw: "round",
    smile: "M-8 83q8 7 16 0",
    nose: "M-3 69c-5 9 11 9 6 0",
    behind:
      pairedDots("#f7f1e4", [31, 66, 8]) + pairedDots("#f7f1e4", [30, 52, 9]),
    dress: shape(SHOULDERS, RUBY) + collar(WHITE, INK),
    beard:
      beard(
        "q-10 12-5 22-5 13 6 18 1 12 14 11 11 11 22 0 13 1 14-11 11-5 6-18 5-10-5-22",
        "#f7f1e4",
      ) +
      mirrored(line("M23 84q2 7-5 9M11 98q0 6-6 6", "#b9b2a2", 1.3)) +
      wash("M-4.5 72a4.5 4 0 1 0 0-.1Z", "#e0484f", 0.3),
    crown:
      mirrored(shape("M0 77c7-5 13 1 21-3-1 11-15 9-21 6", WHITE)) +
      shape("M-27 37C-44 12-12 8 0 16 12 8 44 12 27 37Z", RUBY) +
      mirrored(beads("M29 32C38 13 12 10 2 18", GOLD, 4)) +
      dot(0, 11, 4.5, GOLD) +
      band(GOLD) +
      pairedDots(IVORY, [15, 37.5, 2.2], [23, 38.5, 2.2]) +
      boss("H", RUBY),
  },
  KS: {
    skin: "#e9c9ab",
    iris: "#5f86b8",
    brow: ["#565b69", 4.4],
    jaw: "square",
    cool: true,
    smile: "M-7 85q7-2.5 14 0",
    nose: "M1 62l4 12-7 1.5",
    behind: mirrored(
      shape("M0 36h28c6 20 4 40 12 58l-10-3-2 7H0Z", "#aeb4c2") +
        line("M30 58q0 16 4 28", "#6f7686", 1.2),
    ),
    dress:
      shape(SHOULDERS, "#252a4a") +
      mirrored(
        shape("M24 98l20-10 1 11q10 8 11 25H30Z", "#7f8ba1") +
          line("M30 108q12-2 21 4", GOLD, 2),
      ),
    beard:
      beard("c-3 28 8 44 17 61l9-11 9 11c9-17 20-33 17-61", "#ccd0da") +
      mirrored(line("M19 86q-2 12-8 22M5 97v6", "#7f8696", 1.2)) +
      line("M-19 52l5 21M-19 70l6-2", "#b5564e", 1.4),
    crown:
      mirrored(shape("M0 76c10-3 17 2 17 19-5-8-4-15-17-15", "#e6e9ef")) +
      shape(
        "M-28 38l-7-24 14 13 3-20 10 16L0 1l8 22 10-16 3 20 14-13-7 24Z",
        "#4b5368",
      ) +
      mirrored(line("M31 21l-3 13M18 14l1 15", STEEL, 1.2)) +
      band(GOLD) +
      pairedDots("#4a8be0", [20, 38, 2.6]) +
      boss("S", INK),
  },
};
