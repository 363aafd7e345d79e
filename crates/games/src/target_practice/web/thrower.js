// The player's arm: the card in hand, the keys and buttons that aim it, and its release.
/** @import { Menu } from "/protocol" */
/** @import { Table } from "/assets/table/table.js" */
/** @import { Launch } from "./flight.js" */
/** @import { Range } from "./range.js" */
/** @import { Stopwatch } from "./stopwatch.js" */
import { cardBack } from "/assets/cards/face.js";
import { assign, button, fill, h } from "/assets/lib/dom.js";
import { aimOf, throwAt } from "./floor.js";
import { watchGestures } from "./gestures.js";
import { Sight } from "./sight.js";

/** Steps in x, y and angle, which Shift makes a third the size. @type {Record<string, [number, number, number]>} */
const NUDGES = {
  arrowleft: [-30, 0, 0],
  arrowright: [30, 0, 0],
  arrowup: [0, 42, 0],
  arrowdown: [0, -42, 0],
  q: [0, 0, 15],
  e: [0, 0, -15],
};
const KEYS =
  "Arrows aim, Q and E rotate the card, S suggests an aim, and Enter throws.";
const GESTURES =
  "Swipe the card up to throw; faster goes further. Or press a spot and let go.";
/** A throw made this many milliseconds too soon waits for the arm to be ready. */
const EAGER = 700;
const REMARK = 2200;

export class Thrower {
  hand = h(
    "button",
    { type: "button", class: "in-hand", "aria-description": KEYS },
    cardBack(),
  );
  /** How the latest throw left the hand, until its flight takes it. @type {Launch | undefined} */
  launch;
  #remark = h("p", { class: "remark", role: "status" });
  #throw = button("Throw", () => this.release(), "primary");
  #buttons = [
    button("Rotate", () => this.#nudge([0, 0, 45])),
    button("Suggest an aim", () => this.#suggest()),
    this.#throw,
  ];
  #suggestions = 0;
  #remarkTimer = 0;
  #releasing = false;
  #table;
  #stopwatch;

  /** @param {Table} table @param {Range} range @param {Stopwatch} stopwatch */
  constructor(table, range, stopwatch) {
    this.#table = table;
    this.#stopwatch = stopwatch;
    this.sight = new Sight(table.board, range);
    // As an application, it is given the arrow keys by a screen reader.
    const grip = h(
      "div",
      { class: "grip", role: "application", "aria-label": "Throwing" },
      this.hand,
    );
    this.element = h(
      "div",
      { class: "arm" },
      this.sight.element,
      this.#remark,
      grip,
    );
    watchGestures(this, range, this.element);
    this.hand.addEventListener(
      "click",
      (event) => event.detail === 0 && this.release(),
    );
    this.hand.addEventListener("focus", () => this.#instruct());
    for (const area of [this.element, table.dock.element])
      area.addEventListener("keydown", (event) => this.#press(event));
  }

  get inPlay() {
    return this.#table.chooser.menu !== null && this.#stopwatch.running;
  }

  /** The offer to collect cards, which is the only one when it is made. */
  get #collecting() {
    return this.#table.chooser.menu?.offers.find(({ move }) => !aimOf(move));
  }

  /** Puts its own buttons in place of the suggested aims. @param {Menu | null} menu */
  offer(menu) {
    const { buttons } = this.#table.dock;
    const collecting = this.#collecting;
    assign(this.hand, {
      "aria-label": collecting?.label ?? "Throw the card",
      "aria-disabled": String(!menu),
      "data-empty": Boolean(collecting),
    });
    if (!menu) return;
    if (buttons.contains(document.activeElement))
      this.hand.focus({ preventScroll: true });
    const hinted = buttons.querySelector(".hinted");
    const hint = aimOf(
      hinted?.getAttribute("data-hint") ??
        hinted?.getAttribute("data-move") ??
        "",
    );
    if (hint) this.sight.set(hint);
    assign(fill(this.#throw, collecting?.label ?? "Throw"), {
      "data-move": collecting?.move ?? "throw",
    });
    fill(buttons, !hint && hinted, collecting ? this.#throw : this.#buttons);
    if (!hinted) this.#instruct();
  }

  /** Throws at the aim, or with no card left, collects. @param {Launch} [launch] @param {string} [remark] */
  async release(launch, remark = "") {
    if (this.#releasing || !this.inPlay || this.#stopwatch.rest > EAGER) return;
    const move = this.#collecting?.move ?? throwAt(this.sight.aim);
    this.launch = launch;
    this.remark(this.#collecting ? "" : remark);
    this.#setReleasing(true);
    await this.#stopwatch.rested();
    if (this.inPlay) await this.#table.chooser.send(move);
    this.#setReleasing(false);
  }

  /** A passing word above the hand. @param {string} text */
  remark(text) {
    fill(this.#remark, text);
    clearTimeout(this.#remarkTimer);
    this.#remarkTimer = window.setTimeout(() => fill(this.#remark), REMARK);
  }

  /** @param {boolean} releasing */
  #setReleasing(releasing) {
    this.#releasing = releasing;
    this.element.toggleAttribute("data-released", releasing);
  }

  #instruct() {
    if (this.#table.chooser.menu && !this.#collecting)
      this.#table.dock.say(
        this.hand.matches(":focus-visible") ? KEYS : GESTURES,
      );
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const key = event.key.toLowerCase();
    const nudge = NUDGES[key];
    if (
      !this.#table.chooser.menu ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      !(nudge || key === "s")
    )
      return;
    event.preventDefault();
    this.hand.focus();
    if (nudge) this.#nudge(nudge, event.shiftKey ? 1 / 3 : 1);
    else this.#suggest();
  }

  /** @param {[number, number, number]} steps */
  #nudge([right, further, turn], size = 1) {
    const { x, y, angle } = this.sight.aim;
    this.sight.set({
      x: x + right * size,
      y: y + further * size,
      angle: angle + turn * size,
    });
    this.#table.announce(this.sight.describe());
  }

  /** Moves the aim to the best of the server's suggestions, and from there to each of the others. */
  #suggest() {
    const offers = this.#table.chooser.menu?.offers ?? [];
    const isOnOne = offers[this.#suggestions]?.move === throwAt(this.sight.aim);
    this.#suggestions = isOnOne ? (this.#suggestions + 1) % offers.length : 0;
    const offer = offers[this.#suggestions];
    const aim = offer && aimOf(offer.move);
    if (!aim) return;
    this.sight.set(aim);
    this.#table.dock.say(offer.preview ?? "");
    this.#table.announce(`${offer.label}. ${offer.preview ?? ""}`);
  }
}
