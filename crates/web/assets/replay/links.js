// The ways from a live table to the study of its game.
/** @import { GameInfo, Summary } from "/protocol" */
/** @import { Feature } from "../live/page.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @param {GameInfo} game @param {Pick<Summary, "over" | "winner">} state */
export const isLostSolitaire = (game, { over, winner }) =>
  game.max_players === 1 && over && winner === null;

/** @type {Feature} */
export function studyLinks(page) {
  const { store } = page;
  store.on("first", ({ room, over, seat }) => {
    if (room.origin.kind === "record" && !over && seat !== null)
      page.addPanel(
        "so-far",
        t("replay-so-far"),
        h(
          "a",
          { class: "button", href: `/replay/${store.id}?seat=${seat}` },
          t("replay-so-far.link"),
        ),
      );
  });
}
