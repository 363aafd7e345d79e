// A duel in the centre of the table. It stands whole without any animation, for as long as its event is held.
/** @import { Event as GameEvent } from "/protocol" */
/** @import { PieceView, Table } from "../../assets/skin-api.js" */
import { burst, buzz, layer, shake } from "../../assets/effects-api.js";
import { animate, h, motion, play, t } from "../../assets/skin-api.js";
import { BEATS, Duellist, EXIT } from "./duellist.js";

export class Duel {
  #banner = h("div", { class: "duel-banner" });
  #sign;
  #sides;
  #winner;
  #table;

  /** @param {Table} table @param {GameEvent} event @param {PieceView[]} places */
  constructor(table, { kind, seat }, places) {
    const { board } = table;
    const winner = kind === "tie" ? null : seat;
    // Each stands on the side that it comes from, and the viewer's on the left where that is even.
    const across = places.map(({ slot }) => {
      const { x, width, y } = (
        slot.closest(".army") ?? slot
      ).getBoundingClientRect();
      return x + width / 2 - y / 100;
    });
    const [first = 0, second = 0] = across;
    this.#table = table;
    this.#winner = winner;
    this.#sides = (first < second ? places : places.toReversed()).map(
      (place, index) => {
        const wins = board.seatOf(place.piece.id) === winner;
        const fate = wins ? "wins" : "loses";
        return new Duellist(
          table,
          place,
          winner ? fate : "ties",
          index ? -1 : 1,
        );
      },
    );
    this.#sign = h(
      "div",
      { class: "duel-sign" },
      !winner && h("b", {}, t("commander-table-tie")),
    );
    this.element = h(
      "div",
      { class: "duel", onclick: this.#hurry },
      this.#banner,
      this.#sides.map(({ element }) => element),
      this.#sign,
    );
    layer(table).append(this.element);
  }

  /** A tap on the way in must not also dismiss the cards, unseen. @param {Event} tap */
  #hurry = (tap) => {
    tap.stopPropagation();
    for (const part of [this.element, this.#table.dock.prompt])
      for (const each of part.getAnimations({ subtree: true })) each.finish();
  };

  async enter() {
    const [table, sides] = [this.#table, this.#sides];
    const homes = sides.map((side) => side.home());
    const middle = this.element.getBoundingClientRect();
    const isGrave = sides.some(({ isCommander }) => isCommander);
    const struck = { delay: BEATS.blow };
    this.element.toggleAttribute("data-entering", motion() > 0);
    sides.forEach((side, index) => side.enter(homes[index] ?? "none"));
    const unfurling = { opacity: [0, 1], transform: ["scaleY(.4)", "none"] };
    // Late, so that the cards are seen to leave their places.
    animate(this.#banner, unfurling, BEATS.travel, { delay: BEATS.travel / 2 });
    animate(this.#sign, { opacity: [0, 1], scale: [2, 1] }, 260, struck);
    // The words would give the result away.
    animate(table.dock.prompt, { opacity: [0, 1] }, 200, struck);
    const [turn, blow, rest] = [BEATS.travel, BEATS.blow, BEATS.rest].map(
      (ms) => animate(this.element, [], ms),
    );
    play(isGrave ? "drum" : "whoosh");
    await turn;
    play("flip");
    await blow;
    play("clash");
    buzz(isGrave ? "heavy" : "hit");
    burst(table, middle, { size: isGrave ? 1.6 : 1.2 });
    shake(this.element, isGrave ? 2 : 1);
    for (const { seat } of sides)
      table.react(seat, seat === this.#winner ? "pleased" : "worried");
    await rest;
    this.element.removeAttribute("data-entering");
  }

  /** Once the next scene is drawn: those that it still has go home, and the others fall. */
  async leave() {
    const homes = this.#sides.map((side) => side.home());
    const furling = { opacity: [1, 0] };
    for (const part of [this.#banner, this.#sign])
      animate(part, furling, EXIT / 2, { fill: "both" });
    await Promise.all(
      this.#sides.map((side, index) => side.leave(homes[index] ?? "none")),
    );
    this.element.remove();
    for (const side of this.#sides) if (side.survives) side.showPlace();
  }
}
