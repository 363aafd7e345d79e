// The dialog that says how a puzzle has come out.
/** @import { Puzzle, TableView } from "/protocol" */
/** @import { LivePage } from "../live/page.js" */
/** @import { StoredTable } from "../lib/storage.js" */
import { attempt, openDialog } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { withCards } from "../lib/words.js";
import { markOf, nextUnsolved, openPuzzle, showSolution } from "./puzzles.js";

/** The game may have gone on, or back, since the puzzle was judged. @param {StoredTable["puzzle"]} state @param {TableView | undefined} view */
function verdictOn(state, view) {
  if (state === "open") return t("progress-failed.gave-up");
  const hasWon = view?.over && view.winner === view.seat;
  if (state === "solved")
    return (hasWon && view.verdict) || t("progress-solved.before");
  if (hasWon) return t("progress-failed.late");
  return view?.verdict ?? t("progress-failed.no-win");
}

/** @param {LivePage} page @param {number} index @param {Puzzle[]} puzzles */
export function showOutcome({ game, store }, index, puzzles) {
  const state = store.saved.puzzle;
  const [solved, puzzle] = [state === "solved", puzzles[index]];
  const next = nextUnsolved(game.id, puzzles.length, index);
  const dialog = openDialog(
    solved ? t("progress-solved") : t("progress-failed"),
    h("img", { class: "emblem", src: `/games/${game.id}/emblem.svg`, alt: "" }),
    h("p", { class: "verdict" }, withCards(verdictOn(state, store.view))),
    solved &&
      markOf(game.id, index) === "helped" &&
      h("p", { class: "muted" }, t("progress-solved.helped")),
    h(
      "div",
      { class: "actions" },
      !solved &&
        button(
          t("general-retry"),
          attempt(() => openPuzzle(game.id, index)),
          "primary",
        ),
      next !== undefined &&
        next !== index &&
        button(
          t("progress-next-puzzle"),
          attempt(() => openPuzzle(game.id, next, puzzles[next])),
          solved ? "primary" : "",
        ),
    ),
    h(
      "div",
      { class: "actions" },
      puzzle &&
        button(
          t("progress-show-solution"),
          attempt(() => showSolution(game.id, index, puzzle)),
          "quiet",
        ),
      h(
        "a",
        { class: "button quiet", href: `/puzzles/${game.id}` },
        t("progress-all-puzzles"),
      ),
    ),
  );
  dialog.classList.add("result");
  dialog.toggleAttribute("data-won", solved);
}
