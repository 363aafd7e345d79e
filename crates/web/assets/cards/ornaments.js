// The Ace, the Joker and the back: the cards that are all decoration.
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
  shape,
  wash,
} from "./paint.js";
import { PIPS, pip } from "./pips.js";

/** @param {number} r */
const ring = (r) =>
  `M0 ${-r}a${r} ${r} 0 0 1 0 ${2 * r}a${r} ${r} 0 0 1 0 ${-2 * r}`;

/** @param {string} suit */
export function ace(suit) {
  const scroll =
    mirrored(
      line(
        "M0 90c10-14 24-16 34-11 10 7 1 18-6 13-3-3 0-7 3-5M0 90c14 2 20 14 12 19",
        BRONZE,
        2,
      ),
    ) +
    shape("M0 86q10 24 0 50-10-26 0-50Z", BRONZE) +
    dot(0, 143, 3, SUIT);
  return moved(
    "translate(128 178)",
    wash(ring(75), GOLD, 0.17) +
      line(ring(75), BRONZE, 2) +
      beads(ring(69), BRONZE, 2.5) +
      scroll +
      moved("scale(1 -1)", scroll) +
      mirrored(shape("M75 0l7-5 16 5-16 5Z", BRONZE)) +
      moved(
        `translate(0 ${suit === "H" ? 6 : suit === "D" ? 0 : -4})`,
        pip(suit, 0, 0, 108) +
          (suit === "C"
            ? ""
            : moved(
                "scale(.88)",
                line(
                  suit === "S"
                    ? "M0-48C14-28 43-13 44 11 44 34 14 38 0 12-14 38-44 34-44 11-43-13-14-28 0-48Z"
                    : (PIPS[suit] ?? ""),
                  GOLD,
                  1.6,
                ),
              )) +
          moved(
            "translate(0 -5)",
            around(
              4,
              shape("M0-3q7-7 0-17-7 10 0 17Z", GOLD) + dot(8, 8, 1.8, GOLD),
            ),
          ),
      ),
  );
}

export function joker() {
  const teal = "#23857f";
  const red = "#bb2f3a";
  const cap =
    shape("M-16 60C-20 24 0-4 30 2 12 14 16 40 18 60Z", GOLD) +
    shape("M0 64C-6 26-44 14-54 56c12-10 24-2 28 16Z", red) +
    shape("M0 64C6 26 48 12 62 56c-16-10-32-2-36 16Z", teal) +
    dot(-54, 60, 5, GOLD) +
    dot(62, 60, 5, GOLD) +
    dot(33, 4, 5, red) +
    shape("M-27 65q27-10 54 0v9q-27-10-54 0Z", GOLD) +
    beads("M-22 68q22-7 46 0", SUIT, 3.5);
  const collar =
    mirrored(
      shape("M8 112q28-6 44 20-14-4-26 2Z", teal) +
        dot(53, 135, 4, GOLD) +
        shape("M0 116l20 0q16 16 13 38-10-14-27-16Z", red) +
        dot(33, 157, 4, GOLD),
    ) +
    shape("M-12 120h24q2 26-12 44-14-18-12-44Z", GOLD) +
    dot(0, 167, 4.5, teal);
  const face =
    shape("M-24 68v20c0 20 14 36 24 36s24-16 24-36V68Z", SKIN) +
    mirrored(
      wash("M11 76l4 10-4 13-4-13Z", teal, 0.45) +
        line("M5 87q6-6 12 0", INK, 2) +
        line("M5 78q7-6 14 0") +
        wash("M13 98a4 4 0 1 0 0-.1", red, 0.3),
    ) +
    shape("M-13 103q13 6 26 0-4 12-13 12t-13-12Z", red) +
    wash("M-10 105q10 4 20 0l-2 4q-8 2-16 0Z", "#fff") +
    line("M-4 98q4 4 8 0");
  const sparkle = wash(
    "M204 36l3 10 10 3-10 3-3 10-3-10-10-3 10-3ZM226 74l2 6 6 2-6 2-2 6-2-6-6-2 6-2Z",
    BRONZE,
  );
  return (
    doubled(sparkle) +
    moved(
      "translate(128 188)",
      wash(ring(70), GOLD, 0.25) + beads(ring(70), BRONZE, 2.5),
    ) +
    moved("translate(126 66)scale(1.2)", inked(collar + face + cap)) +
    ["S", "H", "C", "D"]
      .map((suit, i) =>
        pip(suit, 83 + i * 30, i % 3 ? 306 : 296, 22, i % 2 ? red : INK),
      )
      .join("")
  );
}

/** The pattern that the back refers to. */
export const LATTICE = `<pattern id="cf-lattice" x="128" y="178" width="20" height="28" patternUnits="userSpaceOnUse">${line("M0 0l20 28M20 0L0 28", IVORY, 1)}${shape("M10-4l3 4-3 4-3-4ZM10 24l3 4-3 4-3-4Z", GOLD)}</pattern>`;

/** One path for a shape repeated round the origin. @param {number} count @param {(at: (x: number, y: number) => string) => string} outline */
const turned = (count, outline) =>
  Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * i) / count;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return outline(
      (x, y) =>
        ` ${(x * cos - y * sin).toFixed(2)} ${(x * sin + y * cos).toFixed(2)}`,
    );
  }).join("");

/** Those of the back's frame. `at` moves to one, `x` and `y` point inward, and `arc` crosses it. */
const CORNERS = [1, -1].flatMap((x) =>
  [1, -1].map((y) => ({
    x,
    y,
    at: `M${128 - 102 * x} ${178 - 152 * y}`,
    arc: `a34 34 0 0 ${Number(x === y)} ${-34 * x} ${34 * y}`,
  })),
);

/** Ivory and gold over `currentColor`, so that one variable tints it. A table shows dozens, so it has few elements. */
export function back() {
  const field = 'x="12" y="12" width="232" height="332" rx="9"';
  const fans = CORNERS.map(({ at, x, arc }) => `${at}h${34 * x}${arc}Z`);
  const ribs = CORNERS.map(
    ({ at, x, y, arc }) =>
      `${at}m${34 * x} 0${arc}${at}l${25 * x} ${10 * y}${at}l${19 * x} ${19 * y}${at}l${10 * x} ${25 * y}`,
  );
  const lens =
    "M0-122C20-84 76-62 76 0S20 84 0 122C-20 84-76 62-76 0S-20-84 0-122Z";
  const petals = turned(
    18,
    (at) =>
      `M${at(0, -18)}Q${at(26, -44) + at(0, -64) + at(-26, -44) + at(0, -18)}`,
  );
  const points = turned(
    4,
    (at) => `M${at(0, -27) + at(6, -6) + at(0, 0) + at(-6, -6)}Z`,
  );
  const lesserPoints = turned(
    4,
    (at) => `M${at(14, -14) + at(8, -3) + at(3, -8)}Z`,
  );
  const rose =
    `<path d="${lens}" fill="${SUIT}" stroke="${GOLD}" stroke-width="3"/>` +
    `<path d="${petals}" fill="none" stroke="${IVORY}" stroke-opacity=".7"/>` +
    beads(ring(68), GOLD, 2.5) +
    `<circle r="30" fill="${SUIT}" stroke="${GOLD}" stroke-width="2"/>` +
    shape(`${points}M0-102l7 14-7 12-7-12ZM0 102l7-14-7-12-7 12Z`, GOLD) +
    shape(lesserPoints, IVORY);
  return (
    `<rect ${field} fill="${SUIT}"/><path d="M26 26h204v304H26Z" fill="url(#cf-lattice)" fill-opacity=".5"/>` +
    shape(fans.join(""), SUIT) +
    line(ribs.join(""), GOLD, 2) +
    line("M26 26h204v304H26Z", GOLD, 2.5) +
    beads("M19 19h218v318H19Z", IVORY, 2) +
    moved("translate(128 178)", rose)
  );
}
