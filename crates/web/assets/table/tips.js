// What floats beside a card: its explanation, or the choice between its offers.
/** @import { Offer } from "/protocol" */
/** @import { Table } from "./table.js" */
import { cardFace } from "../cards/face.js";
import { fill, h, setVariables } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { withCards } from "../lib/words.js";
import { offerButton } from "./dock.js";
import { markNew } from "./tap-guard.js";
import { placeTip } from "./tip-place.js";

const MARGIN = 8;
/** A card narrower than this is shown large beside its explanation. */
const SMALL_CARD = 80;
/** What that picture is worth, in the costs of `placeTip`. */
const PICTURE = 4000;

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
    hidden: true,
    role: "group",
    "aria-label": t("board-choose"),
  });
  /** The piece whose offers are open. @type {HTMLElement | null} */
  #anchor = null;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    addEventListener("resize", () => this.close());
    // A tap elsewhere closes the choices, and does nothing else.
    document.addEventListener("pointerdown", ({ target }) => {
      this.hideTip();
      if (!this.choosing || !(target instanceof Node)) return;
      if (this.choices.contains(target)) return;
      this.close();
      markNew(table.element);
    });
  }

  get choosing() {
    return !this.choices.hidden;
  }

  /** Says what a piece is, and what a tap on it would do. @param {string} id */
  describe(id) {
    const { board, chooser } = this.#table;
    const anchor = board.locate(id);
    const { about, face } = board.pieces.get(id)?.piece ?? {};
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
    fill(
      this.tip,
      face && anchor.offsetWidth < SMALL_CARD && cardFace(face),
      h(
        "div",
        {},
        effects,
        about && h("p", { class: "about" }, withCards(about)),
      ),
    );
    if (this.#place(anchor)) return;
    this.hideTip();
    this.#table.dock.say(about ?? offers[0]?.label ?? "");
  }

  /** @param {Element} anchor @returns {boolean} whether there is room for the tip, whole or as a strip */
  #place(anchor) {
    /** @param {boolean} isSlim */
    const tried = (isSlim) => {
      this.tip.toggleAttribute("data-slim", isSlim);
      return placeTip(this.#table, this.tip, anchor);
    };
    const [slim, whole] = [tried(true), tried(false)];
    const isSlim = this.tip.toggleAttribute(
      "data-slim",
      slim.cost + PICTURE < whole.cost,
    );
    const { left, top, cost } = isSlim ? slim : whole;
    setVariables(this.tip, { left: `${left}px`, top: `${top}px` });
    return cost < Infinity;
  }

  /** @param {string} id @param {Offer[]} offers */
  choose(id, offers) {
    const anchor = (this.#anchor = this.#table.board.locate(id));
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
    fill(this.choices, buttons).hidden = false;
    markNew(this.choices);
    if (anchor) {
      float(this.choices, anchor);
      // A second tap would close them unseen.
      markNew(anchor);
    }
    buttons[0]?.focus();
  }

  hideTip() {
    this.tip.hidden = true;
  }

  close() {
    this.hideTip();
    if (this.choices.contains(document.activeElement))
      this.#anchor?.focus({ preventScroll: true });
    this.choices.hidden = true;
  }

  /** Closes them, and takes their words out of the page. */
  clear() {
    this.close();
    fill(this.tip);
    fill(this.choices);
  }
}
