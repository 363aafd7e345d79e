// The end of a game. The result's dialog is fetched then, and a plain one stands in if it does not come.
/** @import { TableView, Wish } from "/protocol" */
/** @import { Feature, LivePage } from "./page.js" */
import { attempt, openDialog } from "../lib/dialog.js";
import { assign, button, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { sitDown } from "../lib/tables.js";
import { withCards } from "../lib/words.js";
import { play } from "../sound.js";

/** @typedef {(wish: Wish) => () => unknown} Again makes the listener of a button that asks for another game */
/** @typedef {{ title: string, sound: string, again: Again }} Ending */

/** In milliseconds. */
const LONGEST_WAIT = 3000;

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

/** @param {LivePage} page @param {TableView} view @param {Ending} ending */
function plainResult({ store, onward }, view, { title, again }) {
  const dialog = openDialog(
    title,
    h("p", { class: "verdict" }, withCards(view.verdict ?? "")),
    onward.build().find(Boolean) ||
      (store.derived.canRematch &&
        button(t("live-play-again"), again("rematch"), "primary")),
    h("a", { class: "button", href: "/" }, t("general-all-games")),
  );
  return assign(dialog, { class: "dialog result" });
}

/** @type {Feature} */
export function ending(page) {
  const { store, session, table } = page;
  let draw = plainResult;
  /** @type {Promise<unknown> | undefined} */
  let loading;
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  /** @type {TableView | undefined} */
  let ended;

  /** @type {Again} */
  const again = (wish) =>
    attempt(async () => {
      const table = (await session.propose(wish)).room.next_table;
      if (table) sitDown({ table, tokens: [...store.tokens.values()] });
      else dialog?.close();
    });

  function show() {
    const { view } = store;
    if (!view?.over) return;
    dialog?.close();
    dialog = draw(page, view, { ...outcome(view, store.isAlone), again });
  }

  store.on("view", ({ over }) => {
    if (!over || store.derived.isPuzzle) return;
    loading ??= import("../result/dialog.js").then(
      async ({ prepareResult }) => {
        draw = await prepareResult(page);
        if (dialog?.open) show();
      },
      () => {},
    );
  });
  table.on("settled", async () => {
    const { view } = store;
    if (view?.seq === ended?.seq && view?.verdict === ended?.verdict) return;
    dialog?.close();
    ended = undefined;
    if (!view?.over || store.derived.isPuzzle) return;
    ended = view;
    table.dock.buttons.append(button(t("live-result"), show, "primary"));
    play(outcome(view, store.isAlone).sound);
    await Promise.race([
      loading,
      new Promise((done) => setTimeout(done, LONGEST_WAIT)),
    ]);
    if (ended === view && !dialog?.open) show();
  });
}
