// The end of a game: who won and why, and what to do next.
/** @import { TableView, Wish } from "/protocol" */
/** @import { Feature, LivePage } from "./page.js" */
import { request } from "../lib/api.js";
import { attempt, openDialog } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { t } from "../lib/messages.js";
import { sitDown } from "../lib/tables.js";
import { withCards } from "../lib/words.js";
import { play } from "../sound.js";

/** @param {TableView} view @param {boolean} alone whether one person plays at this device */
function outcome({ winner, seat, names, places }, alone) {
  if (!places) return { title: t("live-called-off"), sound: "" };
  if (winner === null) {
    if (names.length === 1 || !places.includes(1))
      return { title: t("live-game-over"), sound: "lose" };
    return alone && seat !== null && places?.[seat - 1] !== 1
      ? { title: t("live-others-draw"), sound: "lose" }
      : { title: t("live-draw"), sound: "" };
  }
  if (winner === seat && alone)
    return { title: t("live-you-win"), sound: "win" };
  return {
    title: t("live-wins", { name: names[winner - 1] }),
    sound: alone ? "lose" : "win",
  };
}

/** The order of finishing, where there are more than a winner and a loser. @param {TableView} view @param {boolean} alone */
function standings({ places, out, names, seat }, alone) {
  if (!places || places.length < 3) return undefined;
  const rows = places
    .map((place, index) => ({ place, index }))
    .sort((a, b) => a.place - b.place)
    .map(({ place, index }) =>
      h(
        "li",
        { "data-own": alone && index + 1 === seat },
        h("b", {}, place),
        h(
          "bdi",
          {},
          alone && index + 1 === seat ? t("general-you") : names[index],
        ),
        h(
          "small",
          {},
          out[index] !== "rules" &&
            out[index] &&
            t("board-out", { why: out[index] }),
        ),
      ),
    );
  return h(
    "ul",
    { class: "chips places", "aria-label": t("live-places") },
    rows,
  );
}

/** @param {LivePage} page */
export async function saveRecord({ session, game }) {
  const record = await request(`/tables/${session.id}/record`, {
    token: session.token,
  });
  download(await record.blob(), `${game.id}-${session.id}.fray`);
}

/** @param {LivePage} page @param {TableView} view */
function showResult(page, view) {
  const { store, session, game } = page;
  const { canRematch, isSealed } = store.derived;
  const alone = store.isAlone;
  const { title, sound } = outcome(view, alone);
  /** @param {Wish} wish */
  const again = (wish) =>
    attempt(async () => {
      const table = (await session.propose(wish)).room.next_table;
      if (table) sitDown({ table, tokens: [...store.tokens.values()] });
      else dialog.close();
    });
  const dialog = openDialog(
    title,
    h("img", { class: "emblem", src: `/games/${game.id}/emblem.svg`, alt: "" }),
    h("p", { class: "verdict" }, withCards(view.verdict ?? "")),
    standings(view, alone),
    view.room.deal !== null &&
      h(
        "p",
        { class: "muted" },
        t("live-deal-number", { deal: String(view.room.deal) }),
      ),
    canRematch &&
      h(
        "div",
        { class: "actions again" },
        page.onward.build().find(Boolean) ||
          button(t("live-play-again"), again("rematch"), "primary"),
        !view.room.online && button(t("live-same-deal"), again("same_deal")),
      ),
    page.result.build().flat(),
    !isSealed &&
      h(
        "div",
        { class: "actions" },
        h(
          "a",
          { class: "button quiet", href: `/replay/${session.id}` },
          t("live-watch-replay"),
        ),
        button(
          t("live-save-record"),
          attempt(() => saveRecord(page)),
          "quiet",
        ),
        h("a", { class: "button quiet", href: "/" }, t("general-all-games")),
      ),
  );
  dialog.classList.add("result");
  dialog.toggleAttribute("data-won", sound === "win");
  return { dialog, sound };
}

/** @type {Feature} */
export function ending(page) {
  const { store, table } = page;
  /** @type {{ seq: number, verdict: string | null, dialog: HTMLDialogElement } | undefined} */
  let shown;
  table.on("settled", () => {
    const { view } = store;
    if (view?.seq === shown?.seq && view?.verdict === shown?.verdict) return;
    shown?.dialog.close();
    if (!view?.over || store.derived.isPuzzle) return;
    table.dock.buttons.append(
      button(
        t("live-result"),
        () => showResult(page, store.view ?? view),
        "primary",
      ),
    );
    const { dialog, sound } = showResult(page, view);
    shown = { seq: view.seq, verdict: view.verdict, dialog };
    play(sound);
  });
}
