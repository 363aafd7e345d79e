// Moves a table back and forth through a game, and along a line that is tried from it.
/** @import { Variation, View } from "/protocol" */
/** @import { VariationTable } from "../analysis/variation.js" */
/** @import { Place } from "./place.js" */
import { viewOf } from "../analysis/api.js";
import { lastWords } from "../analysis/last-words.js";
import { reason } from "../lib/api.js";
import { toast } from "../lib/dialog.js";
import { button, fill } from "../lib/dom.js";
import { Emitter } from "../lib/emitter.js";
import { t } from "../lib/messages.js";
import { tempo } from "../lib/settings.js";

/** Between moves in play, on top of the time that the table takes to tell each. */
const BEAT = 450;
const LEAST_BEAT = 350;
/** Between the views of a slider that is being dragged, since each counts toward a server's limits. */
const SCRUB_PAUSE = 80;

/**
 * @typedef {object} Source
 * @property {string} record
 * @property {number} length how many moves it has
 * @property {string[]} names
 * @property {boolean} over whether it goes on to the game's end
 * @property {(at: number, seat: number | null) => Promise<View>} [watch] a cheaper way to a view that needs no menu
 */
/** @typedef {{ variation: Variation, view: View }} Position */

/**
 * @typedef {object} Signals
 * @property {number} moved the place wanted, or the play state, has changed
 * @property {Position} fetched its view has come, and is being told
 * @property {View} shown the table has caught up with it
 * @property {undefined} stuck its view could not be had
 */

/** @extends {Emitter<Signals>} */
export class Viewer extends Emitter {
  /** How many of the game's moves have been made. */
  at = 0;
  /** Whose cards are shown; null shows everyone's. @type {number | null} */
  seat = null;
  /** The moves that have been tried from there. @type {string[]} */
  line = [];
  /** How many of those have been made. */
  step = 0;
  /** Whether moves can be tried, and the best are wanted. */
  analysing = false;
  playing = false;
  /** The moves that stepping and play pass over, counted from 1. @type {Set<number>} */
  routine = new Set();
  /** What `#wanted` was for the view on the table. */
  #drawn = "";
  /** Settles when the latest place wanted has come, or has failed to. */
  arrival = Promise.resolve();
  #fetching = false;
  #timer = 0;
  #board;

  /** @param {Source} source @param {VariationTable} board */
  constructor(source, board) {
    super();
    this.source = source;
    this.length = source.length;
    this.#board = board;
    board.onMove = (move) => this.tryMove(move);
    board.table.on("settled", (view) => this.#settled(view));
  }

  /** The place wanted. @returns {Variation} */
  get variation() {
    return {
      record: this.source.record,
      at: this.at,
      line: this.line.slice(0, this.step),
      seat: this.seat ?? undefined,
    };
  }

  get #offersMoves() {
    return this.analysing && !this.playing;
  }

  get #wanted() {
    const { at, line, seat } = this.variation;
    return JSON.stringify([at, line, seat, this.#offersMoves]);
  }

  /** Whether the table has the place wanted. */
  get isCurrent() {
    return this.#drawn === this.#wanted;
  }

  /** A line that cannot be played is left out, with a word of why. @param {Place} place */
  async open({ at, seat, line, step, analysing }) {
    this.at = Math.min(at, this.length);
    this.seat = seat && Math.min(seat, this.source.names.length);
    [this.line, this.step] = [line, step];
    this.analysing = analysing || line.length > 0;
    const view = await this.#ask().catch((error) => {
      if (!line.length) throw error;
      toast(reason(error));
      [this.line, this.step] = [[], 0];
      return this.#ask();
    });
    this.emit("moved", this.at);
    this.#draw({ variation: this.variation, view }, this.#wanted);
  }

  /** Stops any play, leaves any line, and goes to a move of the game. @param {number} at */
  seek(at, seat = this.seat) {
    [this.playing, this.seat, this.line, this.step] = [false, seat, [], 0];
    this.#go(at);
  }

  /** The same place, as another seat knew it. @param {number | null} seat */
  seeAs(seat) {
    [this.playing, this.seat] = [false, seat];
    this.#go(this.at);
  }

  /** @param {boolean} analysing */
  setAnalysing(analysing) {
    this.analysing = analysing;
    this.seek(this.at);
  }

  /** One move on or back, along the line if there is one. @param {1 | -1} direction */
  advance(direction) {
    const step = this.step + direction;
    if (!this.line.length || step < 0) return this.seek(this.beside(direction));
    this.step = Math.min(step, this.line.length);
    this.#go(this.at);
  }

  /** Makes a move from the place on show, or throws its refusal. @param {string} move */
  async tryMove(move) {
    if (!this.isCurrent) return;
    const [from, line] = [this.#wanted, this.line.slice(0, this.step)];
    const variation = { ...this.variation, line: [...line, move] };
    const view = await viewOf(variation);
    if (from !== this.#wanted) return;
    // What was tried beyond here stands, if this is the way to it.
    if (this.line[this.step] !== move) this.line = variation.line;
    this.step++;
    this.emit("moved", this.at);
    this.#draw({ variation, view }, this.#wanted);
  }

  /** The nearest place worth a look in one direction. @param {1 | -1} direction */
  beside(direction, from = this.at) {
    let at = from + direction;
    while (this.routine.has(at) && at < this.length) at += direction;
    return at;
  }

  togglePlay() {
    if (this.playing) return this.seek(this.at);
    [this.playing, this.line, this.step] = [true, [], 0];
    this.#go(this.at === this.length ? 0 : this.beside(1));
  }

  async #ask() {
    if (this.#offersMoves) return viewOf(this.variation);
    const view = await (this.source.watch?.(this.at, this.seat) ??
      viewOf(this.variation));
    return { ...view, menu: null };
  }

  /** @param {number} at */
  #go(at) {
    clearTimeout(this.#timer);
    this.at = Math.max(0, Math.min(at, this.length));
    this.playing &&= this.at < this.length;
    this.emit("moved", this.at);
    if (!this.#fetching) this.arrival = this.#catchUp();
  }

  /** One request at a time, always for the latest place, so that scrubbing builds no queue. */
  async #catchUp() {
    this.#fetching = true;
    try {
      for (;;) {
        const [variation, wanted] = [this.variation, this.#wanted];
        this.#draw({ variation, view: await this.#ask() }, wanted);
        if (this.isCurrent) break;
        await new Promise((done) => setTimeout(done, SCRUB_PAUSE));
      }
    } catch (error) {
      this.#fail(error);
    }
    this.#fetching = false;
  }

  /** @param {unknown} error */
  #fail(error) {
    const { table } = this.#board;
    [this.playing, this.#drawn] = [false, ""];
    this.emit("moved", this.at);
    this.emit("stuck", undefined);
    table.clear();
    table.dock.show(
      "",
      button(t("general-retry"), () => this.#go(this.at)),
    );
    table.refuse(reason(error));
  }

  /** A single step forward is told; any other just arrives. @param {Position} position @param {string} wanted */
  #draw(position, wanted) {
    const { variation, view } = position;
    const { at, line = [] } = this.#board.variation ?? {};
    const step = variation.line?.length ?? 0;
    const isStep =
      at !== undefined &&
      (step
        ? variation.at === at && step === line.length + 1
        : !line.length && variation.at === this.beside(1, at));
    this.#drawn = wanted;
    this.#board.draw(variation, view, isStep);
    if (this.isCurrent) this.emit("fetched", position);
  }

  /** @param {View} view */
  #settled(view) {
    const { table } = this.#board;
    if (!view.menu) {
      const words = lastWords(view) || t("replay-dealt");
      fill(table.dock.recap);
      table.dock.show(words);
      table.announce(words);
    }
    if (!this.isCurrent) return;
    this.emit("shown", view);
    const beat = Math.max(LEAST_BEAT, BEAT * tempo());
    if (this.playing)
      this.#timer = window.setTimeout(() => this.#go(this.beside(1)), beat);
  }
}
