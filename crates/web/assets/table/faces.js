// The faces of the court figures at a table. They react only to what everyone can see.
/** @import { GameInfo, LevelInfo, Scene, TableView } from "/protocol" */
/** @import { Mood } from "../ladder/portrait.js" */
import { portrait } from "../ladder/portrait.js";

/** In milliseconds. */
const REACTION = 2200;

/** @typedef {Pick<TableView, "names"> & Partial<Pick<TableView, "room" | "places" | "scene">>} Viewer */

/** The level that has a seat as its own. A record has no room, but no person there has a figure's name. @param {GameInfo} game @param {Viewer} viewer @param {number} seat @returns {LevelInfo | undefined} */
export function levelAt({ levels }, { room, names }, seat) {
  const held = room?.seats[seat - 1];
  return levels.find(({ bot, name }) =>
    held?.bot ? !held.person && held.bot === bot : name === names[seat - 1],
  );
}

export class Faces {
  /** @type {Map<number, { disc: HTMLElement, rest: Mood, timer: number }>} */
  #faces = new Map();
  /** @type {number[]} */
  #standings = [];

  /** @param {number} seat @param {string} figure */
  discOf(seat, figure) {
    const face = this.#faces.get(seat);
    if (face?.disc.dataset.figure === figure) return face.disc;
    const disc = portrait(figure);
    this.#faces.set(seat, { disc, rest: "calm", timer: 0 });
    return disc;
  }

  /** @param {number} seat @param {Mood} mood */
  react(seat, mood) {
    const face = this.#faces.get(seat);
    if (!face) return;
    clearTimeout(face.timer);
    face.disc.dataset.mood = mood;
    face.timer = window.setTimeout(() => {
      face.timer = 0;
      face.disc.dataset.mood = face.rest;
    }, REACTION);
  }

  /** @param {Scene} scene @param {Viewer} viewer @param {boolean} follows whether the scene comes of the last one */
  show(scene, viewer, follows) {
    const now = scene.players.map(({ standing }) => standing);
    const changes = now.map((each, at) => each - (this.#standings[at] ?? each));
    this.#standings = now;
    const places = scene === viewer.scene && viewer.places;
    for (const [seat, face] of this.#faces) {
      const own = changes[seat - 1] ?? 0;
      const others = changes.filter((_, at) => at !== seat - 1);
      face.rest = scene.turn === seat ? "thinking" : "calm";
      if (scene.players[seat - 1]?.out) face.rest = "lost";
      if (places) face.rest = places[seat - 1] === 1 ? "won" : "lost";
      if (places || !face.timer) face.disc.dataset.mood = face.rest;
      if (places || !follows) continue;
      if (own < 0) this.react(seat, "hurt");
      else if (Math.min(...others) < 0) this.react(seat, "pleased");
    }
  }

  clear() {
    this.#faces.clear();
    this.#standings = [];
  }
}
