// One zone: its cards in their layout, its hidden cards and its caption.
/** @import { Scene, Zone } from "/protocol" */
/** @import { PieceView } from "./piece.js" */
import { cardBack, cardFace } from "../cards/face.js";
import { openDialog } from "../lib/dialog.js";
import { assign, fill, h, reconcile, setVariables } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { zoneCaption } from "./game-words.js";
import { pieceName } from "./piece.js";

/** More backs than this tell the eye nothing that the count does not. */
const MAX_BACKS = { pile: 3, spread: 12 };

/** Puts back the zones that the server left out of a scene. @param {Scene | null} scene @param {number[] | undefined} places @param {Zone[]} known */
export function restoreZones(scene, places, known) {
  for (const place of places ?? [])
    scene?.zones.splice(place, 0, ...known.slice(place, place + 1));
}

export class ZoneView {
  cards = h("div", { class: "cards" });
  caption = h("div", { class: "zone-caption" });
  /** @type {HTMLElement[]} */
  #backs = [];
  /** Only ever grows, so that cards stay where they are when their neighbours go. */
  #bounds = {
    left: Infinity,
    right: -Infinity,
    near: Infinity,
    far: -Infinity,
  };
  #browse = h("button", {
    type: "button",
    class: "count browse",
    onclick: () => this.#showAll(),
  });
  #game;

  /** @param {string} game @param {Zone} zone */
  constructor(game, zone) {
    this.#game = game;
    this.zone = zone;
    const names = {
      "data-zone": zone.id,
      "data-role": zone.role,
      "data-layout": zone.layout,
      "data-seat": zone.seat,
    };
    this.element = h(
      "div",
      { class: "zone", role: "group", ...names },
      this.cards,
      this.caption,
    );
  }

  /** @param {Zone} zone @param {PieceView[]} pieces those that lie in it, and not on another piece */
  update(zone, pieces) {
    this.zone = zone;
    const [count, isPile] = [
      zone.hidden + zone.cards.length,
      zone.layout === "pile",
    ];
    const backs = Math.min(
      zone.hidden,
      isPile ? MAX_BACKS.pile : MAX_BACKS.spread,
    );
    while (this.#backs.length < backs)
      this.#backs.push(h("div", { class: "slot back" }, cardBack()));
    const slots = pieces.map(({ slot }) => slot);
    const laid = [
      ...this.#backs.slice(0, backs),
      ...(isPile ? slots.reverse() : slots),
    ];
    reconcile(this.cards, laid);
    laid.forEach((slot, index) =>
      setVariables(slot, { index, depth: laid.length - 1 - index }),
    );
    pieces.forEach(({ slot }, index) => (slot.inert = isPile && index > 0));
    setVariables(this.element, {
      count: laid.length,
      gaps: Math.max(laid.length - 1, 0),
    });
    this.#place(pieces);

    assign(this.element, {
      "aria-label": t("board-zone", { zone: zone.label, count }),
      "data-empty": count === 0,
      "data-hidden": zone.hidden > 0 && !pieces.length,
    });
    assign(fill(this.#browse, count), {
      "aria-label": t("board-zone.browse", { zone: zone.label, count }),
    });
    const tally =
      isPile && pieces.length > 0
        ? this.#browse
        : h("span", { class: "count", "aria-hidden": "true" }, count);
    const name = h(
      "span",
      { class: "zone-name", "aria-hidden": "true" },
      zoneCaption(this.#game, zone),
    );
    reconcile(this.caption, isPile || zone.hidden > 0 ? [name, tally] : [name]);
  }

  /** @param {PieceView[]} pieces */
  #place(pieces) {
    const placed = pieces.flatMap(({ slot, piece }) =>
      piece.at ? [{ slot, ...piece.at }] : [],
    );
    if (!placed.length) return;
    const [xs, ys] = [placed.map(({ x }) => x), placed.map(({ y }) => y)];
    const { left, right, near, far } = (this.#bounds = {
      left: Math.min(this.#bounds.left, ...xs),
      right: Math.max(this.#bounds.right, ...xs),
      near: Math.min(this.#bounds.near, ...ys),
      far: Math.max(this.#bounds.far, ...ys),
    });
    setVariables(this.element, {
      "min-x": left,
      "min-y": near,
      "span-x": right - left,
      "span-y": far - near,
    });
    for (const { slot, x, y, angle } of placed)
      setVariables(slot, { x, y, angle });
  }

  #showAll() {
    const cards = this.zone.cards.map((piece) =>
      h(
        "li",
        {},
        h(
          "span",
          { role: "img", "aria-label": pieceName(piece) },
          piece.face ? cardFace(piece.face) : cardBack(),
        ),
      ),
    );
    openDialog(
      this.zone.label,
      h("p", {}, t("board-top-first")),
      h("ol", { class: "spread" }, cards),
    );
  }
}
