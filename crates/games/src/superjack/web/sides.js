// Each seat's part of the table, and which of its rows fold away where room is short.
/** @import { Scene, Zone } from "/protocol" */
/** @import { Board, Parts } from "../../assets/skin-api.js" */
import { NEED, assign, h, setVariables } from "../../assets/skin-api.js";
import { colourOf, summariseCreatures, summariseGems } from "./summaries.js";

/** A board this many pixels high has room to try every rival's gems. */
const TALL = 600;
/** As many as always fit. */
const GEMS_IN_A_ROW = 12;
const CARDS_IN_A_ROW = 14;

export class Side {
  #board;
  #creatures;
  #gems;
  #isRival;

  /** @param {Board} board @param {Parts} parts @param {number} seat @param {() => number[]} featured the rivals to show, the first most of all */
  constructor(board, { seats, zone, plate, fold }, seat, featured) {
    /** @param {string} role */
    const its = (role) => zone(`${role}-${seat}`);
    const isOwn = seat === seats[0];
    const isOneOfMany = !isOwn && seats.length > 2;
    this.seat = seat;
    this.#board = board;
    this.#isRival = !isOwn;
    this.#gems = fold(its("gems"), () => {
      if (board.size !== "small" && !isOneOfMany) return NEED.fixed;
      const isCramped = isOneOfMany && board.element.offsetHeight < TALL;
      return isCramped || its("gems").matches("[data-empty]")
        ? NEED.none
        : NEED.spare;
    });
    this.#creatures = fold(its("creatures"), () => {
      if (board.size !== "small") return NEED.fixed;
      const isEmpty = its("creatures").matches("[data-empty]");
      // The player's own are the last to give way, when a row that was asked for has no other room.
      if (isOwn && !isEmpty) return NEED.essential;
      if (!isOneOfMany) return NEED.fixed;
      if (isEmpty) return NEED.none;
      return (
        [NEED.essential, NEED.usual][featured().indexOf(seat)] ?? NEED.spare
      );
    });
    this.#gems.classList.add("gem-fold");
    this.#creatures.classList.add("creature-fold");
    this.element = h(
      "div",
      { class: `player ${isOwn ? "own" : "rival"}` },
      isOwn && its("hand"),
      plate(seat),
      this.#creatures,
      its("creatures"),
      this.#gems,
      its("gems"),
      h(
        "div",
        { class: "piles" },
        !isOwn && its("hand"),
        its("deck"),
        its("graveyard"),
      ),
    );
  }

  /** @param {Scene} scene */
  update({ zones, players }) {
    const [creatures, gems, hand] = ["creatures", "gems", "hand"].map((role) =>
      zones.find((zone) => zone.role === role && zone.seat === this.seat),
    );
    const player = players[this.seat - 1];
    if (!creatures || !gems || !player) return;
    summariseCreatures(this.#creatures, creatures);
    summariseGems(this.#gems, gems, player, this.#isRival ? hand : undefined);
    const row = this.#board.zones.get(creatures.id)?.element;
    const tucked = creatures.cards.filter(({ on }) => on).length;
    if (row) setVariables(row, { tucked });
    const all = gems.cards.length;
    const red = gems.cards.filter((gem) => colourOf(gem) === "red").length;
    this.#split(gems, all > GEMS_IN_A_ROW, Math.max(red, all - red));
    if (!hand || this.#isRival) return;
    const held = hand.cards.length;
    this.#split(hand, held > CARDS_IN_A_ROW, Math.ceil(held / 2));
  }

  /** Gives a zone two rows where it is narrow. @param {Zone} zone @param {boolean} isSplit @param {number} longer that row's length */
  #split({ id }, isSplit, longer) {
    const row = this.#board.zones.get(id)?.element;
    if (!row) return;
    assign(row, { "data-split": isSplit });
    setVariables(row, { "split-gaps": longer - 1 });
  }
}
