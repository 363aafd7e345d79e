// The four suit signs and where they sit on the number cards.

/** Outlines 100 units high, centred on the origin. @type {Record<string, string>} */
export const PIPS = {
  C: "M0-50a23 23 0 0 1 17 38.5A23 23 0 1 1 4 19c1 14 5 24 15 31h-38c10-7 14-17 15-31a23 23 0 1 1-13-30.5A23 23 0 0 1 0-50Z",
  D: "M0-52Q18-23 41 0 18 23 0 52-18 23-41 0-18-23 0-52Z",
  H: "M0 49C-12 26-47 6-47-21c0-32 40-35 47-5 7-30 47-27 47 5C47 6 12 26 0 49Z",
  S: "M0-52C12-29 45-14 45 11 45 36 14 40 4 21c1 13 5 22 15 29h-38c10-7 14-16 15-29-10 19-41 15-41-10 0-25 33-40 45-63Z",
};

/** @param {string} suit @param {number} x @param {number} y @param {number} size @param {string} [fill] */
export function pip(suit, x, y, size, fill = "currentColor") {
  return `<path d="${PIPS[suit]}" fill="${fill}" stroke="none" transform="translate(${x} ${y})scale(${size / 100})"/>`;
}

/** Heights from the card's centre: the side columns, then the middle one. @type {Record<string, [number[], number[]]>} */
const LAYOUTS = {
  2: [[], [-104, 104]],
  3: [[], [-104, 0, 104]],
  4: [[-114, 114], []],
  5: [[-114, 114], [0]],
  6: [[-114, 0, 114], []],
  7: [[-114, 0, 114], [-57]],
  8: [
    [-114, 0, 114],
    [-57, 57],
  ],
  9: [[-126, -42, 42, 126], [0]],
  10: [
    [-126, -42, 42, 126],
    [-84, 84],
  ],
};

/** @param {string} rank @param {string} suit */
export function pipField(rank, suit) {
  const [sides, middle] = LAYOUTS[rank] ?? [[], []];
  const size = sides.length === 0 ? 72 : sides.length === 4 ? 45 : 51;
  /** @param {number} x @param {number} y */
  const at = (x, y) =>
    `<g transform="translate(${128 + x} ${178 + y})rotate(${y > 0 ? 180 : 0})">${pip(suit, 0, 0, size)}</g>`;
  return [
    ...sides.map((y) => at(-35, y) + at(35, y)),
    ...middle.map((y) => at(0, y)),
  ].join("");
}
