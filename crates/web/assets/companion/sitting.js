// The game on the table: what has been entered, which the browser keeps, and the screen that the rules make of it.
/** @import { AskCompanion, Screen } from "/protocol" */
/** @import { Rules } from "../lib/house-rules.js" */
import { api } from "../lib/api.js";
import { Emitter } from "../lib/emitter.js";
import { randomToken } from "../lib/random.js";
import { stored } from "../lib/storage.js";
import {
  dropResults,
  familyResults,
  pastGames,
  saveResults,
} from "./results.js";

/**
 * @typedef {object} StoredSitting A game with real cards.
 * @property {string} id
 * @property {string} series shared by the games that follow each other with Play again
 * @property {string[]} players
 * @property {Record<string, string>} rules
 * @property {number} [first] the seat that starts
 * @property {string} [deal]
 * @property {number} [day] whose daily deal it is
 * @property {string[]} entries
 * @property {boolean} [isGuided] whether the guide to setting up is open
 * @property {string} [step] the one that the guide has reached
 * @property {boolean} [isFlat] whether each player's part of the screen is turned to face them
 * @property {StoredSitting} [before] the game that Play again left, which Undo comes back to
 */

/** @typedef {Omit<StoredSitting, "id" | "series" | "entries"> & { series?: string }} Terms */

/** @typedef {{ changed: undefined }} Signals */

/** More than any suggestion looks at. */
const PAST_GAMES = 20;
const ID_LENGTH = 12;

/** @param {string} game @param {AskCompanion} body @returns {Promise<Screen>} */
const ask = (game, body) => api(`/games/${game}/companion`, { body });

/** @param {string} game @param {StoredSitting} saved */
const screenOf = (game, { players, rules, first, deal, day, entries }) =>
  ask(game, { players, rules, first, deal, day, entries });

/** House rules that would make these people's next game fairer, if there are any. @param {string} game @param {string[]} players @param {Rules} rules */
export async function suggestionFor(game, players, rules) {
  const past = pastGames(game, players).slice(-PAST_GAMES);
  if (!past.length) return null;
  return (await ask(game, { players, rules, past })).suggestion;
}

/** @extends {Emitter<Signals>} */
export class Sitting extends Emitter {
  /** @type {Promise<unknown>} */
  #latest = Promise.resolve();

  /** @param {string} game @param {StoredSitting} saved @param {Screen} screen */
  constructor(game, saved, screen) {
    super();
    this.game = game;
    this.saved = saved;
    this.screen = screen;
  }

  /** @param {string} game @param {StoredSitting} saved */
  static async resume(game, saved) {
    return new Sitting(game, saved, await screenOf(game, saved));
  }

  /** It takes the place of the game's last one, unless it is refused. @param {string} game @param {Terms} terms */
  static async begin(game, terms) {
    const id = randomToken().slice(0, ID_LENGTH);
    const sitting = await Sitting.resume(game, {
      series: id,
      ...terms,
      id,
      entries: [],
    });
    sitting.save({});
    return sitting;
  }

  /** @param {Partial<StoredSitting>} change */
  save(change) {
    this.saved = { ...this.saved, ...change };
    stored.sitting.of(this.game).set(this.saved);
    this.emit("changed", undefined);
  }

  /** @param {string} entry */
  enter = (entry) =>
    this.#inTurn(() => this.#take([...this.saved.entries, entry]));

  canUndo = () => Boolean(this.saved.entries.length || this.saved.before);

  undo = () =>
    this.#inTurn(async () => {
      const { entries, before, isFlat } = this.saved;
      if (entries.length || !before) return this.#take(entries.slice(0, -1));
      this.screen = await screenOf(this.game, before);
      this.saved = before;
      this.save({ isFlat });
    });

  /** One at a time and in order, however quick the taps. One that fails changes nothing. @param {() => Promise<void>} change */
  #inTurn(change) {
    const done = this.#latest.then(change);
    this.#latest = done.catch(() => {});
    return done;
  }

  /** @param {string[]} entries */
  async #take(entries) {
    const hadEnded = Boolean(this.screen.ending);
    this.screen = await screenOf(this.game, { ...this.saved, entries });
    if (hadEnded) dropResults(({ id }) => id === this.saved.id);
    this.#keepResult();
    this.save({ entries });
  }

  #keepResult() {
    if (!this.screen.ending) return;
    const { winner, points, start, end } = this.screen.ending;
    const { id, series } = this.saved;
    const players = this.saved.players.map((name, index) => ({
      name,
      start: start[index] ?? 0,
      end: end[index] ?? 0,
    }));
    const result = {
      id,
      series,
      game: this.game,
      at: Date.now(),
      players,
      winner,
      points,
    };
    saveResults([...familyResults(), result]);
  }
}
