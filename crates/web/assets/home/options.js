// Starting a game: at once, or with chosen seats, house rules and deal.
/** @import { GameInfo, LabGame } from "/protocol" */
import { hasServer } from "../lib/address.js";
import { attempt, openDialog } from "../lib/dialog.js";
import { assign, h } from "../lib/dom.js";
import { field, select, toggle } from "../lib/forms.js";
import { t } from "../lib/messages.js";
import { changeSettings, settings } from "../lib/settings.js";
import { openTable } from "../lib/tables.js";
import { ratedField } from "./rated.js";
import { ruleFields } from "./rule-fields.js";

/** @type {[string, string][]} */
const BOTS = ["easy", "medium", "hard"].map((kind) => [
  kind,
  t("general-opponent", { kind }),
]);
/** @type {[string, string][]} */
const SEAT_KINDS = [
  ["person", t("home-seat-here")],
  ["invite", t("home-seat-invited")],
  ...BOTS,
];
/** Seconds, and seconds added by each move. @type {[string, string][]} */
export const CLOCKS = [
  ["", t("home-clock.none")],
  ["180+2", t("home-clock.setting", { minutes: 3, seconds: 2 })],
  ["600+5", t("home-clock.setting", { minutes: 10, seconds: 5 })],
  ["1800+15", t("home-clock.setting", { minutes: 30, seconds: 15 })],
];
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

/** The fewest seats, with the player in one at random. @param {GameInfo} game */
export function quickPlay(game) {
  const own = Math.floor(Math.random() * game.min_players);
  const seats = Array.from({ length: game.min_players }, (_, index) =>
    index === own ? "person" : settings.bot,
  );
  return openTable({ game: game.id, seats, rules: game.quick_play });
}

/** @param {number} index @param {string} rival who takes the other seats at first */
function seatRow(index, rival) {
  const name = h("input", {
    type: "text",
    maxlength: 30,
    placeholder: t("home-name"),
    value: !index && settings.name,
    "aria-label": t("home-seat.name", { number: index + 1 }),
  });
  const showName = () => (name.hidden = kind.value !== "person");
  const kind = assign(
    select(
      SEAT_KINDS.filter(([kind]) => hasServer || kind !== "invite"),
      index ? rival : "person",
      showName,
    ),
    {
      "aria-label": t("home-seat", { number: index + 1 }),
    },
  );
  showName();
  return {
    kind,
    name,
    element: h(
      "div",
      { class: "field seat-row" },
      h("span", {}, t("home-seat", { number: index + 1 })),
      name,
      kind,
    ),
  };
}

/** @param {GameInfo} game @param {string} rival @param {number} players */
function seatFields({ min_players: least, max_players: most }, rival, players) {
  const rows = Array.from({ length: most }, (_, index) =>
    seatRow(index, rival),
  );
  /** @param {string} count */
  const seat = (count) =>
    rows.forEach(
      ({ element }, index) => (element.hidden = index >= Number(count)),
    );
  const counts = rows
    .map(
      (_, index) =>
        /** @type {[string, string]} */ ([`${index + 1}`, `${index + 1}`]),
    )
    .slice(least - 1);
  seat(String(players));
  return {
    element:
      most > 1 &&
      h(
        "fieldset",
        {},
        h("legend", {}, t("home-seats")),
        least < most &&
          field(t("home-players"), select(counts, String(players), seat)),
        rows.map(({ element }) => element),
      ),
    read() {
      const taken = rows.filter(({ element }) => !element.hidden);
      return {
        seats: taken.map(({ kind }) => kind.value),
        names: taken.map(({ name }) => (name.hidden ? "" : name.value)),
      };
    },
  };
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
    select(CLOCKS, ""),
    select(PATIENCES, "120"),
    toggle(true),
  ];
  return {
    element: h(
      "fieldset",
      {},
      h("legend", {}, t("home-online")),
      field(t("home-clock"), clock, t("home-clock.about")),
      field(t("home-patience"), patience, t("home-patience.about")),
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
        clock: readClock(clock.value),
      };
    },
  };
}

/**
 * @param {GameInfo} game
 * @param {string} [rival] who takes the other seats at first: a bot, or `invite`
 * @param {Pick<LabGame, "players" | "rules">} [chosen] what the form starts with
 */
export function openOptions(
  game,
  rival = settings.bot,
  chosen = { players: game.min_players, rules: {} },
) {
  const [seats, rules, deal, online] = [
    seatFields(game, rival, chosen.players),
    ruleFields(game, chosen.rules),
    dealFields(game),
    onlineFields(),
  ];
  const isOnline = () => seats.read().seats.includes("invite");
  const rated = ratedField(game);
  const submit = h("button", { class: "button primary" });
  const start = attempt(async () => {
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
        table.seats.find((kind) => BOTS.some(([bot]) => bot === kind)) ??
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
    rated.element,
    rules.element,
    more,
    h("div", { class: "actions" }, submit),
  );
  function showWhatApplies() {
    // An online table cannot choose its deal, or its host would know the cards.
    rated.offerFor(seats.read().seats);
    online.element.hidden = !isOnline();
    deal.element.hidden = isOnline() || rated.isOn();
    submit.textContent = isOnline() ? t("home-start.invite") : t("home-start");
  }
  form.addEventListener("change", showWhatApplies);
  showWhatApplies();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start();
  });
  openDialog(game.title, form);
}
