// A puzzle that asks for one move.
import { redirectTo } from "../lib/address.js";
import { gameInfo } from "../lib/api.js";
import { attempt } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import {
  markOf,
  markPuzzle,
  nextUnsolved,
  openPuzzle,
  puzzlesOf,
} from "../progress/puzzles.js";
import { Quiz } from "./quiz.js";

/** @param {string} id a game's @param {number} index */
export async function askPuzzle(id, index) {
  const game = await gameInfo(id);
  const puzzles = await puzzlesOf(id);
  const puzzle = puzzles[index];
  if (puzzle?.kind !== "best") return redirectTo(`/puzzles/${id}`);
  /** @param {string} kind */
  const allPuzzles = (kind) =>
    h(
      "a",
      { class: `button ${kind}`, href: `/puzzles/${id}` },
      t("progress-all-puzzles"),
    );
  const quiz = await Quiz.create(game);
  quiz.page.actions.put("standings", allPuzzles("quiet"));
  await quiz.ask({
    position: {
      record: puzzle.record,
      at: puzzle.decisions,
      seat: puzzle.seat,
    },
    title: t("progress-puzzle", { number: index + 1 }),
    text: puzzle.goal,
    async judged(outcome, isFirst, wasPrompted) {
      if (outcome !== "right")
        return void markPuzzle(
          id,
          index,
          outcome === "wrong" ? "failed" : "shown",
        );
      // The reason against a wrong move is help, as an undo is.
      const hadHelp = !isFirst || wasPrompted || markOf(id, index) === "shown";
      markPuzzle(id, index, hadHelp ? "helped" : "solved");
      return hadHelp ? t("progress-solved.helped") : t("progress-solved");
    },
    way() {
      const next = nextUnsolved(id, puzzles.length, index);
      if (next === undefined || next === index) return allPuzzles("primary");
      return button(
        t("train-next"),
        attempt(() => openPuzzle(id, next, puzzles[next])),
        "primary",
      );
    },
  });
}
