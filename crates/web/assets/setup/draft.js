// The position being set up: its values, which the address keeps, and what the rules make of them.
/** @import { Arranged, Field } from "/protocol" */
/** @import { Rules } from "../lib/house-rules.js" */
import { api } from "../lib/api.js";
import { Emitter } from "../lib/emitter.js";

/** @typedef {{ players?: number, seat: number, rules: Rules }} Terms */

const RULE = "rule.";
const DEALS = 1_000_000_000;
const ADDRESS_RETRY = 1000;

/**
 * @typedef {object} Signals
 * @property {undefined} changed a value has
 * @property {undefined} judged the answer, or the failure, is for the values as they stand
 */

/** @extends {Emitter<Signals>} */
export class Draft extends Emitter {
  /** Each with the name of its seat, if that has one. @type {(Field & { owner?: string })[]} */
  fields = [];
  /** By seat. They stay out of the address, which may be passed on. @type {string[]} */
  names = [];
  /** @type {Arranged | undefined} */
  answer;
  /** Why there is no answer. @type {unknown} */
  failure;
  /** @type {Promise<void> | undefined} */
  #asking;
  #isStale = false;
  #timer = 0;

  /** @param {string} game @param {string} fragment without its `#` */
  constructor(game, fragment) {
    super();
    const { players, seat, deal, sitting, ...rest } = Object.fromEntries(
      new URLSearchParams(fragment),
    );
    const rules = Object.entries(rest)
      .filter(([key]) => key.startsWith(RULE))
      .map(([key, value]) => [key.slice(RULE.length), value]);
    this.game = game;
    /** @type {Terms} */
    this.terms = {
      players: Number(players) || undefined,
      seat: Number(seat) || 1,
      rules: Object.fromEntries(rules),
    };
    /** The id of the game with real cards that it comes from, if any. */
    this.sitting = sitting;
    this.deal = deal ?? String(Math.floor(Math.random() * DEALS));
    /** Those that are not at their defaults, by key. @type {Record<string, string>} */
    this.values = rest;
  }

  /** Finds the fields for these terms, and keeps the values that still have one. @param {Terms} terms */
  async adopt(terms) {
    const { fields } = await this.#ask(terms, {});
    const kept = Object.entries(this.values).filter(([key]) =>
      fields.some((field) => field.key === key),
    );
    this.terms = terms;
    this.fields = fields.map((field) => ({
      ...field,
      owner: this.names[(field.seat ?? 0) - 1],
    }));
    this.values = Object.fromEntries(kept);
    await this.judge();
  }

  /** @param {Field} field */
  get = ({ key, default: usual }) => this.values[key] ?? usual;

  /** @param {Field} field @param {string} value */
  set(field, value) {
    if (value === field.default) delete this.values[field.key];
    else this.values[field.key] = value;
    this.keepAddress();
    this.emit("changed", undefined);
    this.judge();
  }

  /** All that makes this position, for an address. */
  fragment(values = this.values) {
    const { players, seat, rules } = this.terms;
    const details = new URLSearchParams({
      ...(players && { players: String(players) }),
      seat: String(seat),
      deal: this.deal,
      ...(this.sitting && { sitting: this.sitting }),
    });
    for (const [key, value] of Object.entries(rules))
      details.append(RULE + key, value);
    for (const [key, value] of Object.entries(values))
      details.append(key, value);
    return String(details);
  }

  keepAddress() {
    clearTimeout(this.#timer);
    const address = new URL(`#${this.fragment()}`, location.href);
    try {
      history.replaceState(history.state, "", address);
    } catch {
      // Safari refuses to change the address very often.
      this.#timer = window.setTimeout(() => this.keepAddress(), ADDRESS_RETRY);
    }
  }

  /** One request at a time, however quick the taps. */
  judge() {
    this.#isStale = true;
    return (this.#asking ??= this.#catchUp());
  }

  async #catchUp() {
    while (this.#isStale) {
      this.#isStale = false;
      this.failure = undefined;
      this.answer = await this.#ask(this.terms, this.values).catch(
        (error) => void (this.failure = error),
      );
    }
    this.#asking = undefined;
    this.emit("judged", undefined);
  }

  /** The record of the values as they stand, if they are possible. */
  async record() {
    await this.#asking;
    return this.answer?.record ? new Blob([this.answer.record]) : undefined;
  }

  /** @param {Terms} terms @param {Record<string, string>} values @returns {Promise<Arranged>} */
  #ask(terms, values) {
    const body = { ...terms, values, deal: this.deal };
    return api(`/games/${this.game}/position`, { body });
  }
}
