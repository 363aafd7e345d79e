// Starting a game with chosen seats, house rules and deal.
/** @import { GameInfo, LabGame } from "/protocol" */
import { namedBots } from "../ladder/choices.js";
import { nextBot } from "../ladder/opponents.js";
import { loadPortraits } from "../ladder/portrait.js";
import { reason } from "../lib/api.js";
import { attempt, openDialog, toast } from "../lib/dialog.js";
import { h, loadStyles } from "../lib/dom.js";
import { field, select, toggle } from "../lib/forms.js";
import { t } from "../lib/messages.js";
import { changeSettings, settings } from "../lib/settings.js";
import { playersKey } from "../lib/player.js";
import { openTable } from "../lib/tables.js";
import { clockText } from "../online/terms.js";
import { ratedField } from "./rated.js";
import { ruleFields } from "./rule-fields.js";
import { seatFields } from "./seat-fields.js";

/** Seconds, and seconds added by each move. @type {[string, string][]} */
export const CLOCKS = [
  ["", t("home-clock.none")],
  ["180+2", t("home-clock.setting", { minutes: 3, seconds: 2 })],
  ["600+5", t("home-clock.setting", { minutes: 10, seconds: 5 })],
  ["1800+15", t("home-clock.setting", { minutes: 30, seconds: 15 })],
];
/** For each move. @type {[string, string][]} */
const DAYS = [1, 3, 7].map((days) => [`${days} days`, clockText({ days })]);
/** @type {[string, string][]} */
const PATIENCES = [
  ["120", t("home-minutes", { count: 2 })],
  ["900", t("home-minutes", { count: 15 })],
  ["259200", t("home-days", { count: 3 })],
];

/** @param {string} chosen one of `CLOCKS` */
export function readClock(chosen) {
  const [seconds, increment = 0] = chosen.split("+").map(Number);
  return seconds ? { seconds, increment } : undefined;
}

/** @param {GameInfo} game */
function dealFields(game) {
  const number = h("input", {
    type: "text",
    inputmode: "numeric",
    pattern: "\\s*[0-9]*\\s*",
    placeholder: t("home-deal-number.random"),
  });
  const winnable = toggle(false, (checked) => (number.disabled = checked));
  return {
    element: h(
      "fieldset",
      {},
      h("legend", {}, t("home-deal")),
      field(t("home-deal-number"), number, t("home-deal-number.about")),
      game.max_players === 1 &&
        field(t("home-winnable"), winnable, t("home-winnable.about")),
    ),
    read: () => ({
      deal: winnable.checked ? "winnable" : number.value.trim() || undefined,
    }),
  };
}

function onlineFields() {
  const [clock, patience, shuffled] = [
    select([...CLOCKS, ...DAYS], ""),
    select(PATIENCES, "120"),
    toggle(true),
  ];
  const clockField = field(t("home-clock"), clock, t("home-clock.or-days"));
  const patienceField = field(
    t("home-patience"),
    patience,
    t("home-patience.about"),
  );
  const days = () => Number(clock.value.match(/^(\d+) days/)?.[1] ?? 0);
  // Nobody is gone from a game by the day.
  clock.addEventListener("change", () => (patienceField.hidden = days() > 0));
  const read = () => (days() ? { days: days() } : readClock(clock.value));
  return {
    clockField,
    element: h(
      "fieldset",
      {},
      h("legend", {}, t("home-online")),
      patienceField,
      field(t("home-seat-at-random"), shuffled),
    ),
    /** @param {{ seats: string[], names: string[] }} table */
    read({ seats, names }) {
      const first = shuffled.checked
        ? Math.floor(Math.random() * seats.length)
        : 0;
      const turned = (/** @type {string[]} */ list) => [
        ...list.slice(first),
        ...list.slice(0, first),
      ];
      return {
        seats: turned(seats),
        names: turned(names),
        patience: Number(patience.value),
        clock: clockField.hidden ? undefined : read(),
      };
    },
  };
}

/**
 * @param {GameInfo} game
 * @param {string} [rival] who takes the other seats at first: a bot, or `invite`
 * @param {Pick<LabGame, "players" | "rules">} [chosen] what the form starts with
 */
export async function openOptions(
  game,
  rival = nextBot(game),
  chosen = { players: game.min_players, rules: {} },
) {
  loadPortraits();
  await loadStyles("/assets/home/options.css");
  const [seats, rules, deal, online] = [
    seatFields(game, rival, chosen.players),
    ruleFields(game, chosen.rules),
    dealFields(game),
    onlineFields(),
  ];
  const isOnline = () => seats.read().seats.includes("invite");
  const rated = ratedField(game);
  const submit = h("button", { class: "button primary" });
  let [canBeRated, isRealTime] = [true, false];
  let checked = Promise.resolve();
  const start = attempt(async () => {
    await checked;
    const table = {
      game: game.id,
      ...seats.read(),
      rules: rules.read(),
      ...(isOnline()
        ? online.read(seats.read())
        : rated.isOn()
          ? { rated: true }
          : deal.read()),
    };
    if (rated.isOn() && !(await rated.mayStart())) return;
    changeSettings({ name: seats.read().names[0] || settings.name });
    changeSettings({
      bot:
        table.seats.find((kind) => namedBots().some(([bot]) => bot === kind)) ??
        settings.bot,
    });
    submit.textContent = t("home-start.busy");
    await openTable(table).finally(showWhatApplies);
  });
  const details = [deal.element, online.element];
  const more = isOnline()
    ? h(
        "details",
        { class: "more-options" },
        h("summary", {}, t("home-online.more")),
        details,
      )
    : details;
  const form = h(
    "form",
    {},
    seats.element,
    online.clockField,
    rated.element,
    rules.element,
    more,
    h("div", { class: "actions" }, submit),
  );
  function showWhatApplies() {
    // An online table cannot choose its deal, or its host would know the cards.
    rated.offerFor(seats.read().seats, canBeRated);
    online.element.hidden = !isOnline();
    online.clockField.hidden = !isOnline() || isRealTime;
    deal.element.hidden = isOnline() || rated.isOn();
    submit.textContent = isOnline() ? t("home-start.invite") : t("home-start");
  }
  let hasAsked = false;
  async function check() {
    showWhatApplies();
    // The standard rules go with anything, though a club cannot rate every table.
    hasAsked ||= Boolean(Object.keys(rules.read()).length || playersKey());
    const allowed = hasAsked && (await rules.check(seats.read().seats));
    if (!allowed) return;
    if (seats.allowSharing(!allowed.real_time, nextBot(game)))
      toast(reason(t("general-real-time-shared")));
    isRealTime = allowed.real_time;
    canBeRated = allowed.rated;
    showWhatApplies();
  }
  form.addEventListener("change", () => (checked = check()));
  checked = check();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start();
  });
  openDialog(game.title, form);
}
