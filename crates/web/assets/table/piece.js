// One card: a slot that layouts place, a button that glides, and a body that turns and lifts.
/** @import { Badge, Piece } from "/protocol" */
import { cardBack, cardFace, cardName } from "../cards/face.js";
import { assign, fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { cardChip, withCards, spoken } from "../lib/words.js";
import { badgeParts, markWords } from "./game-words.js";
import { animate } from "./motion.js";

/** The words around its text are apart, so that styles can hide them where room is short. @param {string} game @param {Badge} badge */
export function badgeElement(game, badge) {
  const parts = badgeParts(game, badge);
  const isDivisible = parts.includes(badge.text);
  return h(
    "span",
    { class: "badge", "data-kind": badge.kind },
    parts.flatMap((part) =>
      isDivisible && part !== badge.text
        ? h("span", { class: "badge-kind" }, part)
        : withCards(part),
    ),
  );
}

/** @param {{ badges?: Badge[] }} holder a scene, a player or a piece @param {string} kind */
export const badgeOf = ({ badges }, kind) =>
  badges?.find((badge) => badge.kind === kind);

/** Each is said once. @param {(string | null | undefined)[]} facts */
const inTurn = (facts) =>
  t("board-facts", { facts: [...new Set(facts)].filter(Boolean) });

/** @param {Piece} piece */
const faceName = ({ face }) => (face ? cardName(face) : t("board-face-down"));

/** @param {Piece} piece */
export const pieceName = (piece) => inTurn([piece.name, faceName(piece)]);

export class PieceView {
  art = h("span", { class: "piece-art" });
  badges = h("span", { class: "piece-badges" });
  body = h(
    "span",
    { class: "piece-body", "aria-hidden": "true" },
    this.art,
    this.badges,
  );
  element = h("button", { type: "button", class: "piece" }, this.body);
  /** The slots of the pieces that lie on this one. */
  attached = h("div", { class: "attached" });
  slot = h("div", { class: "slot" }, this.attached, this.element);
  #drawn = "";
  /** @type {string | null | undefined} */
  #face;
  #game;

  /** @param {string} game @param {Piece} piece */
  constructor(game, piece) {
    this.#game = game;
    this.piece = piece;
    this.element.dataset.id = piece.id;
  }

  /**
   * @param {Piece} piece
   * @param {{ zone: string, recalled?: string | null, links: string[] }} context
   * @returns {boolean} whether anything changed
   */
  update(piece, context) {
    const state = JSON.stringify([piece, context]);
    if (state === this.#drawn) return false;
    this.#drawn = state;
    this.piece = piece;
    const { marks = [], badges = [] } = piece;
    const { recalled, links } = context;
    const game = this.#game;
    const label = inTurn([
      piece.name,
      faceName(piece),
      recalled && t("board-recalled", { card: { card: recalled } }),
      ...marks.map((mark) => markWords(game, mark)),
      ...badges.map((badge) => badgeParts(game, badge).join("")),
      ...links,
    ]);
    assign(this.element, {
      "aria-label": spoken(label),
      "aria-description": piece.about && spoken(piece.about),
      "data-marks": marks.join(" "),
      "data-face": piece.face,
    });
    fill(
      this.badges,
      badges.map((badge) => badgeElement(game, badge)),
      recalled && h("span", { class: "recalled" }, cardChip(recalled)),
    );
    if (piece.face !== this.#face) this.#turn(piece.face);
    return true;
  }

  /** @param {string | null} face */
  #turn(face) {
    const old = this.art.firstElementChild;
    const art = face ? cardFace(face) : cardBack();
    this.#face = face;
    fill(this.art, art, old);
    if (!old) return;
    const [flat, edge] = [
      "perspective(600px) rotateY(0)",
      "perspective(600px) rotateY(90deg) scale(1.12)",
    ];
    animate(old, { transform: [flat, edge] }, 130, { easing: "ease-in" }).then(
      () => old.remove(),
    );
    animate(art, { transform: [edge, edge, flat] }, 260, { easing: "linear" });
  }
}
