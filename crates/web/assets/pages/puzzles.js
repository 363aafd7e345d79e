// A game's puzzles, by grade.
/** @import { GameInfo, Puzzle } from "/protocol" */
import { gameInfo } from "../lib/api.js";
import { attempt, showFailure } from "../lib/dialog.js";
import { assign, button, fill, find, h, pageSubject } from "../lib/dom.js";
import {
  MARKS,
  gradeName,
  isSolved,
  markOf,
  nextUnsolved,
  openPuzzle,
  puzzlesOf,
} from "../progress/puzzles.js";

/** @param {string} game @param {number[]} indices */
const countSolved = (game, indices) =>
  indices.filter((index) => isSolved(markOf(game, index))).length;

/** @param {string} game @param {number} index */
function tile(game, index) {
  const mark = markOf(game, index);
  const label = [`Puzzle ${index + 1}`, mark && MARKS[mark]]
    .filter(Boolean)
    .join(": ");
  return h(
    "li",
    {},
    assign(
      button(
        index + 1,
        attempt(() => openPuzzle(game, index)),
      ),
      { "data-mark": mark, "aria-label": label, title: label },
    ),
  );
}

/** @param {string} game @param {Puzzle[]} puzzles @param {number} grade */
function gradeSheet(game, puzzles, grade) {
  const indices = [...puzzles.keys()].filter(
    (index) => puzzles[index]?.grade === grade,
  );
  return h(
    "section",
    { class: "sheet" },
    h(
      "h2",
      {},
      gradeName(grade),
      " ",
      h("small", {}, `${countSolved(game, indices)} of ${indices.length}`),
    ),
    h(
      "ul",
      { class: "puzzles" },
      indices.map((index) => tile(game, index)),
    ),
  );
}

/** @param {GameInfo} game @param {Puzzle[]} puzzles */
function draw({ id, title }, puzzles) {
  const [solved, next] = [
    countSolved(id, [...puzzles.keys()]),
    nextUnsolved(id, puzzles.length),
  ];
  const grades = [...new Set(puzzles.map(({ grade }) => grade))].sort();
  fill(
    find("main"),
    h(
      "header",
      { class: "page-head" },
      h("img", { class: "emblem", src: `/games/${id}/emblem.svg`, alt: "" }),
      h("h1", {}, `${title} puzzles`),
      h(
        "p",
        {},
        "Each comes from a game between bots, and can be won whatever the unseen cards are.",
      ),
      h(
        "label",
        { class: "solved-count" },
        `${solved} of ${puzzles.length} solved`,
        h("progress", { value: solved, max: puzzles.length }),
      ),
      h(
        "div",
        { class: "actions" },
        next !== undefined &&
          button(
            `Play puzzle ${next + 1}`,
            attempt(() => openPuzzle(id, next)),
            "primary",
          ),
        h("a", { class: "button", href: `/rules/${id}` }, "Rules"),
      ),
    ),
    grades.map((grade) => gradeSheet(id, puzzles, grade)),
    h(
      "ul",
      { class: "legend" },
      Object.entries(MARKS)
        .reverse()
        .map(([mark, words]) => h("li", { "data-mark": mark }, words)),
    ),
  );
}

try {
  const [game, puzzles] = await Promise.all([
    gameInfo(pageSubject()),
    puzzlesOf(pageSubject()),
  ]);
  if (!puzzles.length) throw new Error(`${game.title} has no puzzles`);
  draw(game, puzzles);
  addEventListener(
    "pageshow",
    (event) => event.persisted && draw(game, puzzles),
  );
} catch (error) {
  showFailure("No puzzles here", error);
}
