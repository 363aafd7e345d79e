// How each puzzle has gone, and the ways into one.
/** @import { Created, Puzzle } from "/protocol" */
/** @import { Marks } from "../lib/storage.js" */
import { goTo } from "../lib/address.js";
import { api } from "../lib/api.js";
import { t } from "../lib/messages.js";
import { stored } from "../lib/storage.js";
import { openTable } from "../lib/tables.js";

/** From worst to best. A puzzle keeps the best that it has had. */
export const MARKS = ["failed", "shown", "helped", "solved"];

/** @returns {Marks} */
export const allMarks = () => stored.puzzles.get();

/** @param {string} game @param {number} index */
export const markOf = (game, index) => allMarks()[`${game}/${index}`];

/** @param {string | undefined} mark */
export const isSolved = (mark) => mark === "solved" || mark === "helped";

/** @param {number} grade */
export const gradeName = (grade) => t("progress-grade", { grade });

/** @param {Marks} held @param {Marks} added @returns {Marks} */
export function bestMarks(held, added) {
  const better = Object.entries(added).filter(
    ([key, mark]) => MARKS.indexOf(mark) > MARKS.indexOf(held[key] ?? ""),
  );
  return { ...held, ...Object.fromEntries(better) };
}

/** @param {string} game @param {number} index @param {string} mark */
export const markPuzzle = (game, index, mark) =>
  stored.puzzles.set(bestMarks(allMarks(), { [`${game}/${index}`]: mark }));

/** @param {string} game @returns {Promise<Puzzle[]>} */
export const puzzlesOf = (game) => api(`/games/${game}/puzzles`);

/** The first puzzle after `index` that is still unsolved, going round. @param {string} game @param {number} count */
export function nextUnsolved(game, count, index = -1) {
  const order = Array.from(
    { length: count },
    (_, step) => (index + 1 + step) % count,
  );
  return order.find((each) => !isSolved(markOf(game, each)));
}

/** One that asks for a single move needs no table of its own. @param {string} game @param {number} index @param {Puzzle} [puzzle] */
export const openPuzzle = async (game, index, puzzle) =>
  puzzle?.kind === "best"
    ? goTo(`/train?game=${game}&puzzle=${index}`)
    : openTable({ game, puzzle: index });

/** Goes to the replay of a puzzle's solution. @param {string} game @param {number} index @param {Puzzle} puzzle */
export async function showSolution(game, index, puzzle) {
  const { record, solution, decisions, seat } = puzzle;
  /** @type {Created} */
  const { table } = await api("/records", {
    body: new Blob([record, "\n", solution]),
  });
  markPuzzle(game, index, "shown");
  goTo(`/replay/${table}?at=${decisions}&seat=${seat}&puzzle=${index}`);
}
