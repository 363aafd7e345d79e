// The felt: draws any scene, keeping one element for each card, at the largest size that fits.
/** @import { GameInfo, Link, Piece, Player, Scene, Zone } from "/protocol" */
/** @import { Size } from "./fit.js" */
/** @import { Parts, Skin } from "./skin.js" */
import { assign, fill, h, reconcile, setVariables, svg } from "../lib/dom.js";
import { person } from "../lib/messages.js";
import { motion } from "../lib/settings.js";
import { stored } from "../lib/storage.js";
import { drawArrows } from "./arrows.js";
import { Faces, levelAt } from "./faces.js";
import { fit, noteSize, overflows } from "./fit.js";
import { Folds } from "./folds.js";
import { linkWords } from "./game-words.js";
import { prepareMotion } from "./motion.js";
import { PieceView, pieceName } from "./piece.js";
import { arrangeAnyScene } from "./plain-layout.js";
import { drawPlate, seatName } from "./plate.js";
import { markMoved } from "./tap-guard.js";
import { ZoneView } from "./zone.js";

export class Board {
  layout = h("div", { class: "layout" });
  flights = h("div", { class: "flights", "aria-hidden": "true" });
  arrows = svg("svg", { class: "arrows", "aria-hidden": "true" });
  element = h(
    "div",
    { class: "board" },
    this.layout,
    this.arrows,
    this.flights,
  );
  folds = new Folds(this.layout, () => this.fit());
  faces = new Faces();
  /** @type {Size} */
  size = "large";
  /** @type {Map<string, PieceView>} */
  pieces = new Map();
  /** @type {Map<string, ZoneView>} */
  zones = new Map();
  /** @type {Scene | undefined} */
  scene;
  /** @type {Skin} */
  skin = {};
  /** @type {{ seat: number | null, names: string[], unnamed?: number[], out?: (string | null)[] }} */
  viewer = { seat: null, names: [] };
  /** Whose side is nearest to a viewer who has no seat. */
  near = 1;
  /** Faces that the memory aid knows, by handle. @type {Map<string, string | null>} */
  recalled = new Map();
  /** @type {Map<number, HTMLElement>} */
  #plates = new Map();
  /** @type {Link[]} */
  #draftLinks = [];
  #structure = "";
  #fittedNeeds = "";
  #fittedSize = "";
  /** In pixels, or 0 before the first fit. */
  #cardWidth = 0;
  #isFitPutOff = false;
  #game;

  /** @param {GameInfo} game */
  constructor(game) {
    this.#game = game;
    // An observer also reports the size that it first finds, to which a first drawing has just been fitted.
    const resized = () => this.#size() !== this.#fittedSize && this.fit();
    new ResizeObserver(resized).observe(this.element, { box: "border-box" });
  }

  /** A piece, a seat's plate or a zone. @param {string} id @returns {HTMLElement | null} */
  locate(id) {
    return (
      this.layout.querySelector(`[data-id="${CSS.escape(id)}"]`) ??
      this.zones.get(id)?.element ??
      null
    );
  }

  /** The seat that a handle stands for, or in whose zone its piece lies. @param {string} id */
  seatOf(id) {
    const zone = this.scene?.zones.find(({ cards }) =>
      cards.some((piece) => piece.id === id),
    );
    return zone
      ? zone.seat
      : [...this.#plates].find(([, plate]) => plate.dataset.id === id)?.[0];
  }

  /** Where an element is, or else the control or zone that stands for it. @param {Element} element @returns {DOMRect} */
  rectOf(element) {
    if (element.getClientRects().length || !element.parentElement)
      return element.getBoundingClientRect();
    return this.rectOf(this.folds.controlOf(element) ?? element.parentElement);
  }

  /** Where a zone's hidden cards lie. @param {string} id */
  hiddenRect(id) {
    const cards = this.zones.get(id)?.cards ?? this.layout;
    return this.rectOf(cards.lastElementChild ?? cards);
  }

  /** @param {Scene} scene @param {boolean} moving whether cards travel from where they were */
  draw(scene, moving) {
    const move =
      moving && motion() && this.scene
        ? prepareMotion(this, this.scene)
        : undefined;
    this.scene = scene;
    const rearranged = this.#arrange(scene);
    const present = new Set(
      scene.zones.flatMap((zone) => zone.cards.map(({ id }) => id)),
    );
    for (const id of this.pieces.keys())
      if (!present.has(id)) this.pieces.delete(id);
    for (const zone of scene.zones)
      if (!this.skin.owns?.includes(zone.role)) this.#drawZone(zone, scene);
    scene.players.forEach((player, index) =>
      this.#drawPlate(player, index + 1, scene),
    );
    this.faces.show(scene, this.viewer, moving);
    this.skin.drawn?.(scene);
    if (rearranged) this.fit();
    else this.refit();
    this.showLinks([]);
    move?.(scene);
  }

  /** Takes every card off the table, and out of the page. */
  clear() {
    this.scene = undefined;
    this.#structure = "";
    for (const held of [this.pieces, this.zones, this.recalled, this.folds])
      held.clear();
    this.faces.clear();
    for (const layer of [this.layout, this.flights, this.arrows]) fill(layer);
  }

  /** Draws the scene's arrows, and those of a half-built move. @param {Link[]} links */
  showLinks(links) {
    this.#draftLinks = links;
    drawArrows(this.arrows, [...(this.scene?.links ?? []), ...links], (id) => {
      // A slot stays still while its piece glides to it.
      const found = this.locate(id);
      return found && this.rectOf(found.closest(".slot") ?? found);
    });
  }

  #size() {
    return `${this.element.offsetWidth} ${this.element.offsetHeight}`;
  }

  fit() {
    if (this.#isFitPutOff) return;
    if (!this.scene) return void noteSize(this);
    const opening = stored.openingCardWidth.of(this.#game.id);
    const width = fit(this, this.#cardWidth || opening.get());
    if (!this.#cardWidth) opening.set(width);
    this.#cardWidth = width;
    this.#fittedSize = this.#size();
    this.#fittedNeeds = this.folds.needs().join();
    this.showLinks(this.#draftLinks);
    markMoved(this.layout.querySelectorAll(".slot, .plate, .fold"));
  }

  /** The prompt takes room from the board, so an empty board is fitted only once it has both. @param {() => void} changes */
  fitFirstSceneAfter(changes) {
    if (this.scene) return changes();
    this.#isFitPutOff = true;
    try {
      changes();
    } finally {
      this.#isFitPutOff = false;
    }
    this.fit();
  }

  /** Fits again only if it must, so that cards do not change size at every step. */
  refit() {
    this.folds.mark();
    if (this.#isFitPutOff) return;
    if (overflows(this) || this.folds.needs().join() !== this.#fittedNeeds)
      this.fit();
    else markMoved(this.layout.querySelectorAll(".slot, .plate, .fold"));
  }

  /** @param {Scene} scene */
  #arrange(scene) {
    const [players, own] = [
      scene.players.length,
      this.viewer.seat ?? this.near,
    ];
    const structure = JSON.stringify([
      players,
      own,
      scene.zones.map(({ id }) => id),
    ]);
    if (structure === this.#structure) return false;
    this.#structure = structure;
    const seats = scene.players.map(
      (_, index) => ((own - 1 + index) % players) + 1,
    );
    this.zones = new Map(
      scene.zones.map((zone) => [zone.id, new ZoneView(this.#game.id, zone)]),
    );
    this.#plates = new Map(
      seats.map((seat) => [
        seat,
        h("button", {
          type: "button",
          class: "plate",
          "data-id": `seat-${seat}`,
          "data-seat": seat,
        }),
      ]),
    );
    /** @type {Parts} */
    const parts = {
      scene,
      seats,
      zone: (id) => this.zones.get(id)?.element ?? h("div"),
      plate: (seat) => this.#plates.get(seat) ?? h("div"),
      fold: (content, need) => this.folds.add(content, need),
    };
    this.folds.clear();
    assign(this.layout, {
      "data-players": players,
      "data-generic": !this.skin.arrange,
    });
    fill(this.layout, this.skin.arrange?.(parts) ?? arrangeAnyScene(parts));
    return true;
  }

  /** @param {Zone} zone @param {Scene} scene */
  #drawZone(zone, scene) {
    const views = zone.cards.map((piece) =>
      this.#drawPiece(piece, zone, scene),
    );
    for (const host of views) {
      const carried = views.filter(({ piece }) => piece.on === host.piece.id);
      reconcile(
        host.attached,
        carried
          .map(({ slot }, index) => setVariables(slot, { layer: index + 1 }))
          .reverse(),
      );
      setVariables(host.slot, { carried: carried.length });
    }
    const loose = views.filter(
      ({ piece }) => !zone.cards.some(({ id }) => id === piece.on),
    );
    this.zones.get(zone.id)?.update(zone, loose);
  }

  /** @param {Piece} piece @param {Zone} zone @param {Scene} scene */
  #drawPiece(piece, zone, scene) {
    const view =
      this.pieces.get(piece.id) ?? new PieceView(this.#game.id, piece);
    this.pieces.set(piece.id, view);
    if (piece.on) view.slot.inert = false;
    const links = scene.links
      .filter(({ from }) => from === piece.id)
      .map(({ kind, to }) =>
        linkWords(
          this.#game.id,
          kind,
          pieceName(piece),
          this.#nameOf(to, scene),
        ),
      );
    const recalled = piece.face ? undefined : this.recalled.get(piece.id);
    if (view.update(piece, { zone: zone.id, recalled, links }))
      this.skin.decorate?.(view.body, piece, zone);
    return view;
  }

  /** @param {string} id @param {Scene} scene */
  #nameOf(id, scene) {
    const piece = scene.zones
      .flatMap((zone) => zone.cards)
      .find((each) => each.id === id);
    if (piece) return pieceName(piece);
    const seat = this.seatOf(id) ?? 0;
    return person(seatName(this.viewer, seat), seat === this.viewer.seat);
  }

  /** @param {Player} player @param {number} seat @param {Scene} scene */
  #drawPlate(player, seat, scene) {
    const plate = this.#plates.get(seat);
    if (!plate) return;
    const level = levelAt(this.#game, this.viewer, seat);
    drawPlate(plate, player, {
      portrait: level && this.faces.discOf(seat, level.figure),
      game: this.#game,
      name: seatName(this.viewer, seat),
      hasTurn: scene.turn === seat,
      hasRivals: scene.players.length > 1,
      whyOut: this.viewer.out?.[seat - 1],
    });
  }
}
