// Asking for a rated game against bots, which only a club's player can.
/** @import { Account, GameInfo } from "/protocol" */
import { api } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { field, toggle } from "../lib/forms.js";
import { t } from "../lib/messages.js";
import { playersKey } from "../lib/player.js";

/** @param {GameInfo} game */
export function ratedField(game) {
  const wanted = toggle(false);
  const element = field(t("home-rated"), wanted, t("home-rated.about"));
  return {
    element,
    isOn: () => wanted.checked && !element.hidden,
    /** @param {string[]} seats @param {boolean} canBeRated on these terms */
    offerFor(seats, canBeRated) {
      const people = seats.filter((kind) =>
        ["person", "invite"].includes(kind),
      );
      element.hidden =
        !canBeRated || !playersKey() || String(people) !== "person";
    },
    /** Asks first, if it would lose another. */
    async mayStart() {
      /** @type {Account} */
      const account = await api("/me", { token: playersKey() });
      return (
        !account.rated_tables[game.id] ||
        confirmed(
          t("home-other-rated"),
          t("home-other-rated.warning", { game: game.title }),
          t("home-other-rated.yes"),
        )
      );
    },
  };
}
