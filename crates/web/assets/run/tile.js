// A solitaire's run, on the first page.
/** @import { GameInfo } from "/protocol" */
import { goTo } from "../lib/address.js";
import { attempt } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { openTable, storedTable, storedTableIds } from "../lib/tables.js";
import { nextStage, playStage, stageResults, starsIn } from "./progress.js";

/** The stage and the stars so far, as a button that opens the path. @param {GameInfo} game */
export function runLine(game) {
  const [stage, stars] = [nextStage(game), starsIn(stageResults(game))];
  const onclick = attempt(async () =>
    (await import("./path.js")).openPath(game),
  );
  return h(
    "button",
    { type: "button", class: "run-line", onclick },
    h("b", {}, t("run-place", { stage, stages: game.stages })),
    " ",
    h("small", {}, t("run-stars-held", { stars, most: 3 * game.stages })),
  );
}

/** The next stage, where it was left if it has been begun, or a random deal once the run is done. @param {GameInfo} game */
export async function playNext(game) {
  const stage = nextStage(game);
  const begun = storedTableIds().find((id) => {
    const table = storedTable(id);
    return table.game === game.id && table.stage === stage && !table.over;
  });
  if (begun) return goTo(`/table/${begun}`);
  return stage
    ? playStage(game, stage)
    : openTable({ game: game.id, seats: ["person"] });
}
