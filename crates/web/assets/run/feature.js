// A solitaire's par, stars and next stage. Only what keeps the run going is here: the rest comes behind the first move.
/** @import { Feature } from "../live/page.js" */
import { attempt } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { addResults, playStage } from "./progress.js";

/** The table's art goes first. */
const HEAD_START = 700;

/** @type {Feature} */
export function run(page) {
  const { game, store, table } = page;
  if (game.max_players > 1) return;
  /** @type {Promise<import("./scoring.js").Scoring | void> | undefined} */
  let loading;
  const scoring = () =>
    (loading ??= import("./scoring.js").then(
      ({ Scoring }) => new Scoring(page),
      () => {},
    ));
  const stage = () => {
    const origin = store.view?.room.origin;
    return origin?.kind === "stage" && store.derived.isPlayer && origin.stage;
  };

  table.on("settled", () => void setTimeout(scoring, HEAD_START));
  store.on("view", ({ over, winner }) => {
    if (over) scoring();
    if (winner && stage())
      addResults({ [`${game.id}/${stage()}`]: { stars: 1 } });
  });
  page.result.put("stars", () => {
    const section = h("div");
    scoring().then((loaded) => loaded?.tell(section));
    return section;
  });
  page.onward.put("run", () => {
    const [played, won] = [stage(), Boolean(store.view?.winner)];
    if (!played || (won && played === game.stages)) return false;
    return button(
      won ? t("run-next") : t("run-try-again"),
      attempt(() => playStage(game, won ? played + 1 : played)),
      "primary",
    );
  });
}
