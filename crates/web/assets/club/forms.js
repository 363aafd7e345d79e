// The form for an offer, and the parts that a tournament's shares with it.
/** @import { GameInfo, NewOffer } from "/protocol" */
/** @import { Child } from "../lib/dom.js" */
import { CLOCKS, readClock } from "../home/options.js";
import { ruleFields } from "../home/rule-fields.js";
import { attempt, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { field, select, toggle } from "../lib/forms.js";
import { t } from "../lib/messages.js";

const USUAL_CLOCK = "600+5";

/** @param {number} least @param {number} most @returns {[string, string][]} */
export const numbers = (least, most) =>
  Array.from({ length: most - least + 1 }, (_, index) => [
    `${least + index}`,
    `${least + index}`,
  ]);

/** The game, and the terms that go with it. @param {GameInfo[]} games @param {(game: GameInfo) => void} changed */
export function termFields(games, changed) {
  const [clock, rated, holder] = [
    select(CLOCKS, USUAL_CLOCK),
    toggle(true),
    h("div"),
  ];
  const clockField = field(t("lobby-clock"), clock);
  const ratedField = field(t("club-rated"), rated);
  let readRules = () => ({});
  let checked = Promise.resolve();
  /** @param {string} id */
  function choose(id) {
    const chosen = games.find((game) => game.id === id);
    if (!chosen) return;
    const rules = ruleFields(chosen, {});
    holder.replaceChildren(rules.element);
    readRules = rules.read;
    clockField.hidden = ratedField.hidden = false;
    const seats = Array(chosen.min_players).fill("person");
    async function check() {
      const allowed = await rules.check(seats);
      if (!allowed || !rules.element.isConnected) return;
      clockField.hidden = allowed.real_time;
      ratedField.hidden = !allowed.rated;
    }
    rules.element.addEventListener("change", () => (checked = check()));
    changed(chosen);
  }
  const first = games.find((game) => game.max_players > 1)?.id ?? "";
  const game = select(
    games.map(({ id, title }) => [id, title]),
    first,
    choose,
  );
  choose(first);
  return {
    game: field(t("club-game"), game),
    /** What means nothing with real cards. */
    online: h("div", {}, clockField, ratedField),
    rules: holder,
    async read() {
      await checked;
      return {
        game: game.value,
        rules: readRules(),
        clock: clockField.hidden ? undefined : readClock(clock.value),
        rated: rated.checked && !ratedField.hidden,
      };
    },
  };
}

/** @param {string} title @param {string} action @param {Child[]} fields @param {() => Promise<unknown>} send */
export function openForm(title, action, fields, send) {
  const submit = attempt(() => send().then(() => dialog.close()));
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    submit();
  }
  const actions = h(
    "div",
    { class: "actions" },
    h("button", { class: "button primary" }, action),
  );
  const dialog = openDialog(
    title,
    h("form", { class: "club-form", onsubmit }, fields, actions),
  );
}

/** @param {GameInfo[]} games @param {(offer: NewOffer) => Promise<unknown>} make */
export function openOffer(games, make) {
  let seats = select([], "");
  const [holder, near] = [h("div"), toggle(false)];
  const nearField = field(t("lobby-near"), near, t("lobby-near-about"));
  const terms = termFields(
    games.filter((game) => game.max_players > 1),
    ({ min_players: least, max_players: most }) => {
      seats = select(
        numbers(least, most),
        `${least}`,
        (count) => (nearField.hidden = count !== "2"),
      );
      holder.replaceChildren(
        least < most ? field(t("lobby-players"), seats) : "",
      );
      nearField.hidden = false;
    },
  );
  openForm(
    t("lobby-offer"),
    t("lobby-offer-send"),
    [terms.game, holder, nearField, terms.online, terms.rules],
    async () =>
      make({
        ...(await terms.read()),
        seats: Number(seats.value),
        near_rating: near.checked && !nearField.hidden,
      }),
  );
}
