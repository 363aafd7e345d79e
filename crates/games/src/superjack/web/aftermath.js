// An effect begins with its event's scene already drawn. This remembers the table as it was just before, and the event that left it so.
/** @import { Event as GameEvent, Piece } from "/protocol" */
/** @import { Table } from "../../assets/skin-api.js" */
import { anchorOf } from "../../assets/effects-api.js";

export class Aftermath {
  /** The event before the one being told. @type {GameEvent | undefined} */
  previous;
  /** @type {GameEvent | undefined} */
  #current;
  /** @type {Map<string, { piece: Piece, role: string, rect?: DOMRect }>} */
  #places = new Map();
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    table.on("event", (event) => this.turnTo(event));
    // The player's own move is the first event, and no effect comes before it.
    if (table.board.scene) this.note();
    table.on(
      "menu",
      (menu) => menu && requestAnimationFrame(() => this.note()),
    );
  }

  /** @param {GameEvent} event */
  turnTo(event) {
    if (event !== this.#current)
      [this.previous, this.#current] = [this.#current, event];
  }

  /** Notes where the cards in play lie. */
  note() {
    const table = this.#table;
    this.#places.clear();
    for (const { role, cards } of table.board.scene?.zones ?? [])
      if (["creatures", "gems", "spells"].includes(role))
        for (const piece of cards)
          this.#places.set(piece.id, {
            piece,
            role,
            rect: anchorOf(table, piece.id),
          });
  }

  /** @param {string} id */
  placeOf(id) {
    return this.#places.get(id);
  }

  /** @param {string} id */
  rectOf(id) {
    return this.#places.get(id)?.rect;
  }

  /** The spell that was next to be settled. */
  get spell() {
    const { zones = [] } = this.previous?.scene ?? {};
    return zones.find(({ role }) => role === "spells")?.cards.at(-1);
  }

  /** A seat's health. @param {string} id */
  orbOf(id) {
    return this.#table.board.locate(id)?.querySelector(".plate-standing");
  }

  /** @param {number | null | undefined} seat */
  rivalsOf(seat) {
    const { players = [] } = this.#table.board.scene ?? {};
    return players.flatMap((_, index) => (index + 1 === seat ? [] : index + 1));
  }
}
