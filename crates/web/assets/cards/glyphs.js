// Ranks are drawn, not typeset, so that they look the same on every device. A letter that has no drawing is typeset.
import { language } from "../lib/messages.js";
import { indexOf, jokerWord } from "./letters.js";
import { moved } from "./paint.js";

/** Centre lines in a box 36 wide and 52 high, centred on x = 0. @type {Record<string, string>} */
const STROKES = {
  A: "M-17 52-1 1h2l16 51M-11 37h22M-23 52h14M9 52h14",
  2: "M-15 15C-16-4 16-5 16 14c0 16-31 19-31 38h31v-9",
  3: "M-14 9V1h28L-3 21c26-3 26 32 2 32-8 0-13-3-16-9",
  4: "M9 52V1H7l-25 35v1h39M0 52h18",
  5: "M16 1h-28l-2 24c12-10 31-5 31 11 0 20-27 22-33 7",
  6: "M13 4C-4-6-16 7-16 29c0 16 5 24 16 24 22 0 22-33 1-33-9 0-15 5-17 13",
  7: "M-16 11V1h32C4 18-2 34-3 56",
  8: "M0 24c-19 0-19-24 0-24s19 24 0 24c-22 0-22 29 0 29s22-29 0-29Z",
  9: "M-13 49C4 59 16 46 16 24 16 8 11 0 0 0c-22 0-22 33-1 33 9 0 15-5 17-13",
  10: "M-25 7l7-5v55M10 0C1 0-1 10-1 26s2 27 11 27 11-11 11-27S19 0 10 0Z",
  J: "M-2 1h22M10 1v37c0 20-25 19-25 2v-4",
  Q: "M0 0c-13 0-18 10-18 26s5 26 18 26 18-10 18-26S13 0 0 0ZM-3 36c10 2 9 23 25 21",
  K: "M-13 1v51M-22 1h18M-22 52h18M15 1l-28 30M-2 20l18 32M6 1h17M6 52h18",
  O: "M0 0c-24 0-24 52 0 52S24 0 0 0Z",
  E: "M17 11V1h-37M-12 1v51M-20 52h37V42M-12 26H8",
  R: "M-12 1v51M-21 52h18M-21 1H2c19 0 19 27 0 27h-14M2 28l13 24h8",
  B: "M-12 1v51M-21 1H1c17 0 17 24 0 24h-13 14c20 0 20 27 0 27h-23",
  D: "M-12 1v51M-21 1h18c28 0 28 51 0 51h-18",
  V: "M-17 1-1 52h2L17 1M-23 1h14M9 1h14",
  Д: "M-20 60V48h40v12M-15 48C-8 38-7 20-7 1M-14 1h34M12 1v47",
  Т: "M-18 13V1h36v12M0 1v51M-10 52h20",
};
/** Cyrillic letters that have the shapes of Latin ones. */
Object.assign(STROKES, { В: STROKES.B, К: STROKES.K });

const PEN = 'fill="none" stroke="currentColor" stroke-linejoin="round"';
/** Capitals as tall as the drawn ones, and narrowed to match. */
const TYPE =
  'class="card-letter" y="55" font-size="80" transform="scale(.76 1)"';
/** From one of the Joker's letters to the next, and the most that its word may take of the card's edge. */
const [PITCH, EDGE] = [41, 250];

/** @param {string} letters @param {number} weight */
const drawn = (letters, weight) =>
  `<path d="${STROKES[letters]}" ${PEN} stroke-width="${weight}"/>`;

/** @param {string} letters */
function typeset(letters) {
  const signs = [...letters].map((sign) => `&#${sign.codePointAt(0)};`);
  const squeezed =
    signs.length > 1 ? 'textLength="72" lengthAdjust="spacingAndGlyphs"' : "";
  return `<text ${TYPE} ${squeezed}>${signs.join("")}</text>`;
}

/** @param {string} rank as in notation */
export function rankGlyph(rank) {
  const index = indexOf(rank);
  return index in STROKES ? drawn(index, 9) : typeset(index);
}

/** The Joker's word, reading down the card's edge. Its letters are all drawn or all typeset, so that they match. */
export function jokerGlyphs() {
  const letters = [...jokerWord().toLocaleUpperCase(language.formats)];
  const isDrawn = letters.every((letter) => letter in STROKES);
  const size = Math.min(1, EDGE / (PITCH * letters.length));
  const column = letters.map((letter, place) =>
    moved(
      `translate(0 ${place * PITCH})scale(.68 .56)`,
      isDrawn ? drawn(letter, 10) : typeset(letter),
    ),
  );
  return moved(`scale(${size})`, column.join(""));
}
