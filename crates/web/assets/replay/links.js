// The ways from a live table to the study of its game.
/** @import { GameInfo, Summary } from "/protocol" */
/** @import { Feature } from "../live/page.js" */
import { h } from "../lib/dom.js";

/** @param {GameInfo} game @param {Pick<Summary, "over" | "winner">} state */
export const isLostSolitaire = (game, { over, winner }) =>
  game.max_players === 1 && over && winner === null;

/** @type {Feature} */
export function studyLinks(page) {
  const { game, session } = page;
  /** @param {string} label @param {string} query */
  const link = (label, query) =>
    h("a", { class: "button", href: `/replay/${session.id}${query}` }, label);
  page.endings.push(
    () =>
      session.view &&
      session.seat !== null &&
      !session.view.room.club?.sealed &&
      h(
        "div",
        { class: "actions" },
        link("Review my play", `?seat=${session.seat}&review`),
        isLostSolitaire(game, session.view) &&
          link("Could it have been won?", "?solve"),
      ),
  );
  const stop = session.on("view", ({ room, over, seat }) => {
    stop();
    if (room.origin.kind === "record" && !over && seat !== null)
      page.addPanel("So far", link("Replay the moves", `?seat=${seat}`));
  });
}
