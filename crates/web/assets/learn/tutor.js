// Takes the learner through a chapter's steps on the real table. The server keeps nothing: each request has the moves so far.
/** @import { Chapter, LessonStep, Menu, View } from "/protocol" */
/** @import { Table } from "../table/table.js" */
import { ApiError, api, reason } from "../lib/api.js";
import { attempt } from "../lib/dialog.js";
import { assign, button, fill, h } from "../lib/dom.js";
import { Emitter } from "../lib/emitter.js";
import { t } from "../lib/messages.js";
import { withCards } from "../lib/words.js";
import { isUnfinished, offerToward } from "../table/chooser.js";
import { keepingFocus } from "../table/keyboard.js";

const NO_SUCH_CHAPTER = 404;
const REFUSED = 422;

/** A step's first menu, with the tutor's words as its prompt and only the asked-for button in gold. @param {Menu} menu @param {LessonStep} step */
function guided(menu, { accept }) {
  const [move = ""] = accept;
  const prompt = { ...menu.prompt, text: "" };
  if (move === "*") return { ...menu, prompt };
  const toward = offerToward(menu, move);
  const isByCard = menu.offers.some(
    ({ tap, kind }) => tap && kind && kind === toward?.kind,
  );
  const asked = isByCard ? undefined : toward;
  const offers = menu.offers.map((offer) => ({
    ...offer,
    primary: offer === asked,
    warning: accept.includes(offer.move) ? undefined : offer.warning,
  }));
  return { ...menu, offers, prompt };
}

/**
 * @typedef {object} Signals
 * @property {{ chapter: number, moves: string[] }} step a step has been reached
 * @property {number} finished the chapter's last step has been answered
 */

/** @extends {Emitter<Signals>} */
export class Tutor extends Emitter {
  chapter = 0;
  /** The answer to each step so far; an empty one where the step was only read. @type {string[]} */
  moves = [];
  #words = h("div", { class: "tutor" });
  /** What to do once the table has told its events. @type {(() => unknown) | undefined} */
  #afterwards;
  /** Rises with each chapter opened, so that late answers about an earlier one are dropped. */
  #generation = 0;

  /** @param {Table} table @param {Chapter[]} chapters */
  constructor(table, chapters) {
    super();
    this.table = table;
    this.chapters = chapters;
    table.dock.recap.before(this.#words);
    table.onMove = (move) => this.#try(move);
    // One held event a move shows how they work; more would only be more taps.
    table.on(
      "event",
      ({ weight }) => weight === "held" && (table.holds = false),
    );
    table.on("settled", () => {
      const afterwards = this.#afterwards;
      this.#afterwards = undefined;
      afterwards?.();
    });
  }

  get step() {
    return this.chapters[this.chapter]?.step[this.moves.length];
  }

  /** @param {number} chapter @param {string[]} [moves] */
  async open(chapter, moves = []) {
    this.#generation++;
    this.#afterwards = undefined;
    this.table.clear();
    this.chapter = chapter;
    this.moves = moves;
    await this.#reach(true);
  }

  /** Puts one button where the moves usually are. @param {string} label @param {() => Promise<unknown>} work */
  offer(label, work) {
    const next = assign(button(label, attempt(work), "primary"), {
      "data-next": true,
    });
    keepingFocus(this.table, () => this.table.dock.show("", next));
  }

  /** Lights the way to the step's move. */
  showMe() {
    const [move] = this.step?.accept ?? [];
    if (!move || move === "*" || !this.table.chooser.menu) return;
    this.table.mark("spotlit", []);
    this.table.suggest({ move, reason: t("learn-follow") });
  }

  /** @param {string} [move] @returns {Promise<View>} */
  #ask(move) {
    return api(`/games/${this.table.game.id}/lesson`, {
      body: { chapter: this.chapter, moves: this.moves, move },
    });
  }

  /** @param {string | null} done what has just been achieved @param {string} [say] */
  #speak(done, say) {
    fill(
      this.#words,
      done && h("p", { class: "tutor-done" }, withCards(done)),
      say && h("p", {}, withCards(say)),
    );
    this.table.announce([done, say].join(" "));
  }

  /** Presents the step in hand. A failed request costs no progress. @param {boolean} isNew @param {string | null} [done] @returns {Promise<void>} */
  async #reach(isNew, done) {
    const generation = this.#generation;
    try {
      await this.#present(isNew, done);
    } catch (error) {
      if (generation !== this.#generation) return;
      // Only a lesson that has been rewritten since it was left refuses the place in it.
      const status = error instanceof ApiError && error.status;
      if (status === NO_SUCH_CHAPTER && this.chapter) return this.open(0);
      if (status === REFUSED && this.moves.length)
        return this.open(this.chapter);
      this.#speak(null, reason(error));
      this.offer(t("general-retry"), () => this.#reach(isNew, done));
    }
  }

  /** @param {boolean} isNew whether the position is unrelated to the last @param {string | null} [done] */
  async #present(isNew, done = null) {
    const { table, step } = this;
    const generation = this.#generation;
    const view = await this.#ask();
    if (!step || generation !== this.#generation) return;
    if (isNew) table.clear();
    this.#afterwards = () => {
      this.#speak(
        done,
        step.start && this.moves.length
          ? t("learn-new-position", { step: step.say })
          : step.say,
      );
      table.mark("spotlit", step.focus);
      if (!step.accept.length) this.offer(t("learn-next"), () => this.#try(""));
      this.emit("step", { chapter: this.chapter, moves: this.moves });
    };
    table.show({
      ...view,
      menu: step.accept.length && view.menu ? guided(view.menu, step) : null,
    });
  }

  /** @param {string} move */
  async #try(move) {
    const { table, step } = this;
    const generation = this.#generation;
    const view = await this.#ask(move).catch((error) => {
      if (error instanceof ApiError && error.status === REFUSED)
        table.chooser.open(table.view?.menu ?? null);
      throw error;
    });
    if (!step || generation !== this.#generation || isUnfinished(move))
      return view;
    this.moves = [...this.moves, move];
    this.#afterwards = () => this.#goOn(step.done);
    table.holds = true;
    table.mark("spotlit", []);
    table.show({ ...view, menu: null });
  }

  /** A result stays on the table until the learner has read about it. @param {string | null} done */
  #goOn(done) {
    const { step } = this;
    if (!step) {
      this.#speak(done ?? t("learn-well-done"));
      this.emit("finished", this.chapter);
    } else if (step.start && done) {
      this.#speak(done);
      this.offer(t("learn-next"), () => this.#reach(true));
    } else {
      keepingFocus(this.table, () => this.table.dock.show(""));
      this.#reach(step.start !== null, done);
    }
  }
}
