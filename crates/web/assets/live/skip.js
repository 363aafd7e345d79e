// A player who is out need not watch the bots finish the game.
/** @import { Scene } from "/protocol" */
/** @import { Feature } from "./page.js" */
import { button, fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @type {Feature} */
export function skipToResult({ store, table, notices }) {
  const { narrator } = table;
  const words = h("p");
  const skip = button(
    t("live-out.skip"),
    () => {
      narrator.skipAll();
      table.dock.prompt.focus();
      update(table.board.scene);
    },
    "primary",
  );
  const banner = h(
    "div",
    { class: "banner skip", role: "status", hidden: true },
    words,
    skip,
  );
  notices.put("skip", banner);

  /** @param {Scene | null | undefined} scene as far as the game has been told */
  function update(scene) {
    const { view } = store;
    if (!scene || !view?.seat) return;
    const stillIn = view.room.seats.filter((_, at) => !scene.players[at]?.out);
    const isWatchingBots =
      stillIn.length > 1 && stillIn.every(({ person }) => !person);
    banner.hidden = !isWatchingBots || (view.over && !table.playing);
    // An undo may bring the player back in.
    narrator.skippingAll &&= isWatchingBots || table.playing;
    skip.hidden = narrator.skippingAll;
    const text = skip.hidden ? t("live-out.finishing") : t("live-out");
    if (words.textContent !== text) fill(words, text);
  }
  table.on("event", ({ scene }) => update(scene));
  table.on("settled", ({ scene }) => update(scene));
}
