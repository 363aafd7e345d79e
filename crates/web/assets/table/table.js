// The card table. It shows views and offers their moves, and knows nothing of where they come from.
/** @import { Event as GameEvent, GameInfo, Menu, Piece, Scene, View } from "/protocol" */
/** @import { Step } from "./chooser.js" */
/** @import { Suggestion } from "./offers.js" */
/** @import { MakeSkin, Skin } from "./skin.js" */
import { assign, fill, h } from "../lib/dom.js";
import { Emitter } from "../lib/emitter.js";
import { t } from "../lib/messages.js";
import { withCards } from "../lib/words.js";
import { play } from "../sound.js";
import { Announcer } from "./announcer.js";
import { Board } from "./board.js";
import { Chooser } from "./chooser.js";
import { Dock } from "./dock.js";
import { dress } from "./dress.js";
import { keepingFocus, watchKeys } from "./keyboard.js";
import { Narrator } from "./narrator.js";
import { askInDock, markOffers } from "./offers.js";
import { badgeElement } from "./piece.js";
import { watchPointer } from "./pointer.js";
import { guardedSkin, loadSkin } from "./skin.js";
import { Tips } from "./tips.js";
import { restoreZones } from "./zone.js";

/**
 * @typedef {object} Options
 * @property {(move: string) => Promise<View | void>} [onMove] Sends a move, and throws its refusal. For a move that
 *   ends in ` ...` it returns the view with the next menu; after a whole move the owner calls `show`.
 * @property {boolean} [still] only the felt, as a picture
 * @property {boolean} [holds] whether held events wait for the player; they do unless this is false
 */

/**
 * Puts a table in `host`, which it fills; the host must have a height of its own.
 * @param {HTMLElement} host
 * @param {GameInfo} game
 * @param {Options} [options]
 */
export async function createTable(host, game, options = {}) {
  const table = new Table(game, await loadSkin(game.id), options);
  host.append(table.element);
  document.fonts.addEventListener("loadingdone", () => table.board.fit());
  if (!options.still) dress(table);
  return table;
}

/**
 * @typedef {object} Signals
 * @property {GameEvent} event each as it is told; a promise that a listener returns is awaited
 * @property {View} settled the latest view is on show
 * @property {Menu | null} menu the choices have changed
 */

/** @extends {Emitter<Signals>} */
export class Table extends Emitter {
  /** The latest view given, whose events may still be playing. @type {View | undefined} */
  view;
  playing = false;
  /** The hooks of the game's `effects.js`, once it has come. @type {Skin} */
  effects = {};
  /** @type {{ view: View, events: GameEvent[], draft?: Step[] }[]} */
  #queue = [];
  /** The view whose choices are on offer. @type {View | undefined} */
  #settled;
  /** @type {Suggestion | undefined} */
  suggestion;
  /** Rises when the table is cleared, which abandons whatever is being told. */
  #run = 0;
  #phase = h("div", { class: "phase" });
  #announcer = new Announcer();

  /** @param {GameInfo} game @param {MakeSkin} makeSkin @param {Options} options */
  constructor(
    game,
    makeSkin,
    { onMove = async () => {}, still = false, holds = true },
  ) {
    super();
    this.game = game;
    this.onMove = onMove;
    this.holds = holds;
    this.board = new Board(game);
    this.dock = new Dock();
    this.tips = new Tips(this);
    this.chooser = new Chooser(this);
    this.narrator = new Narrator(this);
    const goal = h(
      "p",
      { class: "goal", "data-label": t("board-goal") },
      game.goal,
    );
    this.status = h("div", { class: "status" }, goal, this.#phase);
    const { board, dock, status } = this;
    const parts = still
      ? [board.element]
      : [status, board.element, dock.element, this.#announcer.element];
    this.element = h(
      "div",
      { class: "table", "data-game": game.id, "data-still": still },
      parts,
      this.tips.tip,
      this.tips.choices,
    );
    this.skin = this.board.skin = guardedSkin(makeSkin, this, (plain) =>
      this.#changeSkin(plain),
    );
    watchPointer(this);
    watchKeys(this);
  }

  /**
   * Tells a view's new events, after any that are still waiting, and then offers its moves.
   * @param {View} view
   * @param {{ since?: number, draft?: Step[] }} [options] `since` is the last `seq` already seen: unless given, the
   *   previous view's, or with none this view's own. `draft` is a half-built move to take up again.
   */
  show(view, { since = this.view?.seq ?? view.seq, draft } = {}) {
    this.view = view;
    for (const { scene, unchanged } of view.events)
      restoreZones(scene, unchanged?.splice(0), view.scene.zones);
    assign(this.element, {
      "data-real-time": Boolean(view.timing) && !view.over,
    });
    this.skin.received?.(view);
    this.#queue.push({
      view,
      events: view.events.filter(({ seq }) => seq > since),
      draft,
    });
    if (!this.playing) this.#playQueue();
  }

  /** Shows a scene alone. @param {Scene} scene @param {number | null} [seat] whose side is nearest @param {string[]} [names] */
  picture(scene, seat = 1, names = []) {
    this.board.viewer = { seat, names };
    this.draw(scene, false);
    markOffers(this, null);
  }

  /** Empties the table and forgets its views, so that the next one starts afresh. */
  clear() {
    this.#run++;
    this.narrator.abandon();
    this.#queue = [];
    this.view = this.#settled = this.suggestion = undefined;
    this.tips.clear();
    this.#setPlaying(false);
    keepingFocus(this, () => this.board.clear());
    for (const words of [this.dock.recap, this.#phase, this.#announcer.element])
      fill(words);
    assign(this.element, { "data-stage": undefined });
    this.chooser.open(null);
  }

  skip() {
    this.narrator.skip();
  }

  /** Gives a class to these pieces, seats or zones alone. `spotlit` points them out. @param {string} name @param {string[]} ids */
  mark(name, ids) {
    const wanted = new Set(ids.map((id) => this.board.locate(id)));
    for (const element of this.board.layout.querySelectorAll(`.${name}`))
      if (!wanted.has(/** @type {HTMLElement} */ (element)))
        element.classList.remove(name);
    for (const element of wanted) element?.classList.add(name);
    // What is pointed out may be folded away.
    if (name === "spotlit" || name === "hinted") this.board.refit();
  }

  /** Does nothing for a person. @param {number} seat @param {import("../ladder/portrait.js").Mood} mood */
  react(seat, mood) {
    this.board.faces.react(seat, mood);
  }

  /** Lights the way to a move, until the decision is made. @param {Suggestion} suggestion */
  suggest(suggestion) {
    this.suggestion = suggestion;
    this.chooser.open(this.#settled?.menu ?? null);
    this.announce(t("board-hint", { reason: suggestion.reason }));
  }

  /** Labels face-down pieces with the faces that the player has seen. @param {Piece[]} known */
  recall(known) {
    this.board.recalled = new Map(known.map(({ id, face }) => [id, face]));
    if (!this.board.scene || this.playing) return;
    this.draw(this.board.scene, false);
    markOffers(this, this.chooser.menu);
  }

  /** @param {string} text */
  refuse(text) {
    play("refuse");
    this.dock.say(text, "refusal");
    this.announce(text);
  }

  /** Speaks to a screen reader. @param {string} text */
  announce(text) {
    this.#announcer.say(text);
  }

  /** @param {Scene} scene @param {boolean} moving */
  draw(scene, moving) {
    assign(this.element, { "data-stage": scene.stage });
    fill(
      this.#phase,
      h("span", { class: "phase-name" }, scene.phase),
      scene.badges.map((badge) => badgeElement(this.game.id, badge)),
    );
    keepingFocus(this, () => this.board.draw(scene, moving));
  }

  /** Brings the dock and the lights into line with the chooser's menu. */
  showChoices() {
    const { menu } = this.chooser;
    keepingFocus(this, () => {
      this.tips.close();
      this.board.folds.release(this.chooser.steps.length > 0);
      markOffers(this, menu);
      if (menu) askInDock(this, menu);
      else this.dock.wait(this.#settled);
    });
    this.element.toggleAttribute("data-choosing", menu !== null);
    this.skin.offered?.(menu);
    this.emit("menu", menu);
    // Once the dock has found its height.
    queueMicrotask(() => this.board.refit());
  }

  /** @param {Skin} skin */
  #changeSkin(skin) {
    const { scene } = this.board;
    this.skin = this.board.skin = skin;
    this.board.clear();
    if (scene) this.draw(scene, false);
    if (!this.playing) this.showChoices();
  }

  async #playQueue() {
    const run = this.#run;
    this.narrator.skipping = false;
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
      const { view, events, draft } = next;
      this.board.viewer = view;
      if (events.length && !this.playing) {
        this.#setPlaying(true);
        this.#settled = undefined;
        this.chooser.open(null);
      }
      for (const event of events) {
        // The view's own scene follows, so an event that cannot be told is no reason to stop.
        await this.narrator.tell(event, view).catch(reportError);
        if (run !== this.#run) return;
      }
      if (!this.#queue.length) return this.#settle(view, draft);
    }
  }

  /** @param {View} view @param {Step[]} [draft] */
  #settle(view, draft) {
    this.board.fitFirstSceneAfter(() => this.#present(view, draft));
    this.element.dataset.seq = String(view.seq);
    this.emit("settled", view);
  }

  /** Draws a view's own scene, and offers its moves. @param {View} view @param {Step[]} [draft] */
  #present(view, draft) {
    /** @param {View | undefined} each */
    const decision = (each) =>
      JSON.stringify([each?.seq, each?.seat, each?.menu, each?.names]);
    const isNew = decision(view) !== decision(this.#settled);
    this.#settled = view;
    this.#setPlaying(false);
    const isSkipped = this.narrator.skippingAll && !view.over && !view.menu;
    const hasChanged =
      JSON.stringify(view.scene) !== JSON.stringify(this.board.scene);
    if (!isSkipped && (hasChanged || isNew)) this.draw(view.scene, hasChanged);
    this.mark("concerned", []);
    const latest = view.events.findLast(({ weight }) => weight !== "minor");
    fill(
      this.dock.recap,
      latest && !view.over ? withCards(latest.recalled ?? latest.text) : [],
    );
    if (isNew) {
      this.suggestion = undefined;
      this.chooser.open(view.menu, draft);
    } else markOffers(this, this.chooser.menu);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.playing = playing;
    this.element.toggleAttribute("data-playing", playing);
  }
}
