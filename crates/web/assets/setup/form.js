// A draft's fields, grouped by seat.
/** @import { Field, FieldInput } from "/protocol" */
/** @import { CardField, Cards, Item } from "./cards.js" */
/** @import { Draft } from "./draft.js" */
import { cardName } from "../cards/face.js";
import { assign, fill, h, setVariables } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { withSymbols } from "../lib/words.js";
import { EMPTY, UNKNOWN, holdsCards } from "./cards.js";

/** @typedef {{ element: HTMLElement, update: () => void }} Control */

/** Draws some buttons again, and gives the focus back to the one in the same place. @param {HTMLElement} parent @param {HTMLElement[]} buttons */
export function refill(parent, buttons) {
  const focused = [...parent.children].findIndex(
    (child) => child === document.activeElement,
  );
  fill(parent, buttons);
  if (focused >= 0) (buttons[focused] ?? buttons.at(-1))?.focus();
}

/** @param {Field & { owner?: string }} field */
export function fieldName({ label, seat, owner }) {
  if (owner) return t("setup-field.named", { label, name: owner });
  return seat ? t("setup-field", { label, number: seat }) : label;
}

/** @param {string} face */
function faceName(face) {
  if (face === EMPTY) return t("setup-empty");
  return face === UNKNOWN ? t("setup-unknown") : cardName(face);
}

/** @param {Cards} cards @param {CardField} field @param {Item} item @param {number} place */
function piece(cards, field, { face, marks }, place) {
  const { input } = field;
  const labels = input.marks
    .filter(({ word }) => marks.includes(word))
    .map(({ label }) => label);
  const name = t("setup-card", { facts: [faceName(face), ...labels] });
  const isSelected = cards.field === field && cards.place === place;
  const isSlot = input.kind === "slots";
  const flips = isSlot && (isSelected || !input.pool.length);
  const element = h(
    "button",
    {
      type: "button",
      class: "placed",
      "data-face": face,
      "data-suit": face.slice(-1),
      "aria-label": isSlot
        ? t("setup-slot", { number: place + 1, name })
        : name,
      "aria-current": isSelected && "true",
      onclick: () =>
        flips ? cards.flip(field, place) : cards.select(field, place),
    },
    input.pool.includes(face) && withSymbols(face),
    labels.map((label) => h("small", {}, label)),
  );
  const [x = 0, y = 0] = isSlot ? (input.spots[place] ?? []) : [];
  return setVariables(element, { x: x + 1, y: y + 1 });
}

/** @param {Cards} cards @param {CardField} field @returns {Control} */
function cardsControl(cards, field) {
  const { kind } = field.input;
  const element = h("div", { class: `laid-${kind}` });
  const adder = () =>
    h("button", {
      type: "button",
      class: "add",
      "aria-label": t("setup-add", { field: fieldName(field) }),
      onclick: () => cards.select(field),
    });
  function update() {
    const pieces = cards
      .of(field)
      .map((item, place) => piece(cards, field, item, place));
    refill(element, kind === "cards" ? [...pieces, adder()] : pieces);
  }
  return { element, update };
}

/** @param {Draft} draft @param {Field} field @param {Extract<FieldInput, { kind: "number" }>} range @returns {Control} */
function numberControl(draft, field, { min, max }) {
  const name = fieldName(field);
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "text",
    inputmode: "numeric",
    "aria-label": name,
    onfocus: () => input.select(),
    oninput: () => input.value && draft.set(field, input.value),
    onblur: () => update(),
  });
  /** @param {number} by @param {string} label */
  const stepper = (by, label) =>
    h("button", {
      type: "button",
      class: "button step",
      "data-by": by,
      "aria-label": label,
      onclick() {
        const stepped = (Math.trunc(Number(draft.get(field))) || 0) + by;
        draft.set(field, String(Math.max(min, Math.min(stepped, max))));
        update();
      },
    });
  function update() {
    if (input.value !== draft.get(field)) input.value = draft.get(field);
  }
  const element = h(
    "div",
    { class: "stepper" },
    stepper(-1, t("setup-less", { field: name })),
    input,
    stepper(1, t("setup-more", { field: name })),
  );
  return { element, update };
}

/** An option that is a seat goes by its player's name. @param {Draft} draft @param {string} label */
const withName = ({ names }, label) =>
  names.find((_, at) => label === t("name-missing", { number: at + 1 })) ??
  label;

/** @param {Draft} draft @param {Field} field @param {Extract<FieldInput, { kind: "choice" }>} choice @returns {Control} */
function choiceControl(draft, field, { options }) {
  const radios = options.map(({ word }) =>
    h("input", {
      type: "radio",
      name: field.key,
      value: word,
      onchange: () => draft.set(field, word),
    }),
  );
  const labels = options.map(({ label }, at) =>
    h("label", {}, radios[at], withName(draft, label)),
  );
  function update() {
    for (const radio of radios)
      radio.checked = radio.value === draft.get(field);
  }
  return { element: h("div", { class: "presets" }, labels), update };
}

/** @param {Draft} draft @param {Cards} cards @param {Field} field @returns {Control | undefined} */
function controlOf(draft, cards, field) {
  const { input } = field;
  if (input.kind === "number") return numberControl(draft, field, input);
  if (input.kind === "choice") return choiceControl(draft, field, input);
  return holdsCards(field) ? cardsControl(cards, field) : undefined;
}

/** @param {Draft} draft @param {Cards} cards @param {Field} field @returns {Control} */
function row(draft, cards, field) {
  const control = controlOf(draft, cards, field);
  const { kind } = field.input;
  const element = h(
    "div",
    {
      class: "part",
      role: "group",
      "aria-label": fieldName(field),
      "data-key": field.key,
      "data-kind": kind,
      /** The whole row of a list is a target for a thumb. @param {MouseEvent} click */
      onclick({ target }) {
        const isOnButton =
          target instanceof Element && target.closest("button");
        if (kind === "cards" && holdsCards(field) && !isOnButton)
          cards.select(field);
      },
    },
    h("span", { class: "part-name" }, field.label),
    control?.element,
    field.note && h("small", {}, field.note),
  );
  function update() {
    assign(element, { "data-open": cards.field === field });
    control?.update();
  }
  return { element, update };
}

/** @param {Draft} draft @param {number | null} seat */
function heading({ terms, fields, names }, seat) {
  if (seat)
    return (
      names[seat - 1] ??
      t("setup-seat", { number: seat, own: seat === terms.seat })
    );
  return fields.some((field) => field.seat) && t("setup-shared");
}

/** @param {Draft} draft @param {Cards} cards @returns {Control} */
export function form(draft, cards) {
  /** @type {Control[]} */
  const rows = [];
  /** @param {Field} field */
  function draw(field) {
    const made = row(draft, cards, field);
    rows.push(made);
    return made.element;
  }
  const seats = new Set(draft.fields.map(({ seat }) => seat));
  const sections = [...seats].map((seat) => {
    const own = draft.fields.filter((field) => field.seat === seat);
    const [title, rare] = [heading(draft, seat), own.filter((it) => it.rare)];
    return h(
      "section",
      { class: "parts" },
      title && h("h2", {}, title),
      own.filter((field) => !field.rare).map(draw),
      rare.length > 0 &&
        h(
          "details",
          {
            class: "more-options",
            open: rare.some(({ key }) => key in draft.values),
          },
          h("summary", {}, t("setup-rare")),
          rare.map(draw),
        ),
    );
  });
  return {
    element: h("div", {}, sections),
    update: () => rows.forEach(({ update }) => update()),
  };
}
