// What can be done after a game: one main thing, two quiet ones, and the rest behind More.
/** @import { TableView } from "/protocol" */
/** @import { Again } from "../live/ending.js" */
/** @import { LivePage } from "../live/page.js" */
import { openLadder } from "../ladder/dialog.js";
import { hasLadder } from "../ladder/opponents.js";
import { request } from "../lib/api.js";
import { attempt } from "../lib/dialog.js";
import { assign, button, h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { t } from "../lib/messages.js";
import { isLostSolitaire } from "../replay/links.js";
import { share } from "../share/dialog.js";

/** @param {string} label @param {string} href */
const link = (label, href, kind = "") =>
  h("a", { class: `button ${kind}`, href }, label);

/** @param {LivePage} page */
async function saveRecord({ session, game }) {
  const record = await request(`/tables/${session.id}/record`, {
    token: session.token,
  });
  download(await record.blob(), `${game.id}-${session.id}.fray`);
}

/** @param {LivePage} page @param {TableView} view @param {Again} again @param {boolean} hasOtherMain */
function rest(page, view, again, hasOtherMain) {
  const { game, store } = page;
  const { canRematch, isSealed, isPlayer } = store.derived;
  const { online, deal, origin } = view.room;
  const replay = `/replay/${store.id}`;
  const isHere = canRematch && !online;
  // There, the main button is already the same deal.
  const isLostStage = origin.kind === "stage" && !view.winner;
  return [
    canRematch &&
      hasOtherMain &&
      button(t("live-play-again"), again("rematch")),
    isHere && !isLostStage && button(t("result-same-deal"), again("same_deal")),
    isHere &&
      store.isAlone &&
      hasLadder(game) &&
      button(
        t("result-opponents"),
        attempt(() => openLadder(game)),
      ),
    ...(isSealed
      ? []
      : [
          isPlayer &&
            isLostSolitaire(game, view) &&
            link(t("replay-solver"), `${replay}?solve`),
          isPlayer && link(t("result-watch-replay"), replay),
          button(
            t("share-link"),
            attempt(() => share(page)),
          ),
          button(
            t("result-save-record"),
            attempt(() => saveRecord(page)),
          ),
        ]),
    deal !== null && h("small", {}, t("result-deal", { deal: String(deal) })),
  ].filter(Boolean);
}

/** @param {LivePage} page @param {TableView} view @param {Again} again */
export function ways(page, view, again) {
  const { store } = page;
  const { canRematch, isSealed, isPlayer } = store.derived;
  const replay = `/replay/${store.id}`;
  const onward = page.onward.build().find(Boolean);
  const main =
    onward ||
    (canRematch && button(t("live-play-again"), again("rematch"), "primary"));
  const folded = h(
    "div",
    { class: "result-more", hidden: true },
    rest(page, view, again, Boolean(onward)),
  );
  const more = button(t("board-more"), () => fold(!folded.hidden), "quiet");
  /** @param {boolean} isFolded */
  function fold(isFolded) {
    folded.hidden = isFolded;
    assign(more, { "aria-expanded": String(!isFolded) });
  }
  fold(true);
  const study = isPlayer
    ? link(
        t("replay-review.start"),
        `${replay}?seat=${store.seat}&review`,
        "quiet",
      )
    : link(t("result-watch-replay"), replay, "quiet");
  return h(
    "div",
    { class: "result-ways" },
    main && h("div", { class: "again" }, assign(main, { autofocus: true })),
    h(
      "div",
      { class: "result-quiet" },
      !isSealed && study,
      link(t("general-all-games"), "/", "quiet"),
      folded.hasChildNodes() && more,
    ),
    folded,
  );
}
