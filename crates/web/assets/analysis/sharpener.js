// Asks for a position's analysis again and again, each time with more effort, for as long as it is being looked at.
/** @import { Analysis, Variation } from "/protocol" */
import { Emitter } from "../lib/emitter.js";
import { analyse } from "./api.js";

/** By effort, how many milliseconds a position must stay before it is asked for. Stepping through a game costs little. */
const PAUSES = [120, 100, 600, 1500];
export const MAX_EFFORT = PAUSES.length - 1;
/** The hint's. No more is spent where there is nothing to choose. */
const QUICK_EFFORT = 1;
const MAX_KEPT = 500;

/** @typedef {{ analysis: Analysis, effort: number }} Answer */

/** One sharpener serves one record. @param {Variation} variation */
const keyOf = ({ at, line, seat }) => JSON.stringify([at, line, seat]);

/** @param {Answer} answer */
export const isFinal = ({ analysis, effort }) =>
  analysis.lost ||
  effort >= (analysis.options.length > 1 ? MAX_EFFORT : QUICK_EFFORT);

/** @typedef {{ answer: Answer, failed: unknown }} Signals Only ever about the position that is followed. */

/** @extends {Emitter<Signals>} */
export class Sharpener extends Emitter {
  /** @type {Map<string, Answer>} */
  #kept = new Map();
  /** @type {Variation | undefined} */
  #followed;
  #timer = 0;
  /** A request cannot be called back, so a deep one has a lane of its own and holds up no first look. */
  #busy = { quick: false, deep: false };

  constructor() {
    super();
    document.addEventListener("visibilitychange", () => this.#plan());
  }

  /** Tells at once what is known already. @param {Variation} [variation] none stops it */
  follow(variation) {
    this.#followed = variation;
    const known = variation && this.#kept.get(keyOf(variation));
    if (known) this.emit("answer", known);
    this.#plan();
  }

  #plan() {
    clearTimeout(this.#timer);
    const variation = this.#followed;
    if (!variation || document.hidden) return;
    const known = this.#kept.get(keyOf(variation));
    if (known && isFinal(known)) return;
    const effort = known ? known.effort + 1 : 0;
    const isFirst = !this.#kept.size;
    this.#timer = window.setTimeout(
      () => this.#ask(variation, effort),
      isFirst ? 0 : PAUSES[effort],
    );
  }

  /** @param {Variation} variation @param {number} effort */
  async #ask(variation, effort) {
    const lane = effort > QUICK_EFFORT ? "deep" : "quick";
    if (this.#busy[lane]) return;
    const key = keyOf(variation);
    const isFollowed = () => this.#followed && keyOf(this.#followed) === key;
    this.#busy[lane] = true;
    try {
      const answer = { analysis: await analyse(variation, effort), effort };
      if (this.#kept.size >= MAX_KEPT) this.#kept.clear();
      this.#kept.set(key, answer);
      if (isFollowed()) this.emit("answer", answer);
    } catch (error) {
      if (isFollowed()) {
        this.#followed = undefined;
        this.emit("failed", error);
      }
    }
    this.#busy[lane] = false;
    this.#plan();
  }
}
