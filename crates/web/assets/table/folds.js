// Parts of a layout that fold into a summary where room is short, and open on a tap.
import { assign, h } from "../lib/dom.js";

/** How much a fold deserves the room. Where not all fit, the lowest close first. */
export const NEED = {
  none: 0,
  spare: 1,
  usual: 2,
  /** The game cannot be followed or played without it. */
  essential: 3,
  /** The player has just opened it. */
  asked: 4,
  /** It does not fold at this size, and has no control. */
  fixed: 5,
};

/**
 * @typedef {object} Fold
 * @property {HTMLElement} control a button, which the skin fills with a summary
 * @property {HTMLElement} content
 * @property {() => number} need one of `NEED`, as the skin sees it
 * @property {boolean} [pinned] whether the player has left it open or shut, if either
 */

let made = 0;

export class Folds {
  /** @type {Fold[]} */
  #folds = [];
  /** The fold last tapped, whose state stands until the table changes. @type {Fold | undefined} */
  #tapped;
  #isMidMove = false;
  #layout;
  #changed;

  /** @param {HTMLElement} layout @param {() => void} changed */
  constructor(layout, changed) {
    this.#layout = layout;
    this.#changed = changed;
  }

  /** @param {HTMLElement} content @param {() => number} need @returns {HTMLElement} its control */
  add(content, need) {
    content.id ||= `fold-${++made}`;
    const control = h("button", {
      type: "button",
      class: "fold",
      "aria-controls": content.id,
    });
    /** @type {Fold} */
    const fold = { control, content, need };
    control.addEventListener("click", (event) => {
      // It is not a tap to skip ahead.
      event.stopPropagation();
      // Closing what they had opened only undoes that.
      if (content.hidden) fold.pinned = true;
      else fold.pinned = fold.pinned ? undefined : false;
      this.#tapped = fold;
      this.#changed();
    });
    this.#folds.push(fold);
    return control;
  }

  clear() {
    this.#folds = [];
  }

  /** The choices have changed, and decide again what is open. @param {boolean} isMidMove */
  release(isMidMove) {
    this.#isMidMove = isMidMove;
    this.#tapped = undefined;
  }

  /** The control that stands for an element while it is folded away. @param {Element} element */
  controlOf(element) {
    return this.#folds.find(
      ({ content }) => content.hidden && content.contains(element),
    )?.control;
  }

  /** Each fold's need, in the order that they were added. */
  needs() {
    const needs = this.#folds.map((fold) => this.#needOf(fold));
    if (!this.#isMidMove || this.#tapped) return needs;
    // If every way on with the move is in a fold, the likeliest of them opens.
    const holders = [...this.#layout.querySelectorAll(".lit")].map((lit) =>
      this.#folds.findIndex(({ content }) => content.contains(lit)),
    );
    const [best] = holders.sort((a, b) => (needs[b] ?? 0) - (needs[a] ?? 0));
    if (best !== undefined && !holders.includes(-1))
      needs[best] = Math.max(needs[best] ?? 0, NEED.essential);
    return needs;
  }

  /**
   * Opens those that are wanted, and then closes the least needed, and of those the last added, until the rest fit.
   * @param {(cards: "least" | "comfortable" | "ample") => boolean} fits
   */
  arrange(fits) {
    const [needs, focused] = [this.needs(), document.activeElement];
    const ranked = this.#folds
      .map((fold, index) => ({
        fold,
        need: needs[index] ?? 0,
        wasOpen: !fold.content.hidden,
      }))
      .reverse()
      .sort((a, b) => a.need - b.need);
    for (const { fold, need } of ranked) {
      fold.control.hidden = need === NEED.fixed;
      setOpen(fold, need > NEED.none);
    }
    for (const { fold, need, wasOpen } of ranked) {
      if (need >= NEED.asked) break;
      // It takes more room to open than to stay open, or it would flap with each line of the prompt.
      const spare = wasOpen ? "comfortable" : "ample";
      if (need > NEED.none && !fits(need >= NEED.usual ? "least" : spare))
        setOpen(fold, false);
    }
    if (focused) this.controlOf(focused)?.focus({ preventScroll: true });
  }

  /** Lights the control of each fold that holds something to play. */
  mark() {
    for (const { control, content } of this.#folds)
      assign(control, {
        "data-playable": content.querySelector(".lit") !== null,
      });
  }

  /** @param {Fold} fold */
  #needOf(fold) {
    const { content, pinned } = fold;
    const need = fold.need();
    if (need === NEED.fixed) return need;
    if (fold === this.#tapped) return pinned ? NEED.asked : NEED.none;
    const pointedOut = ".hinted, .spotlit";
    if (content.matches(pointedOut) || content.querySelector(pointedOut))
      return NEED.essential;
    if (pinned === undefined || need >= NEED.usual) return need;
    return pinned ? NEED.spare : NEED.none;
  }
}

/** @param {Fold} fold @param {boolean} isOpen */
function setOpen({ control, content }, isOpen) {
  content.hidden = !isOpen;
  assign(control, { "aria-expanded": String(isOpen) });
}
