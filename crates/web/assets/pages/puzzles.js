// A game's puzzles, by kind and grade.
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

/** @param {string} game @param {number} index @param {Puzzle | undefined} puzzle */
function tile(game, index, puzzle) {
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
        attempt(() => openPuzzle(game, index, puzzle)),
      ),
      { "data-mark": mark, "aria-label": label, title: label },
    ),
  );
}

/** @param {string} game @param {number[]} indices */
const tally = (game, indices) =>
  h(
    "small",
    {},
    t("progress-puzzles.tally", {
      solved: countSolved(game, indices),
      count: indices.length,
    }),
  );

/** @param {string} game @param {Puzzle[]} puzzles @param {Puzzle["kind"]} kind */
function kindSheet(game, puzzles, kind) {
  const own = [...puzzles.keys()].filter((at) => puzzles[at]?.kind === kind);
  const grades = [...new Set(own.map((at) => puzzles[at]?.grade ?? 0))].sort();
  return h(
    "section",
    { class: "sheet", "data-kind": kind },
    h("h2", {}, t("progress-puzzle-kind", { kind }), " ", tally(game, own)),
    h("p", { class: "muted" }, t("progress-puzzle-kind.about", { kind })),
    grades.flatMap((grade) => [
      h("h3", {}, gradeName(grade)),
      h(
        "ul",
        { class: "puzzles" },
        own
          .filter((index) => puzzles[index]?.grade === grade)
          .map((index) => tile(game, index, puzzles[index])),
      ),
    ]),
  );
}

/** @param {GameInfo} game @param {Puzzle[]} puzzles */
function draw({ id, title }, puzzles) {
  const [solved, next] = [
    countSolved(id, [...puzzles.keys()]),
    nextUnsolved(id, puzzles.length),
  ];
  const kinds = [...new Set(puzzles.map(({ kind }) => kind))];
  fill(
    find("main"),
    h(
      "header",
      { class: "page-head" },
      h("img", { class: "emblem", src: `/games/${id}/emblem.svg`, alt: "" }),
      h("h1", {}, t("progress-puzzles", { game: title })),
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
            attempt(() => openPuzzle(id, next, puzzles[next])),
            "primary",
          ),
        h("a", { class: "button", href: `/rules/${id}` }, t("general-rules")),
        h("a", { class: "button", href: `/guide/${id}` }, t("train-guide")),
      ),
    ),
    kinds.map((kind) => kindSheet(id, puzzles, kind)),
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
