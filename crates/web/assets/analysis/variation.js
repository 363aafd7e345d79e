// A table on which a person can try moves, from any point of a record.
/** @import { GameInfo, Variation, View } from "/protocol" */
/** @import { Table } from "../table/table.js" */
import { isUnfinished } from "../table/chooser.js";
import { createTable } from "../table/table.js";
import { viewOf } from "./api.js";
import { stopLine } from "./show-line.js";

/** @param {Variation} variation @param {string} move @returns {Variation} */
export const after = (variation, move) => ({
  ...variation,
  line: [...(variation.line ?? []), move],
});

/** A far hand is too small to play from, and a throw is aimed from the near end. Nothing else turns the table. @param {View} view */
function needsNearSide({ menu, scene }) {
  const inHand = scene.zones
    .filter(({ role }) => role === "hand")
    .flatMap(({ cards }) => cards.map(({ id }) => id));
  return menu?.offers.some(({ aim, tap }) => aim || inHand.includes(tap ?? ""));
}

export class VariationTable {
  /** The position on show. @type {Variation | undefined} */
  variation;
  /** What a whole move on the table leads to. It may throw a refusal, which the table shows. @type {(move: string) => Promise<unknown>} */
  onMove = (move) => this.play(move);
  /** Counts what has been asked for, so that a late answer is dropped. */
  #asked = 0;

  /** @param {HTMLElement} host with a height of its own @param {GameInfo} game */
  static async create(host, game) {
    return new VariationTable(await createTable(host, game, { holds: false }));
  }

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    table.onMove = async (move) => {
      if (!this.variation) return undefined;
      if (isUnfinished(move)) return viewOf(this.variation, move);
      return void (await this.onMove(move));
    };
  }

  /** Fetches a position and shows it. @param {Variation} variation @param {boolean} [isStep] whether to tell its last move */
  async open(variation, isStep = false) {
    const asked = ++this.#asked;
    const view = await viewOf(variation);
    if (asked === this.#asked) this.draw(variation, view, isStep);
    return view;
  }

  /** Makes a whole move, and tells it. @param {string} move */
  async play(move) {
    return this.variation && this.open(after(this.variation, move), true);
  }

  /** Shows a view that has been fetched already. @param {Variation} variation @param {View} view @param {boolean} isStep */
  draw(variation, view, isStep) {
    const { table } = this;
    const isAfresh = table.playing || this.variation?.seat !== variation.seat;
    this.#asked++;
    this.variation = variation;
    stopLine(table);
    if (isAfresh) table.clear();
    else table.chooser.cancel();
    if (needsNearSide(view)) table.board.near = view.to_move[0] ?? 1;
    table.show(view, { since: isStep && !isAfresh ? -1 : Infinity });
  }
}
