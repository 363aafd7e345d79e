// Positions to play on from, as the lines of a record.
import { readFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";

const DECK = ["C", "D", "H", "S"].flatMap((suit) =>
  [..."234567JQKA"].map((rank) => rank + suit),
);

/** @param {number} seat @param {string[]} top */
const shuffle = (seat, top) =>
  `shuffle ${seat}: ${[...new Set([...top, ...DECK])].join(" ")}`;

/** Superjack: seat 1's fourth turn, with three gems, a trained Jack, and a gem and a Queen in hand. Seat 2 holds only gems. */
export const FOURTH_TURN = [
  "format: 1",
  "game: superjack",
  "players: 2",
  "first: seat-1",
  "",
  shuffle(1, ["2C", "4S", "6C", "JS", "QC", "7S", "KH", "KD", "QH", "QD"]),
  shuffle(2, ["4C", "4D", "5H", "5S", "4H", "5D", "4S", "5C", "6D", "6S"]),
  "1: gem 2C",
  "1: end",
  "2: pass",
  "2: gem 4C",
  "2: end",
  "1: pass",
  "1: gem 4S",
  "1: summon JS with 2C 4S",
  "1: end",
  "2: pass",
  "2: gem 4D",
  "2: end",
  "1: pass",
  "1: gem 6C",
  "1: end",
  "2: pass",
  "2: gem 5H",
  "2: end",
  "1: pass",
];

/** The analysis board's address for a record. @param {string[]} lines */
export const boardFor = (lines, details = "") =>
  `/analysis#${details}position=${deflateSync(`${lines.join("\n")}\n`).toString("base64url")}`;

/** @param {string} name @param {number} [lines] */
export async function example(name, lines) {
  return (await readFile(`crates/table/tests/examples/${name}.fray`, "utf8"))
    .split("\n")
    .slice(0, lines);
}
