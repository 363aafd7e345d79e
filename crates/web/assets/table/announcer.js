// What a table says to a screen reader.
import { h } from "../lib/dom.js";
import { spoken } from "../lib/words.js";

const MAX_KEPT = 12;

export class Announcer {
  element = h("div", { class: "unseen", "aria-live": "polite" });

  /** @param {string} text */
  say(text) {
    this.element.append(h("p", {}, spoken(text)));
    if (this.element.childElementCount > MAX_KEPT)
      this.element.firstElementChild?.remove();
  }
}
