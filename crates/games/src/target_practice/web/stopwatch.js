// The speed variant's time: the countdown, a pause while someone is away, and the rest after each move.
/** @import { TableView, View } from "/protocol" */
import { assign, fill, h, numeral, play, t } from "../../assets/skin-api.js";

/** Milliseconds that "Go!" stays up. */
const GO = 600;
/** A rest longer than this is spent collecting. */
const LONG_REST = 1000;

/** @param {number} milliseconds */
const sleep = (milliseconds) =>
  new Promise((done) => setTimeout(done, Math.ceil(milliseconds)));

export class Stopwatch {
  #call = h("p", { class: "call", role: "status" });
  #gauge = h("span", { class: "rest-gauge" });
  #rest = h("p", { class: "rest", hidden: true });
  element = h("div", { class: "stopwatch" }, this.#call, this.#rest);
  /** On this page's clock, when play begins and when the player may next move. Neither is ever before the server's. */
  #starts = 0;
  #ready = 0;
  /** The game time of the rest being shown. */
  #resting = 0;
  #timer = 0;

  get running() {
    return performance.now() >= this.#starts;
  }

  /** Milliseconds until the player may move. */
  get rest() {
    return Math.max(this.#ready - performance.now(), 0);
  }

  async rested() {
    while (this.rest > 0) await sleep(this.rest);
  }

  /** Only a live table's view has a stopwatch. @param {View | TableView} view */
  follow(view) {
    if (!("room" in view) || !view.room.stopwatch) return;
    const { running, elapsed, countdown } = view.room.stopwatch;
    const isPaused = !running && !countdown && !view.over;
    const ready = view.timing?.ready[(view.seat ?? 0) - 1] ?? 0;
    const resumes = performance.now() + countdown;
    this.#starts = isPaused ? Infinity : resumes;
    this.#ready = resumes + ready - elapsed;
    if (isPaused) this.#pause(view);
    else if (countdown) this.#countDown();
    else if (this.#call.dataset.kind === "pause") this.#say("");
    if (
      ready > elapsed &&
      ready !== this.#resting &&
      this.running &&
      !view.over
    )
      this.#showRest(ready);
  }

  /** @param {TableView} view */
  #pause({ names, room, decisions }) {
    const away = names.filter(
      (_, index) => !room.seats[index]?.bot && !room.seats[index]?.connected,
    );
    this.#say(
      decisions
        ? t("target-table-paused", { away })
        : t("target-table-get-ready", { away }),
      "pause",
    );
  }

  #countDown() {
    const left = this.#starts - performance.now();
    const text =
      left > 0 ? numeral(Math.ceil(left / 1000)) : t("target-table-go");
    if (text !== this.#call.textContent) play(left > 0 ? "tick" : "your-move");
    this.#say(text, left > 0 ? "count" : "go");
    this.#timer =
      left > 0
        ? window.setTimeout(() => this.#countDown(), (left % 1000) + 1)
        : window.setTimeout(() => this.#say(""), GO);
  }

  /** @param {string} text @param {string} [kind] */
  #say(text, kind) {
    clearTimeout(this.#timer);
    if (text !== this.#call.textContent) fill(this.#call, text);
    assign(this.#call, { "data-kind": kind });
  }

  /** The gauge tells the time, so it runs whatever the animation speed. @param {number} ready */
  async #showRest(ready) {
    this.#resting = ready;
    fill(
      this.#rest,
      this.rest > LONG_REST && t("target-table-collecting"),
      this.#gauge,
    ).hidden = false;
    this.#gauge.animate({ scale: ["0 1", "1 1"] }, this.rest);
    await this.rested();
    if (this.#resting === ready) this.#rest.hidden = true;
  }
}
