// A game's puzzles, by grade.
/** @import { GameInfo, Puzzle } from "/protocol" */
import { gameInfo } from "../lib/api.js";
import { attempt, showFailure } from "../lib/dialog.js";
import { assign, button, fill, find, h, pageSubject } from "../lib/dom.js";
import { t } from "../lib/messages.js";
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
  const label = mark
    ? t("progress-puzzle.marked", { number: index + 1, mark })
    : t("progress-puzzle", { number: index + 1 });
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
      h(
        "small",
        {},
        t("progress-puzzles.tally", {
          solved: countSolved(game, indices),
          count: indices.length,
        }),
      ),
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
      h("h1", {}, t("progress-puzzles", { game: title })),
      h("p", {}, t("progress-puzzles.about")),
      h(
        "label",
        { class: "solved-count" },
        t("progress-puzzles.solved", { solved, count: puzzles.length }),
        h("progress", { value: solved, max: puzzles.length }),
      ),
      h(
        "div",
        { class: "actions" },
        next !== undefined &&
          button(
            t("progress-puzzle.play", { number: next + 1 }),
            attempt(() => openPuzzle(id, next)),
            "primary",
          ),
        h("a", { class: "button", href: `/rules/${id}` }, t("general-rules")),
      ),
    ),
    grades.map((grade) => gradeSheet(id, puzzles, grade)),
    h(
      "ul",
      { class: "legend" },
      MARKS.toReversed().map((mark) =>
        h("li", { "data-mark": mark }, t("progress-mark", { mark })),
      ),
    ),
  );
}

try {
  const [game, puzzles] = await Promise.all([
    gameInfo(pageSubject()),
    puzzlesOf(pageSubject()),
  ]);
  if (!puzzles.length)
    throw new Error(t("progress-no-puzzles.reason", { game: game.title }));
  draw(game, puzzles);
  addEventListener(
    "pageshow",
    (event) => event.persisted && draw(game, puzzles),
  );
} catch (error) {
  showFailure(t("progress-no-puzzles"), error);
}
