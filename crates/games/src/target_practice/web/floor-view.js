// The floor in perspective, with the cards that lie on it and fly over it. The camera glides to the targets under fire.
/** @import { Piece, Scene, Spot } from "/protocol" */
/** @import { Board } from "../../assets/skin-api.js" */
/** @import { Place } from "./camera.js" */
import {
  Emitter,
  animate,
  assign,
  cardBack,
  h,
  motion,
  reconcile,
  t,
} from "../../assets/skin-api.js";
import { Camera } from "./camera.js";
import {
  distanceOf,
  halfSpan,
  is,
  isSpeed,
  lying,
  middle,
  opponent,
  standing,
} from "./floor.js";
import { Ground } from "./ground.js";

const GLIDE = 650;
/** How far down the targets in view are: one's own, the opponent's on a wide and on an upright screen, and either's where nobody throws. */
const LEVELS = { own: 0.68, theirs: 0.4, upright: 0.47, still: 0.62 };

/** @typedef {{ moved: Camera }} Signals */

/** @extends {Emitter<Signals>} */
export class FloorView extends Emitter {
  #ground = new Ground();
  air = h("div", { class: "air", "aria-hidden": "true" });
  element = h("div", { class: "floor-view" }, this.#ground.element, this.air);
  camera = new Camera({ width: 1, height: 1, focus: 0, level: 0, halfSpan: 1 });
  /** Settles when the camera has arrived. @type {Promise<unknown>} */
  arrival = Promise.resolve();
  /** Cards still in the air and the targets that they will capture, which must not show it yet. @type {Set<string>} */
  pending = new Set();
  viewer = 1;
  /** @type {Map<string, { element: HTMLElement, place: Place }>} */
  #cards = new Map();
  /** Where the camera is and where it is going: 0 at the viewer's targets, and 1 at the opponent's. */
  #along = 1;
  /** @type {number | undefined} */
  #goal;
  #board;

  /** @param {Board} board */
  constructor(board) {
    super();
    this.#board = board;
    new ResizeObserver(() => this.#frame()).observe(this.element);
  }

  get distance() {
    return distanceOf(this.#board.scene);
  }

  /** Starts afresh from one seat's side. @param {number} viewer @param {HTMLElement[]} floors */
  seat(viewer, floors) {
    this.viewer = viewer;
    this.#goal = undefined;
    this.#cards.clear();
    reconcile(this.element, [this.#ground.element, ...floors, this.air]);
  }

  /** Where a spot on a seat's floor is for the viewer. @param {Spot} spot @param {number} owner @returns {Place} */
  place({ x, y, angle }, owner) {
    const beyond = y - (this.#board.scene ? middle(this.#board.scene) : 0);
    return owner === this.viewer
      ? { x: -x, depth: -beyond, angle }
      : { x, depth: this.distance + beyond, angle };
  }

  draw() {
    const { scene, zones } = this.#board;
    if (!scene) return;
    const before = this.#cards;
    this.#cards = new Map();
    for (const { id, role, seat, label } of scene.zones) {
      const floor = zones.get(id)?.element;
      if (role !== "floor" || !seat || !floor) continue;
      assign(floor, {
        "aria-label": t("target-table-floor", {
          label,
          count: standing(scene, seat).length,
        }),
      });
      reconcile(
        floor,
        lying(scene, seat).map((piece) =>
          this.#drawCard(piece, seat, before.get(piece.id)?.element),
        ),
      );
    }
    for (const [id, { element }] of before)
      if (!this.#cards.has(id)) this.#pickUp(element);
    this.#lookAt(this.#underFire(scene) === this.viewer ? 0 : 1);
  }

  /** @param {Piece & { at: Spot }} piece @param {number} owner @param {HTMLElement} [element] */
  #drawCard(
    piece,
    owner,
    element = h(
      "span",
      { class: "lying", role: "img", "data-id": piece.id },
      cardBack(),
    ),
  ) {
    const [isThrown, isPending] = [
      is(piece, "thrown"),
      this.pending.has(piece.id),
    ];
    this.#cards.set(piece.id, { element, place: this.place(piece.at, owner) });
    return assign(element, {
      "aria-label": is(piece, "captured")
        ? t("target-table-captured", { name: piece.name ?? "" })
        : piece.name,
      "data-deck": isThrown ? opponent(owner) : owner,
      "data-thrown": isThrown,
      "data-captured": is(piece, "captured") && !isPending,
      hidden: isThrown && isPending,
    });
  }

  /** @param {HTMLElement} element */
  async #pickUp(element) {
    this.air.append(assign(element, { "data-id": false }));
    await animate(
      element,
      { opacity: [1, 0], translate: ["0 0", "0 -24px"] },
      300,
    );
    element.remove();
  }

  /** @param {Scene} scene */
  #underFire(scene) {
    if (isSpeed(scene)) return opponent(this.viewer);
    const struck = [1, 2].find((seat) =>
      lying(scene, seat).some((piece) => is(piece, "thrown")),
    );
    return struck ?? opponent(scene.turn ?? this.viewer);
  }

  /** @param {number} goal */
  #lookAt(goal) {
    const [from, previous] = [this.#along, this.#goal];
    this.#goal = goal;
    if (previous === undefined || !motion() || document.hidden)
      this.#along = goal;
    else if (previous !== goal) this.arrival = this.#glide(from, goal);
    this.#frame();
  }

  /** @param {number} from @param {number} goal */
  async #glide(from, goal) {
    const [start, duration] = [performance.now(), GLIDE * motion()];
    while (this.#goal === goal && this.#along !== goal) {
      const share = Math.min((performance.now() - start) / duration, 1);
      this.#along =
        share < 1
          ? from + ((goal - from) * (1 - Math.cos(Math.PI * share))) / 2
          : goal;
      this.#frame();
      await new Promise(requestAnimationFrame);
    }
  }

  #frame() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!width || !height) return;
    const theirs = height > width ? LEVELS.upright : LEVELS.theirs;
    const level = this.element.closest("[data-still]")
      ? LEVELS.still
      : LEVELS.own + (theirs - LEVELS.own) * this.#along;
    const camera = (this.camera = new Camera({
      width,
      height,
      focus: this.#along * this.distance,
      level,
      halfSpan: halfSpan(this.#board.scene),
    }));
    this.#ground.draw(camera, this.distance);
    for (const { element, place } of this.#cards.values()) {
      // Those behind the camera stay in the page for a screen reader.
      element.style.transform =
        place.depth > camera.nearest + 1
          ? String(camera.lay(place))
          : "scale(0)";
    }
    this.emit("moved", camera);
  }
}
