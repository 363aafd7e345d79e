// The grid from which cards are tapped into the open field, and what can be done to the selected one.
/** @import { CardField, Cards } from "./cards.js" */
import { cardName } from "../cards/face.js";
import { assign, button, fill, h, setVariables } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { withSymbols } from "../lib/words.js";
import { EMPTY, UNKNOWN } from "./cards.js";
import { fieldName, refill } from "./form.js";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
const SUITS = ["S", "H", "C", "D"];
const JOKER = "JK";

/** @param {Cards} cards @param {string} card */
function key(cards, card) {
  const [face, suit] = [withSymbols(card), card.slice(-1)];
  // The suit is the last two code units, with its variation selector.
  const parts = card === JOKER ? [face] : [face.slice(0, -2), face.slice(-2)];
  const lying = cards.lastCopy(card);
  return h(
    "button",
    {
      type: "button",
      class: "pick",
      "data-card": card,
      "data-suit": suit,
      "data-used": Boolean(lying),
      "aria-pressed": String(lying?.field === cards.field),
      "aria-label":
        lying && lying.field !== cards.field
          ? t("setup-used", {
              name: cardName(card),
              field: fieldName(lying.field),
            })
          : cardName(card),
      onclick: () => cards.pick(card),
    },
    parts.map((part) => h("span", {}, part)),
  );
}

/** @param {Cards} cards @param {CardField} field */
function tools(cards, field) {
  const [{ input }, { selected }] = [field, cards];
  const marks = input.marks
    .filter(({ on }) => on.includes(selected?.face ?? ""))
    .map(({ word, label }) =>
      assign(
        button(label, () => cards.mark(word)),
        { "aria-pressed": String(selected?.marks.includes(word)) },
      ),
    );
  const isSlot = input.kind === "slots";
  return [
    input.pool.includes(JOKER) && key(cards, JOKER),
    isSlot && button(t("setup-empty"), () => cards.put(EMPTY)),
    isSlot &&
      input.unknown &&
      button(t("setup-unknown"), () => cards.put(UNKNOWN)),
    ...marks,
    !isSlot &&
      selected &&
      button(t("setup-remove"), () => cards.remove(field, cards.place)),
  ].filter((tool) => !!tool);
}

/** @param {Cards} cards */
export function picker(cards) {
  const [title, row, grid] = [
    h("h2"),
    h("div", { class: "picker-tools" }),
    h("div", { class: "picker-grid" }),
  ];
  const following = () =>
    cards.fields
      .slice(cards.fields.findIndex((each) => each === cards.field) + 1)
      .find(({ rare }) => !rare);
  const next = button(t("setup-next"), () => cards.select(following()));
  const done = button(t("setup-done"), () => cards.select(undefined));
  const element = h(
    "section",
    { class: "picker", "aria-label": t("setup-picker"), hidden: true },
    h("header", {}, title, next, done),
    row,
    grid,
  );

  function update() {
    const { field } = cards;
    element.hidden = !field;
    if (!field) return;
    const { pool } = field.input;
    const ranks = RANKS.filter((rank) =>
      SUITS.some((suit) => pool.includes(rank + suit)),
    );
    const keys = SUITS.flatMap((suit) =>
      ranks.map((rank) =>
        pool.includes(rank + suit) ? key(cards, rank + suit) : h("span"),
      ),
    );
    fill(title, fieldName(field));
    next.hidden = !following();
    refill(row, tools(cards, field));
    refill(setVariables(grid, { ranks: ranks.length }), keys);
  }
  return { element, update };
}
