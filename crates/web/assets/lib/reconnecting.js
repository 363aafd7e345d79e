// Says that the page is out of touch with its server, for as long as any request or socket is.
import { h } from "./dom.js";
import { t } from "./messages.js";
import { showOnTop, takeDown } from "./on-top.js";

/** A drop shorter than this is not worth a mention. */
export const GRACE = 1200;

const notice = h(
  "p",
  { class: "reconnecting", role: "status" },
  t("general-reconnecting"),
);
/** @type {Set<unknown>} */
const troubles = new Set();

/** One request's or socket's say in the notice. */
export class Trouble {
  /** @type {Set<number>} */
  #timers = new Set();

  /** Shows the notice after `delay`, unless it is over by then. @param {number} delay */
  showIn(delay) {
    this.#timers.add(window.setTimeout(() => this.#show(), delay));
  }

  #show() {
    troubles.add(this);
    showOnTop(notice);
  }

  end() {
    this.#timers.forEach(clearTimeout);
    this.#timers.clear();
    if (troubles.delete(this) && !troubles.size) takeDown(notice);
  }
}
