// What floats beside a card: its explanation, or the choice between its offers.
/** @import { Offer } from "/protocol" */
/** @import { Table } from "./table.js" */
import { fill, h, setVariables } from "../lib/dom.js";
import { withCards } from "../lib/words.js";
import { offerButton } from "./dock.js";

const MARGIN = 8;

/** Puts an element above its anchor, or below it where there is no room. @param {HTMLElement} element @param {Element} anchor */
function float(element, anchor) {
  const near = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = element;
  const left = Math.max(
    MARGIN,
    Math.min(near.left + (near.width - width) / 2, innerWidth - width - MARGIN),
  );
  const above = near.top - height - 2 * MARGIN;
  const top =
    above > MARGIN
      ? above
      : Math.min(near.bottom + MARGIN, innerHeight - height - MARGIN);
  setVariables(element, { left: `${left}px`, top: `${top}px` });
}

export class Tips {
  tip = h("div", { class: "tip", "aria-hidden": "true", hidden: true });
  choices = h("div", {
    class: "choices",
    popover: "auto",
    role: "group",
    "aria-label": "Choose what to do",
  });
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  get choosing() {
    return this.choices.matches(":popover-open");
  }

  /** Says what a piece is, and what a tap on it would do. @param {string} id */
  describe(id) {
    const { board, chooser } = this.#table;
    const [anchor, about] = [
      board.locate(id),
      board.pieces.get(id)?.piece.about,
    ];
    const offers = chooser.offersOn(id);
    this.tip.hidden = !anchor || (!about && !offers.length) || this.choosing;
    if (!anchor || this.tip.hidden) return;
    const effects = offers.map(({ label, preview, warning }) =>
      h(
        "p",
        {},
        h("b", {}, withCards(label)),
        preview && h("span", {}, withCards(preview)),
        warning && h("em", {}, withCards(warning)),
      ),
    );
    float(
      fill(
        this.tip,
        effects,
        about && h("p", { class: "about" }, withCards(about)),
      ),
      anchor,
    );
  }

  /** @param {string} id @param {Offer[]} offers */
  choose(id, offers) {
    const anchor = this.#table.board.locate(id);
    const buttons = offers.map((offer) => {
      const element = offerButton(offer, () => {
        this.close();
        this.#table.chooser.take(offer);
      });
      if (offer.preview)
        element.append(h("small", {}, withCards(offer.preview)));
      return element;
    });
    this.close();
    fill(this.choices, buttons).showPopover();
    if (anchor) float(this.choices, anchor);
    buttons[0]?.focus();
  }

  hideTip() {
    this.tip.hidden = true;
  }

  close() {
    this.hideTip();
    if (this.choosing) this.choices.hidePopover();
  }
}
