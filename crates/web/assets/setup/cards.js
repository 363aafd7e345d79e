// The cards of a draft's fields, and the one that is being worked on.
/** @import { Field, FieldInput } from "/protocol" */
/** @import { Draft } from "./draft.js" */
import { Emitter } from "../lib/emitter.js";

/** @typedef {Field & { input: Extract<FieldInput, { pool: string[] }> }} CardField */
/** @typedef {{ face: string, marks: string[] }} Item */

export const [EMPTY, UNKNOWN] = ["-", "?"];

/** @param {Field} field @returns {field is CardField} */
export const holdsCards = (field) => "pool" in field.input;

/** @param {string} face @returns {Item} */
const bare = (face) => ({ face, marks: [] });

/** @typedef {{ moved: undefined }} Signals */

/** @extends {Emitter<Signals>} */
export class Cards extends Emitter {
  /** The field that the grid fills. @type {CardField | undefined} */
  field;
  /** The place in it that is selected. A list grows after that place. */
  place = -1;

  /** @param {Draft} draft */
  constructor(draft) {
    super();
    this.draft = draft;
  }

  /** An address can say anything, and the rules refuse the words that are left out here. @param {CardField} field */
  of(field) {
    const { input } = field;
    /** @type {Item[]} */
    const items = [];
    for (const word of this.draft.get(field).split(" "))
      if (input.marks.some((mark) => mark.word === word))
        items.at(-1)?.marks.push(word);
      else if ([EMPTY, UNKNOWN, ...input.pool].includes(word))
        items.push(bare(word));
    return input.kind === "slots"
      ? input.spots.map((_, place) => items[place] ?? bare(EMPTY))
      : items;
  }

  /** @param {CardField} field @param {Item[]} items */
  #write(field, items) {
    const words = items.flatMap(({ face, marks }) => [face, ...marks]);
    this.draft.set(field, words.join(" "));
  }

  /** @param {CardField | undefined} field @param {number} [place] its first slot, or the end of its list */
  select(field, place) {
    const isList = field?.input.kind === "cards";
    this.field = field;
    this.place = place ?? (isList ? this.of(field).length - 1 : 0);
    this.emit("moved", undefined);
  }

  get selected() {
    return this.field && this.of(this.field)[this.place];
  }

  /** Those whose cards have faces to choose. */
  get fields() {
    const all = this.draft.fields.filter(holdsCards);
    return all.filter(({ input }) => input.pool.length);
  }

  /** Where a card lies, if its deck has no copy left. This field comes last. @param {string} card */
  lastCopy(card) {
    const { field: open } = this;
    const lying = this.fields
      .filter(({ input }) => input.deck === open?.input.deck)
      .sort((a, b) => Number(a === open) - Number(b === open))
      .flatMap((field) =>
        this.of(field).flatMap(({ face }, place) =>
          face === card ? [{ field, place }] : [],
        ),
      );
    const copies = open?.input.pool.filter((each) => each === card).length ?? 0;
    return lying.length < copies ? undefined : lying.at(-1);
  }

  /** A card that lies elsewhere is moved here, and one that is here already is taken back. @param {string} card */
  pick(card) {
    const { field, place } = this;
    const from = this.lastCopy(card);
    if (!field) return;
    if (from) this.remove(from.field, from.place);
    const isHere =
      from?.field === field &&
      (field.input.kind === "cards" || from.place === place);
    if (!isHere) this.put(card);
  }

  /** In the selected slot, or after the selected card. @param {string} face */
  put(face) {
    const { field, place } = this;
    if (!field) return;
    const items = this.of(field);
    if (field.input.kind === "cards") items.splice(place + 1, 0, bare(face));
    else items[place] = bare(face);
    this.#write(field, items);
    // A card that may need a mark stays selected.
    const stays = field.input.kind === "slots" && field.input.marks.length;
    this.select(field, stays ? place : Math.min(place + 1, items.length - 1));
  }

  /** A slot keeps a card face down, if it can. @param {CardField} field @param {number} place */
  remove(field, place) {
    const [{ input }, items] = [field, this.of(field)];
    if (input.kind === "slots")
      items[place] = bare(input.unknown ? UNKNOWN : EMPTY);
    else items.splice(place, 1);
    this.#write(field, items);
    if (field === this.field && input.kind === "cards") this.select(field);
  }

  /** Empties a slot, or gives an empty one a face-down card. @param {CardField} field @param {number} place */
  flip(field, place) {
    const items = this.of(field);
    if (items[place]?.face === EMPTY) return this.remove(field, place);
    items[place] = bare(EMPTY);
    this.#write(field, items);
  }

  /** Gives the selected card a mark, or takes it away. @param {string} mark */
  mark(mark) {
    const items = this.field ? this.of(this.field) : [];
    const item = items[this.place];
    if (!this.field || !item) return;
    const others = item.marks.filter((each) => each !== mark);
    item.marks = item.marks.includes(mark) ? others : [...others, mark];
    this.#write(this.field, items);
  }
}
