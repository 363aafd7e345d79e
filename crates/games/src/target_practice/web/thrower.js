// Throwing: the card in hand, the keys and buttons that aim it, and its release.
/** @import { Menu } from "/protocol" */
/** @import { Table } from "../../assets/skin-api.js" */
/** @import { Launch } from "./flight.js" */
/** @import { FloorView } from "./floor-view.js" */
/** @import { Stopwatch } from "./stopwatch.js" */
import { assign, button, cardBack, fill, h, t } from "../../assets/skin-api.js";
import { throwAt } from "./floor.js";
import { watchGestures } from "./gestures.js";
import { AimMarker } from "./aim-marker.js";

/** Steps in x, y and angle, which Shift makes a third the size. @type {Record<string, [number, number, number]>} */
const NUDGES = {
  arrowleft: [-30, 0, 0],
  arrowright: [30, 0, 0],
  arrowup: [0, 42, 0],
  arrowdown: [0, -42, 0],
  q: [0, 0, 15],
  e: [0, 0, -15],
};
/** A throw made this many milliseconds too soon waits for the rest to end. */
const EAGER = 700;
const REMARK = 2200;

export class Thrower {
  hand = h(
    "button",
    {
      type: "button",
      class: "in-hand",
      "aria-description": t("target-table-keys"),
    },
    cardBack(),
  );
  /** How the latest throw left the hand, until its flight takes it. @type {Launch | undefined} */
  launch;
  #remark = h("p", { class: "remark", role: "status" });
  #throw = button(t("target-table-throw"), () => this.release(), "primary");
  #buttons = [
    button(t("target-table-rotate"), () => this.#nudge([0, 0, 45])),
    button(t("target-table-suggest"), () => this.#suggest()),
    this.#throw,
  ];
  #suggestions = 0;
  /** The throw that an analysis or a review last pointed out. @type {string | undefined} */
  #pointed;
  #remarkTimer = 0;
  #releasing = false;
  #table;
  #stopwatch;

  /** @param {Table} table @param {FloorView} floorView @param {Stopwatch} stopwatch */
  constructor(table, floorView, stopwatch) {
    this.#table = table;
    this.#stopwatch = stopwatch;
    this.aimMarker = new AimMarker(table.board, floorView);
    // As an application, it is given the arrow keys by a screen reader.
    const grip = h(
      "div",
      {
        class: "grip",
        role: "application",
        "aria-label": t("target-table-grip"),
      },
      this.hand,
    );
    this.element = h(
      "div",
      { class: "thrower" },
      this.aimMarker.element,
      this.#remark,
      grip,
    );
    watchGestures(this, floorView, this.element);
    this.hand.addEventListener(
      "click",
      (event) => event.detail === 0 && this.release(),
    );
    this.hand.addEventListener("focus", () => this.#instruct());
    for (const area of [this.element, table.dock.element])
      area.addEventListener("keydown", (event) => this.#press(event));
    table.element.addEventListener("pointed", (event) =>
      this.#point(/** @type {CustomEvent} */ (event).detail),
    );
  }

  /** The same aim again leaves the marker where the player has put it since. @param {import("/protocol").Spot | null} aim */
  #point(aim) {
    const move = aim ? throwAt(aim) : undefined;
    if (aim && move !== this.#pointed) this.aimMarker.set(aim);
    this.#pointed = move;
    this.element.toggleAttribute("data-pointed", Boolean(aim));
  }

  get inPlay() {
    return this.#table.chooser.menu !== null && this.#stopwatch.running;
  }

  /** The offer to collect cards, which is the only one when it is made. */
  get #collecting() {
    return this.#table.chooser.menu?.offers.find(
      ({ kind }) => kind === "collect",
    );
  }

  /** Puts its own buttons in place of the suggested aims. @param {Menu | null} menu */
  offer(menu) {
    const { buttons } = this.#table.dock;
    const collecting = this.#collecting;
    assign(this.hand, {
      "aria-label": collecting?.label ?? t("target-table-hand"),
      "aria-disabled": String(!menu),
      "data-empty": Boolean(collecting),
    });
    if (!menu) return;
    if (buttons.contains(document.activeElement))
      this.hand.focus({ preventScroll: true });
    const hinted = buttons.querySelector(".hinted");
    const hint = this.#table.suggestion?.inputs?.aim;
    if (hint) this.aimMarker.set(hint);
    assign(fill(this.#throw, collecting?.label ?? t("target-table-throw")), {
      "data-move": collecting?.move ?? "throw",
    });
    fill(buttons, !hint && hinted, collecting ? this.#throw : this.#buttons);
    if (!hinted) this.#instruct();
  }

  /** Throws at the aim, or with no card left, collects. @param {Launch} [launch] @param {string} [remark] */
  async release(launch, remark = "") {
    if (this.#releasing || !this.inPlay || this.#stopwatch.rest > EAGER) return;
    const move = this.#collecting?.move ?? throwAt(this.aimMarker.aim);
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
        this.hand.matches(":focus-visible")
          ? t("target-table-keys")
          : t("target-table-gestures"),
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
    const { x, y, angle } = this.aimMarker.aim;
    this.aimMarker.set({
      x: x + right * size,
      y: y + further * size,
      angle: angle + turn * size,
    });
    this.#table.announce(this.aimMarker.describe());
  }

  /** Moves the aim to the best of the server's suggestions, and from there to each of the others. */
  #suggest() {
    const offers = this.#table.chooser.menu?.offers ?? [];
    const isOnOne =
      offers[this.#suggestions]?.move === throwAt(this.aimMarker.aim);
    this.#suggestions = isOnOne ? (this.#suggestions + 1) % offers.length : 0;
    const offer = offers[this.#suggestions];
    if (!offer?.aim) return;
    this.aimMarker.set(offer.aim);
    // A page that asks for the best aim counts this as help.
    this.element.dispatchEvent(new Event("suggested", { bubbles: true }));
    const { label, preview = "" } = offer;
    this.#table.dock.say(preview);
    this.#table.announce(t("target-table-suggestion", { label, preview }));
  }
}
