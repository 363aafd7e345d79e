// A puzzle at a live table: its goal, and whether it has been solved or failed.
/** @import { Puzzle, Scene } from "/protocol" */
/** @import { Feature, LivePage } from "../live/page.js" */
import { attempt, openDialog } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { storeTable, storedTable } from "../lib/tables.js";
import { withCards } from "../lib/words.js";
import { play } from "../sound.js";
import {
  gradeName,
  markOf,
  markPuzzle,
  nextUnsolved,
  openPuzzle,
  puzzlesOf,
  showSolution,
} from "./puzzles.js";

/** @param {LivePage} page @param {number} index @param {Puzzle[]} puzzles */
function showOutcome({ game, session }, index, puzzles) {
  const [solved, puzzle] = [
    storedTable(session.id).puzzle === "solved",
    puzzles[index],
  ];
  const next = nextUnsolved(game.id, puzzles.length, index);
  const verdict = session.view?.verdict ?? "Your turn ended without a win.";
  const dialog = openDialog(
    solved ? "Solved!" : "Not this time",
    h("img", { class: "emblem", src: `/games/${game.id}/emblem.svg`, alt: "" }),
    h("p", { class: "verdict" }, withCards(verdict)),
    h(
      "div",
      { class: "actions" },
      !solved &&
        button(
          "Try again",
          attempt(() => openPuzzle(game.id, index)),
          "primary",
        ),
      next !== undefined &&
        next !== index &&
        button(
          "Next puzzle",
          attempt(() => openPuzzle(game.id, next)),
          solved ? "primary" : "",
        ),
    ),
    h(
      "div",
      { class: "actions" },
      puzzle &&
        button(
          "Show the solution",
          attempt(() => showSolution(game.id, index, puzzle)),
          "quiet",
        ),
      h(
        "a",
        { class: "button quiet", href: `/puzzles/${game.id}` },
        "All puzzles",
      ),
    ),
  );
  dialog.classList.add("result");
  dialog.toggleAttribute("data-won", solved);
}

/** @param {LivePage} page @param {number} index */
function judge(page, index) {
  const { game, session, table } = page;
  const puzzles = puzzlesOf(game.id);
  const options = button("Give up", () =>
    storedTable(session.id).puzzle === "open" ? conclude("failed") : tell(),
  );
  const goal = h("p");
  page.notices.append(
    h(
      "div",
      { class: "banner challenge" },
      h("b", {}, `Puzzle ${index + 1}`),
      goal,
      options,
    ),
  );
  attempt(async () => {
    const puzzle = (await puzzles)[index];
    if (puzzle)
      goal.append(
        h("span", { class: "muted" }, `${gradeName(puzzle.grade)} · `),
        ...withCards(puzzle.goal),
      );
  })();

  const tell = attempt(async () => {
    options.textContent = "Result";
    showOutcome(page, index, await puzzles);
  });

  /** The first outcome at a table stands. @param {"solved" | "failed"} outcome */
  function conclude(outcome) {
    if (storedTable(session.id).puzzle !== "open") return;
    const hadHelp =
      session.view?.room.assisted || markOf(game.id, index) === "shown";
    storeTable(session.id, { puzzle: outcome });
    markPuzzle(
      game.id,
      index,
      outcome === "solved" && hadHelp ? "helped" : outcome,
    );
    play(outcome === "solved" ? "win" : "lose");
    tell();
  }

  /** @param {Scene | null} scene */
  const hasPassed = (scene) =>
    Boolean(scene?.turn) && scene?.turn !== session.seat;
  table.on("event", ({ scene }) => hasPassed(scene) && conclude("failed"));
  table.on("settled", ({ over, winner, seat, scene }) => {
    if (over || hasPassed(scene))
      conclude(winner === seat ? "solved" : "failed");
  });
  if (storedTable(session.id).puzzle !== "open") tell();
}

/** It must hear of a view before the table and the log do. @type {Feature} */
export function puzzleTable(page) {
  const { session } = page;
  const stop = session.on("view", ({ room: { origin }, seat, seq }) => {
    stop();
    if (origin.kind !== "puzzle" || seat === null) return;
    if (!storedTable(session.id).puzzle) {
      storeTable(session.id, { puzzle: "open" });
      // The moves that led to the position are no part of the puzzle.
      session.watched = seq;
    }
    judge(page, origin.index);
  });
}
