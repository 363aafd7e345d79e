// A puzzle at a live table: its goal, and whether it has been solved or failed.
/** @import { Scene } from "/protocol" */
/** @import { Feature, LivePage } from "../live/page.js" */
import { attempt } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { notLoaded, t } from "../lib/messages.js";
import { withCards } from "../lib/words.js";
import { play } from "../sound.js";
import { gradeName, markOf, markPuzzle, puzzlesOf } from "./puzzles.js";

/** @param {LivePage} page @param {number} index */
function judge(page, index) {
  const { game, store, table } = page;
  const puzzles = puzzlesOf(game.id);
  const state = () => store.saved.puzzle;
  const options = button(t("progress-give-up"), () => {
    markPuzzle(game.id, index, "failed");
    tell();
  });
  const goal = h("p");
  page.notices.put(
    "puzzle",
    h(
      "div",
      { class: "banner challenge" },
      h("b", {}, t("progress-puzzle", { number: index + 1 })),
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
    const { showOutcome } = await import("./puzzle-outcome.js").catch(
      notLoaded,
    );
    showOutcome(page, index, await puzzles);
  });
  const label = () =>
    (options.textContent =
      state() === "open" ? t("progress-give-up") : t("live-result"));

  /** @param {"solved" | "failed"} outcome */
  function conclude(outcome) {
    if (state() !== "open") return;
    const hadHelp =
      store.view?.room.assisted || markOf(game.id, index) === "shown";
    store.save({ puzzle: outcome });
    markPuzzle(
      game.id,
      index,
      outcome === "solved" && hadHelp ? "helped" : outcome,
    );
    play(outcome === "solved" ? "win" : "lose");
    label();
    tell();
  }

  /** @param {Scene | null} scene */
  const hasPassed = (scene) =>
    Boolean(scene?.turn) && scene?.turn !== store.seat;
  table.on("event", ({ scene }) => hasPassed(scene) && conclude("failed"));
  table.on("settled", ({ over, winner, seat, scene, decisions }) => {
    if (over || hasPassed(scene))
      return conclude(winner === seat ? "solved" : "failed");
    // An undo that goes back to before the failure gives another try, with help.
    const { openAt = -1 } = store.saved;
    if (state() === "open" || (state() === "failed" && decisions <= openAt))
      store.save({ puzzle: "open", openAt: decisions });
    label();
  });
  label();
  if (state() !== "open") tell();
}

/** @type {Feature} */
export function puzzleTable(page) {
  const { store } = page;
  store.on("first", ({ room: { origin } }) => {
    if (origin.kind !== "puzzle" || !store.derived.isPlayer) return;
    if (!store.saved.puzzle) store.save({ puzzle: "open" });
    judge(page, origin.index);
  });
}
