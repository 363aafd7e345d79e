// Tells a view's events one at a time, each with its scene, its words and its sound.
/** @import { Event as GameEvent, View } from "/protocol" */
/** @import { Table } from "./table.js" */
import { assign, button, fill } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { tempo } from "../lib/settings.js";
import { play } from "../sound.js";
import { keepingFocus } from "./keyboard.js";
import { hurry } from "./motion.js";
import { markNew } from "./tap-guard.js";

const PAUSES = { minor: 230, normal: 850, major: 1500, held: 1500 };
/** A player needs no time to read what they have just done. */
const OWN_MOVE_PAUSE = 380;
/** @type {Record<string, string>} */
const SOUNDS = {
  deal: "deal",
  draw: "deal",
  shuffle: "whoosh",
  reveal: "flip",
  attack: "whoosh",
  capture: "capture",
  fall: "fall",
  hit: "hit",
};

export class Narrator {
  /** Whether the player has asked to skip ahead. */
  skipping = false;
  /** Whether they have asked to skip all that is left of the game. */
  skippingAll = false;
  #holding = false;
  /** Rises when the table is cleared. */
  #run = 0;
  #resume = () => {};
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** Ends the wait for a held event, or else hurries through to the next one. */
  skip() {
    this.skipping = !this.#holding;
    // The rest of this event's effect is used up first, so that none of it plays over the next.
    if (tempo()) hurry().then(this.#resume);
    else this.#resume();
  }

  skipAll() {
    this.skippingAll = true;
    this.skip();
  }

  /** Stops telling an event, for a table that is being cleared. */
  abandon() {
    this.#run++;
    if (this.#table.playing) hurry();
    this.#resume();
  }

  /** @param {GameEvent} event @param {View} view */
  async tell(event, view) {
    const table = this.#table;
    const { skin, effects, dock } = table;
    const scene =
      event.scene ?? (event === view.events.at(-1) ? view.scene : null);
    if (this.skippingAll) return void table.emit("event", event);
    const isHeld = event.weight === "held" && scene !== null && table.holds;
    if (isHeld) this.skipping = false;
    const isWatched = () => !this.skipping && !document.hidden;
    const cause =
      scene && isWatched() && tempo() && effects.lead?.(event, scene);
    if (cause) {
      const run = this.#run;
      await this.#pause(0, cause);
      if (run !== this.#run) return;
    }
    const isPaced = scene !== null && isWatched();
    // A scene that nobody will see is not worth its layout.
    const isSeen = isHeld || (isPaced && tempo() > 0);
    if (scene && isSeen) table.draw(scene, isPaced);
    table.mark("concerned", event.focus ?? []);
    if (event.weight !== "minor") {
      table.announce(event.text);
      keepingFocus(table, () =>
        dock.show(event.text, isHeld && this.#continueButton()),
      );
    }
    const listeners = table.emit("event", event);
    if (isPaced)
      play(
        effects.sounds?.[event.kind] ??
          skin.sounds?.[event.kind] ??
          SOUNDS[event.kind] ??
          (event.weight === "minor" ? "" : "place"),
      );
    const shown =
      isPaced && isSeen
        ? [skin, effects].map((hooks) => hooks.effect?.(event))
        : [];
    const effect = shown.some(Boolean) ? Promise.all(shown) : undefined;
    const isOwn = event.weight === "normal" && event.seat === view.seat;
    const pause =
      (effects.pause?.(event) ??
        skin.pause?.(event) ??
        (isOwn ? OWN_MOVE_PAUSE : PAUSES[event.weight])) * tempo();
    if (isHeld) await this.#hold();
    else if (isPaced && (pause || effect)) await this.#pause(pause, effect);
    await Promise.all(listeners).catch(reportError);
  }

  #continueButton() {
    return assign(
      button(t("board-continue"), () => this.skip(), "primary"),
      { "data-continue": true },
    );
  }

  async #hold() {
    const [shown] = this.#table.dock.buttons.children;
    this.#holding = true;
    markNew(this.#table.element);
    await new Promise((done) => (this.#resume = () => done(undefined)));
    this.#holding = false;
    if (shown?.isConnected)
      keepingFocus(this.#table, () => fill(this.#table.dock.buttons));
  }

  /** @param {number} pause @param {Promise<unknown> | void} effect */
  #pause(pause, effect) {
    const natural = Promise.all([
      effect,
      pause && new Promise((done) => setTimeout(done, pause)),
    ]);
    return Promise.race([
      natural,
      new Promise((done) => (this.#resume = () => done(undefined))),
    ]);
  }
}
