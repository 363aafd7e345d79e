// Moves a table back and forth through a game.
/** @import { Replay, View } from "/protocol" */
/** @import { Session } from "../live/session.js" */
/** @import { Table } from "../table/table.js" */
import { reason } from "../lib/api.js";
import { fill } from "../lib/dom.js";
import { Emitter } from "../lib/emitter.js";
import { t } from "../lib/messages.js";
import { tempo } from "../lib/settings.js";

/** Between moves in play, on top of the time that the table takes to tell each. */
const BEAT = 450;
const LEAST_BEAT = 350;
const MAX_EVENTS_TOLD = 3;

/**
 * @typedef {object} Signals
 * @property {number} moved the place wanted, or the play state, has changed
 * @property {View} shown the table has caught up with it
 */

/** @extends {Emitter<Signals>} */
export class Viewer extends Emitter {
  /** How many moves have been made. */
  at = 0;
  length = 0;
  /** Whose cards are shown; null shows everyone's. @type {number | null} */
  seat = null;
  playing = false;
  /** The moves that stepping and play pass over, counted from 1. @type {Set<number>} */
  routine = new Set();
  /** @type {{ at: number, seat: number | null } | undefined} */
  #drawn;
  #fetching = false;
  #timer = 0;
  #session;
  #table;

  /** @param {Session} session @param {Table} table */
  constructor(session, table) {
    super();
    this.#session = session;
    this.#table = table;
    table.on("settled", (view) => this.#settled(view));
  }

  /** @param {number} at @param {number | null} seat */
  async open(at, seat) {
    this.seat = seat;
    const { decisions, view } = await this.#ask(at);
    this.length = decisions;
    this.at = Math.min(at, decisions);
    this.#draw(view, this.at, seat);
  }

  /** Stops any play, and goes to a move. @param {number} at */
  seek(at, seat = this.seat) {
    this.playing = false;
    this.seat = seat;
    this.#go(at);
  }

  /** The nearest place worth a look in one direction. @param {1 | -1} direction */
  beside(direction, from = this.at) {
    let at = from + direction;
    while (this.routine.has(at) && at < this.length) at += direction;
    return at;
  }

  togglePlay() {
    if (this.playing) return this.seek(this.at);
    this.playing = true;
    this.#go(this.at === this.length ? 0 : this.beside(1));
  }

  /** @param {number} at @returns {Promise<Replay>} */
  #ask(at) {
    return this.#session.ask(
      `/replay?at=${at}${this.seat ? `&seat=${this.seat}` : ""}`,
    );
  }

  /** One request at a time, always for the latest place, so that scrubbing builds no queue. @param {number} wanted */
  async #go(wanted) {
    clearTimeout(this.#timer);
    this.at = Math.max(0, Math.min(wanted, this.length));
    this.playing &&= this.at < this.length;
    this.emit("moved", this.at);
    if (this.#fetching) return;
    const { at, seat } = this;
    this.#fetching = true;
    try {
      this.#draw((await this.#ask(at)).view, at, seat);
    } catch (error) {
      this.playing = false;
      this.emit("moved", this.at);
      this.#table.refuse(reason(error));
    }
    this.#fetching = false;
    if (at !== this.at || seat !== this.seat) this.#go(this.at);
  }

  /** A single step forward is told; any other just arrives. @param {View} view @param {number} at @param {number | null} seat */
  #draw(view, at, seat) {
    const table = this.#table;
    const isSameSide = this.#drawn?.seat === seat;
    const isStep =
      isSameSide && this.beside(1, this.#drawn?.at) === at && !table.playing;
    if (table.playing || !isSameSide) table.clear();
    this.#drawn = { at, seat };
    table.show(view, { since: isStep ? -1 : Infinity });
  }

  /** @param {View} view */
  #settled(view) {
    const { dock } = this.#table;
    const told = view.events
      .filter(({ weight }) => weight !== "minor")
      .slice(-MAX_EVENTS_TOLD)
      .map(({ text }) => text);
    const words =
      view.verdict ??
      (t("sentences", { sentences: told }) ||
        view.events.at(-1)?.text ||
        t("replay-dealt"));
    fill(dock.recap);
    dock.show(words);
    this.#table.announce(words);
    if (this.#drawn?.at !== this.at) return;
    this.emit("shown", view);
    const beat = Math.max(LEAST_BEAT, BEAT * tempo());
    if (this.playing)
      this.#timer = window.setTimeout(() => this.#go(this.beside(1)), beat);
  }
}
