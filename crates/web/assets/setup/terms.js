// Choosing the players, the seat and the house rules of a position.
/** @import { GameInfo } from "/protocol" */
/** @import { Terms } from "./draft.js" */
import { ruleFields } from "../home/rule-fields.js";
import { attempt, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { t } from "../lib/messages.js";

/** @param {number} least @param {number} most @returns {[string, string][]} */
const numbers = (least, most) =>
  Array.from({ length: most - least + 1 }, (_, index) => {
    const number = String(least + index);
    return [number, number];
  });

/** @param {GameInfo} game @param {Terms} terms @param {(terms: Terms) => Promise<void>} adopt */
export function openTerms(game, terms, adopt) {
  const { min_players: least, max_players: most } = game;
  const players = select(numbers(least, most), String(terms.players ?? least));
  const seat = select(numbers(1, most), String(terms.seat));
  const rules = ruleFields(game, terms.rules);
  const apply = attempt(async () => {
    await adopt({
      players: Number(players.value),
      seat: Number(seat.value),
      rules: rules.read(),
    });
    dialog.close();
  });
  const form = h(
    "form",
    {},
    least < most && field(t("home-players"), players),
    most > 1 && field(t("setup-own-seat"), seat, t("setup-own-seat.about")),
    rules.element,
    h(
      "div",
      { class: "actions" },
      h("button", { class: "button primary" }, t("setup-done")),
    ),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    apply();
  });
  const dialog = openDialog(t("setup-terms"), form);
}
