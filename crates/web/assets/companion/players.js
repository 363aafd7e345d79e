// Who is playing, and by which rules.
/** @import { GameInfo } from "/protocol" */
/** @import { StoredSitting, Terms } from "./sitting.js" */
import { ruleFields } from "../home/rule-fields.js";
import { attempt } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { field, select, toggle } from "../lib/forms.js";
import { t } from "../lib/messages.js";
import { today } from "../progress/days.js";
import {
  MAX_NAME_LENGTH,
  familyResults,
  nameKey,
  resultsOf,
  tally,
} from "./results.js";
import { openScores } from "./scores.js";
import { suggestionBox } from "./suggestion.js";

/** @param {GameInfo} game @param {string[]} usual */
function nameFields({ min_players: least, max_players: most }, usual) {
  const seats = Array.from({ length: most }, (_, index) => {
    const label = t("name-missing", { number: index + 1 });
    const input = h("input", {
      type: "text",
      value: usual[index],
      placeholder: label,
      maxlength: MAX_NAME_LENGTH,
      list: "known-names",
      autocomplete: "off",
      autocapitalize: "words",
    });
    return { label, input, row: field(label, input) };
  });
  const counts = seats.map((_, index) => String(index + 1)).slice(least - 1);
  const count = select(
    counts.map((each) => [each, each]),
    String(usual.length),
    showSeats,
  );
  const known = tally(familyResults()).map(({ name }) =>
    h("option", { value: name }),
  );

  function showSeats() {
    seats.forEach(
      ({ row }, index) => (row.hidden = index >= Number(count.value)),
    );
  }
  showSeats();
  return {
    element: h(
      "fieldset",
      { class: "names" },
      h("legend", {}, t("companion-who")),
      least < most && field(t("home-players"), count, t("companion-who.order")),
      seats.map(({ row }) => row),
      h("datalist", { id: "known-names" }, known),
    ),
    read: () =>
      seats
        .slice(0, Number(count.value))
        .map(({ input, label }) => input.value.trim() || label),
  };
}

/** Only a solitaire's deal can be laid out without showing anyone a rival's cards. @param {GameInfo} game */
function dealFields(game) {
  const number = h("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
  });
  const numbered = field(t("home-deal-number"), number);
  /** @type {[string, string][]} */
  const kinds = [
    ["shuffled", t("companion-deal.shuffled")],
    ["numbered", t("companion-deal.numbered")],
  ];
  if (game.has_daily) kinds.push(["daily", t("companion-deal.daily")]);
  const kind = select(
    kinds,
    "shuffled",
    (chosen) => (numbered.hidden = chosen !== "numbered"),
  );
  numbered.hidden = true;
  return {
    element: h(
      "div",
      { hidden: game.max_players > 1 },
      field(t("companion-deal"), kind),
      numbered,
    ),
    isShuffled: () => kind.value === "shuffled",
    read: () => ({
      deal: kind.value === "numbered" ? number.value.trim() : undefined,
      day: kind.value === "daily" ? today() : undefined,
    }),
  };
}

/**
 * @param {GameInfo} game
 * @param {StoredSitting | undefined} last this game's, which gives the usual answers
 * @param {(terms: Terms) => Promise<void>} begin
 * @param {(() => void) | undefined} goBack to the game on the table
 */
export function playersForm(game, last, begin, goBack) {
  const regulars = familyResults()
    .at(-1)
    ?.players.map(({ name }) => name);
  const names = nameFields(game, last?.players ?? regulars ?? []);
  const [rules, deal] = [ruleFields(game, last?.rules ?? {}), dealFields(game)];
  const guided = toggle(!last && !resultsOf(game.id).length);
  const guidance = field(t("companion-guided"), guided);
  const suggestion = suggestionBox(game.id, t("companion-accept"), (fair) => {
    rules.set(fair);
    update();
  });

  function update() {
    // A deal that is laid out by hand brings its own instructions.
    guidance.hidden = !deal.isShuffled();
    suggestion.update(names.read(), rules.read());
  }

  const start = attempt(async () => {
    const players = names.read();
    if (new Set(players.map(nameKey)).size < players.length)
      throw new Error(t("companion-same-names"));
    await begin({
      players,
      rules: rules.read(),
      ...deal.read(),
      isGuided: guided.checked && deal.isShuffled(),
      isFlat: last?.isFlat ?? matchMedia("(pointer: coarse)").matches,
    });
  });
  const form = h(
    "form",
    { class: "players-form", onchange: update },
    h(
      "header",
      {},
      h("img", {
        src: `/games/${game.id}/emblem.svg`,
        alt: "",
        width: 64,
        height: 64,
      }),
      h("h1", {}, game.title, h("small", {}, t("companion-title"))),
    ),
    names.element,
    suggestion.element,
    deal.element,
    guidance,
    rules.element,
    h(
      "div",
      { class: "actions" },
      goBack
        ? button(t("general-go-back"), goBack)
        : familyResults().length > 0 &&
            button(t("companion-scores"), () => openScores(game, update)),
      h("button", { class: "button primary" }, t("companion-start")),
    ),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start();
  });
  update();
  return form;
}
