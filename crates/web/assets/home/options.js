// Starting a game: at once, or with chosen seats, house rules and deal.
/** @import { GameInfo } from "/protocol" */
import { attempt, openDialog } from "../lib/dialog.js";
import { assign, h } from "../lib/dom.js";
import { field, select, toggle } from "../lib/forms.js";
import { changeSettings, settings } from "../lib/settings.js";
import { openTable } from "../lib/tables.js";

/** @type {[string, string][]} */
const BOTS = [["easy", "Easy bot"], ["medium", "Medium bot"], ["hard", "Hard bot"]];
/** @type {[string, string][]} */
const SEAT_KINDS = [["person", "Person here"], ...BOTS];

/** The fewest seats, with the player in one at random. @param {GameInfo} game */
export function quickPlay(game) {
  const own = Math.floor(Math.random() * game.min_players);
  const seats = Array.from({ length: game.min_players }, (_, index) => (index === own ? "person" : settings.bot));
  return openTable({ game: game.id, seats, rules: game.quick_play });
}

/** @param {number} index */
function seatRow(index) {
  const name = h("input", { type: "text", maxlength: 30, placeholder: "Name", "aria-label": `Name at seat ${index + 1}` });
  const showName = () => (name.hidden = kind.value !== "person");
  const kind = assign(select(SEAT_KINDS, index ? settings.bot : "person", showName), { "aria-label": `Seat ${index + 1}` });
  showName();
  return { kind, name, element: h("div", { class: "field seat-row" }, h("span", {}, `Seat ${index + 1}`), name, kind) };
}

/** @param {GameInfo} game */
function seatFields({ min_players: least, max_players: most }) {
  const rows = Array.from({ length: most }, (_, index) => seatRow(index));
  /** @param {string} count */
  const seat = (count) => rows.forEach(({ element }, index) => (element.hidden = index >= Number(count)));
  const counts = rows.map((_, index) => /** @type {[string, string]} */ ([`${index + 1}`, `${index + 1}`])).slice(least - 1);
  seat(String(least));
  return {
    element: most > 1 && h("fieldset", {}, h("legend", {}, "Seats"),
      least < most && field("Players", select(counts, String(least), seat)), rows.map(({ element }) => element)),
    read() {
      const taken = rows.filter(({ element }) => !element.hidden);
      return { seats: taken.map(({ kind }) => kind.value), names: taken.map(({ name }) => (name.hidden ? "" : name.value)) };
    },
  };
}

/** @param {GameInfo} game */
function ruleFields({ house_rules: rules }) {
  const choices = rules.map((rule) => ({ rule, control: select(rule.values.map((value) => [value, value]), rule.default) }));
  return {
    element: rules.length > 0 && h("fieldset", {}, h("legend", {}, "House rules"),
      choices.map(({ rule, control }) => field(rule.label, control, rule.about))),
    read() {
      const changed = choices.filter(({ rule, control }) => control.value !== rule.default);
      return { rules: Object.fromEntries(changed.map(({ rule, control }) => [rule.key, control.value])) };
    },
  };
}

/** @param {GameInfo} game */
function dealFields(game) {
  const number = h("input", { type: "text", inputmode: "numeric", pattern: "\\s*[0-9]*\\s*", placeholder: "Random" });
  const winnable = toggle(false, (checked) => (number.disabled = checked));
  return {
    element: h("fieldset", {}, h("legend", {}, "Deal"),
      field("Deal number", number, "The same number always deals the same cards."),
      game.max_players === 1 && field("Winnable deal", winnable, "One that the hard bot has won without peeking.")),
    read: () => ({ deal: winnable.checked ? "winnable" : number.value.trim() || undefined }),
  };
}

/** @param {GameInfo} game */
export function openOptions(game) {
  const [seats, rules, deal] = [seatFields(game), ruleFields(game), dealFields(game)];
  const submit = h("button", { class: "button primary" }, "Deal");
  const start = attempt(async () => {
    const table = { game: game.id, ...seats.read(), ...rules.read(), ...deal.read() };
    changeSettings({ bot: table.seats.find((kind) => BOTS.some(([bot]) => bot === kind)) ?? settings.bot });
    submit.textContent = "Dealing…";
    await openTable(table).finally(() => (submit.textContent = "Deal"));
  });
  const form = h("form", {}, seats.element, rules.element, deal.element, h("div", { class: "actions" }, submit));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start();
  });
  openDialog(game.title, form);
}
