// A seat's plate: a bot's portrait, its name, its standing, and why it is out.
/** @import { GameInfo, Player } from "/protocol" */
import { botTag } from "../ladder/portrait.js";
import { assign, h } from "../lib/dom.js";
import { numeral, rich, t } from "../lib/messages.js";
import { unitOf } from "../lib/words.js";
import { badgeElement } from "./piece.js";

/**
 * @param {HTMLElement} plate
 * @param {Player} player
 * @param {object} facts
 * @param {GameInfo} facts.game
 * @param {string} facts.name
 * @param {HTMLElement} [facts.portrait]
 * @param {boolean} facts.hasTurn
 * @param {boolean} facts.hasRivals
 * @param {string | null} [facts.whyOut]
 */
export function drawPlate(
  plate,
  { standing, out, badges },
  { game, name, portrait, hasTurn, hasRivals, whyOut },
) {
  // The rules give 0 to someone who has resigned, which is not what they had.
  const count =
    out && hasRivals
      ? h("b", {}, t("board-out", { why: whyOut }))
      : rich("standing", {
          count: h("b", {}, numeral(standing)),
          unit: h("span", {}, unitOf(game, standing)),
        });
  assign(plate, { "data-turn": hasTurn && hasRivals, "data-out": out });
  // A portrait that was put back would begin its gesture again.
  for (const child of [...plate.childNodes])
    if (child !== portrait) child.remove();
  if (portrait && !plate.firstChild) plate.append(portrait);
  plate.append(
    h(
      "span",
      { class: "plate-name" },
      name,
      portrait && [" ", botTag("plate-bot")],
    ),
    " ",
    h("span", { class: "plate-standing" }, count),
    " ",
    hasTurn && hasRivals
      ? h("span", { class: "unseen" }, t("board-has-turn"))
      : "",
    ...badges.map((badge) => badgeElement(game.id, badge)),
  );
}

/** @param {{ seat: number | null, names: string[], unnamed?: number[] }} viewer @param {number} seat */
export function seatName({ seat: own, names, unnamed }, seat) {
  const name = names[seat - 1];
  if (seat === own && (!name || unnamed?.includes(seat)))
    return t("general-you");
  return name ?? t("name-missing", { number: seat });
}
