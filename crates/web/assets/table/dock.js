// The strip beneath the felt: what has just happened, what to do next, and the buttons for it.
/** @import { Menu, Offer, View } from "/protocol" */
/** @import { Child } from "../lib/dom.js" */
import { assign, button, fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { withCards } from "../lib/words.js";
import { foldOverflow } from "./overflow.js";

export class Dock {
  recap = h("p", { class: "recap" });
  prompt = h("p", { class: "prompt", tabindex: -1 });
  note = h("p", { class: "note" });
  buttons = h("div", { class: "offers" });
  element = h(
    "div",
    { class: "dock", role: "group", "aria-label": t("board-next-step") },
    h("div", { class: "dock-words" }, this.recap, this.prompt, this.note),
    this.buttons,
  );

  constructor() {
    foldOverflow(this.buttons);
  }

  /** @param {string} text @param {(Child | Child[])[]} buttons */
  show(text, ...buttons) {
    fill(this.prompt, withCards(text));
    fill(this.buttons, ...buttons);
    this.say("");
  }

  /** Says who is to move, or how the game ended. @param {View | undefined} view */
  wait(view) {
    const names = view?.to_move.map((seat) => view.names[seat - 1]) ?? [];
    const toMove = names.length ? t("board-to-move", { names }) : "";
    this.show(view?.verdict ?? toMove);
  }

  /**
   * @param {Menu} menu
   * @param {Offer[]} offers those that need a button
   * @param {(offer: Offer) => unknown} take
   * @param {(() => void) | undefined} cancel
   */
  ask({ prompt }, offers, take, cancel) {
    const buttons = offers.map((offer) => {
      const preview = () =>
        offer.preview &&
        offer.preview !== prompt.total &&
        this.note.dataset.kind !== "hint" &&
        this.say(offer.preview);
      return assign(offerButton(offer, take), {
        onpointerenter: preview,
        onfocus: preview,
      });
    });
    this.show(
      prompt.text,
      buttons,
      cancel &&
        assign(button(t("general-cancel"), cancel), { "data-cancel": true }),
    );
    if (prompt.total)
      this.prompt.append(
        " ",
        h("span", { class: "total" }, withCards(prompt.total)),
      );
    this.say(
      offers.find(({ primary, preview }) => primary && preview !== prompt.total)
        ?.preview ?? "",
    );
  }

  /** @param {string} text @param {"preview" | "refusal" | "hint"} [kind] */
  say(text, kind = "preview") {
    fill(this.note, withCards(text)).dataset.kind = kind;
  }
}

/** @param {Offer} offer @param {(offer: Offer) => unknown} take */
export function offerButton(offer, take) {
  const element = button(
    [
      offer.warning &&
        h(
          "b",
          { class: "risk", role: "img", "aria-label": t("board-risky") },
          "!",
        ),
      h("span", {}, withCards(offer.label)),
    ],
    () => take(offer),
    offer.primary ? "primary" : "",
  );
  return assign(element, {
    "data-move": offer.move,
    "data-kind": offer.kind,
    "data-risky": Boolean(offer.warning),
  });
}
