// The forms for an offer and for a tournament.
/** @import { GameInfo, NewOffer, NewTournament } from "/protocol" */
/** @import { Child } from "../lib/dom.js" */
import { CLOCKS, readClock } from "../home/options.js";
import { ruleFields } from "../home/rule-fields.js";
import { goTo } from "../lib/address.js";
import { attempt, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { field, select, toggle } from "../lib/forms.js";
import { t } from "../lib/messages.js";
import { asPlayer } from "./identity.js";

const USUAL_CLOCK = "600+5";
const MAX_ROUNDS_OFFERED = 12;

/** @param {number} least @param {number} most @returns {[string, string][]} */
const numbers = (least, most) =>
  Array.from({ length: most - least + 1 }, (_, index) => [
    `${least + index}`,
    `${least + index}`,
  ]);

/** The game, and the terms that go with it. @param {GameInfo[]} games @param {(game: GameInfo) => void} changed */
function termFields(games, changed) {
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
    others: [clockField, ratedField, holder],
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
function openForm(title, action, fields, send) {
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
    [terms.game, holder, nearField, ...terms.others],
    async () =>
      make({
        ...(await terms.read()),
        seats: Number(seats.value),
        near_rating: near.checked && !nearField.hidden,
      }),
  );
}

/** @param {GameInfo[]} games @param {boolean} hasLobby */
export function openTournament(games, hasLobby) {
  const title = h("input", {
    type: "text",
    maxlength: 60,
    placeholder: t("tournament-title-example"),
  });
  const format = select(
    [
      ["swiss", t("tournament-swiss")],
      ["round-robin", t("tournament-round-robin")],
    ],
    "swiss",
  );
  const rounds = select(
    [["", t("tournament-rounds-automatic")], ...numbers(1, MAX_ROUNDS_OFFERED)],
    "",
  );
  const pause = select(
    [
      ["0", t("tournament-break-none")],
      ["60", t("tournament-break-minutes", { count: 1 })],
      ["300", t("tournament-break-minutes", { count: 5 })],
      ["604800", t("tournament-break-open")],
    ],
    "0",
  );
  const [sameDeal, listed] = [toggle(false), toggle(false)];
  const paired = h(
    "div",
    {},
    field(t("tournament-format"), format),
    field(
      t("tournament-same-deal-field"),
      sameDeal,
      t("tournament-same-deal-about"),
    ),
  );
  const race = h("p", { class: "muted" }, t("tournament-race-about"));
  const terms = termFields(
    games,
    (game) => (race.hidden = !(paired.hidden = game.max_players === 1)),
  );
  const fields = [
    field(t("tournament-title"), title),
    terms.game,
    paired,
    race,
    field(t("tournament-rounds"), rounds),
    field(t("tournament-break"), pause),
  ];
  openForm(
    t("tournament-new"),
    t("tournament-create"),
    [
      ...fields,
      hasLobby && field(t("tournament-listed"), listed),
      ...terms.others,
    ],
    async () => {
      /** @type {NewTournament} */
      const body = {
        ...(await terms.read()),
        title: title.value,
        format: format.value,
        rounds: Number(rounds.value) || undefined,
        same_deal: sameDeal.checked,
        break_seconds: Number(pause.value),
        listed: listed.checked,
      };
      /** @type {{ tournament: string }} */
      const { tournament } = await asPlayer("/tournaments", { body });
      goTo(`/tournament/${tournament}`);
    },
  );
}
