// One card of a duel: how it leaves its place, turns over and strikes, and how it goes home or falls.
/** @import { PieceView, Table } from "../../assets/skin-api.js" */
import {
  animate,
  badgeOf,
  cardBack,
  cardFace,
  centre,
  fade,
  h,
  motion,
  t,
} from "../../assets/skin-api.js";
import { crown } from "./crown.js";

/** When each part of the entrance ends, in milliseconds. */
export const BEATS = {
  travel: 380,
  turn: 660,
  windUp: 860,
  blow: 960,
  rest: 1300,
};
export const EXIT = 640;
const LINEAR = { easing: "linear" };

/** @param {number} degrees */
const turned = (degrees) => `perspective(700px) rotateY(${degrees}deg)`;

export class Duellist {
  #back = h("div", { class: "duel-back" }, cardBack());
  #place;
  #toward;
  #table;

  /** @param {Table} table @param {PieceView} place @param {"wins" | "loses" | "ties"} fate @param {1 | -1} toward the way to its foe */
  constructor(table, place, fate, toward) {
    const { piece } = place;
    const { board } = table;
    this.#table = table;
    this.#place = place;
    this.#toward = toward;
    this.seat = board.seatOf(piece.id) ?? 0;
    this.isCommander = Boolean(piece.marks?.includes("commander"));
    this.halves = Array.from({ length: fate === "loses" ? 2 : 1 }, () =>
      h("div", { class: "duel-half" }, cardFace(piece.face ?? ""), h("i")),
    );
    this.face = h("div", { class: "duel-face" }, this.halves);
    this.verdict = h(
      "div",
      { class: "duel-verdict" },
      fate === "wins" && h("b", {}, t("commander-table-wins")),
    );
    const stud = this.isCommander ? crown() : badgeOf(piece, "slot")?.text;
    this.card = h(
      "div",
      { class: "duel-card" },
      this.verdict,
      this.#back,
      this.face,
    );
    this.caption = h(
      "figcaption",
      {},
      h("span", { class: "duel-stud" }, stud),
      this.seat === board.viewer.seat
        ? t("general-you")
        : board.viewer.names[this.seat - 1],
    );
    this.element = h(
      "figure",
      { "data-seat": this.seat, "data-fate": fate },
      this.card,
      this.caption,
    );
    place.slot.classList.add("vacated");
  }

  /** The transform that lays the large card in its slot. */
  home() {
    const [rest, slot] = [this.element, this.#place.slot].map((each) =>
      each.getBoundingClientRect(),
    );
    if (!rest || !slot) return "none";
    const [from, to] = [centre(rest), centre(slot)];
    const turn = slot.width > slot.height ? 90 * -this.#toward : 0;
    const scale = Math.min(slot.width, slot.height) / rest.width;
    return `translate(${to.x - from.x}px, ${to.y - from.y}px) rotate(${turn}deg) scale(${scale})`;
  }

  /** @param {string} home */
  enter(home) {
    const { travel, turn, windUp, blow, rest } = BEATS;
    /** @param {number} time @param {number} reach in hundredths of a card @param {number} lean @param {string} easing */
    const pose = (time, reach, lean, easing, scale = 1) => ({
      transform: `translate(${reach * this.#toward}%, 0) rotate(${lean * this.#toward}deg) scale(${scale})`,
      offset: time / rest,
      easing,
    });
    const path = [
      { transform: home, easing: "cubic-bezier(.4,0,.2,1)" },
      pose(travel, -4, 0, "linear"),
      pose(turn, -4, 0, "ease-out"),
      pose(windUp, -16, -9, "cubic-bezier(.6,0,1,.6)", 1.06),
      pose(blow, 17, 8, "cubic-bezier(.2,1.4,.4,1)", 1.06),
      pose(rest, 0, 0, "linear"),
    ];
    animate(this.card, path, rest, LINEAR);
    this.#turn(this.#back, this.face, turn - travel, travel);
    const struck = { delay: blow };
    animate(this.caption, { opacity: [0, 1] }, 200, { delay: travel });
    animate(this.verdict, { opacity: [0, 1] }, 220, struck);
    for (const half of this.halves) {
      animate(half, [{ transform: "none", offset: 0 }], 320, struck);
      if (half.lastElementChild)
        animate(
          half.lastElementChild,
          [{ opacity: 0, offset: 0 }],
          300,
          struck,
        );
    }
  }

  /** @param {Element} from @param {Element} to @param {number} ms @param {number} delay */
  #turn(from, to, ms, delay) {
    /** @type {KeyframeAnimationOptions} */
    const options = { ...LINEAR, delay, fill: "both" };
    const offset = [0, 0.5, 0.5, 1];
    const [away, round] = [
      [0, 90, 90, 90],
      [-90, -90, -90, 0],
    ].map((angles) => angles.map(turned));
    animate(
      from,
      { transform: away, opacity: [1, 1, 0, 0], offset },
      ms,
      options,
    );
    animate(
      to,
      { transform: round, opacity: [0, 0, 1, 1], offset },
      ms,
      options,
    );
  }

  /** Whether the scene on the table still has it. */
  get survives() {
    return this.#table.board.pieces.has(this.#place.piece.id);
  }

  /** @param {string} home */
  async leave(home) {
    /** @type {KeyframeAnimationOptions} */
    const held = { fill: "both" };
    for (const words of [this.caption, this.verdict])
      animate(words, { opacity: [1, 0] }, 160, held);
    if (motion()) await (this.survives ? this.#goHome(home) : this.#fall());
    this.#place.slot.classList.remove("vacated");
  }

  /** @param {string} home */
  #goHome(home) {
    if (!this.#place.piece.face) this.#turn(this.face, this.#back, 260, 120);
    return animate(this.card, { transform: ["none", home] }, EXIT - 140, {
      delay: 140,
      easing: "cubic-bezier(.5,0,.2,1)",
      fill: "both",
    });
  }

  #fall() {
    const falling = this.halves.map((half, index) => {
      const side = index ? 1 : -1;
      const transform = `translate(${side * 26}%, ${70 + index * 20}%) rotate(${side * 28}deg) scale(.8)`;
      const frames = [
        { opacity: 1, offset: 0.6 },
        { transform, opacity: 0 },
      ];
      return animate(half, frames, 480, {
        easing: "cubic-bezier(.5,0,.9,.6)",
        fill: "both",
      });
    });
    return Promise.all(falling);
  }

  /** A glow where it has come to rest, which reduced motion keeps. */
  showPlace() {
    const glow = h("span", { class: "homecoming" });
    this.#place.slot.append(glow);
    fade(glow, { opacity: [1, 1, 0] }, 900).then(() => glow.remove());
  }
}
