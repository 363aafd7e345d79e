// A table that asks for one move, with the answer hidden, and accepts any that is as good as the best.
/** @import { Analysis, GameInfo, Variation, VariationView } from "/protocol" */
import { openOptions } from "../advice/options-dialog.js";
import { analyse, likelyLine, verdictOn, viewOf } from "../analysis/api.js";
import { showMeButton } from "../analysis/options.js";
import { showLine, stopLine } from "../analysis/show-line.js";
import { VariationTable, after } from "../analysis/variation.js";
import { reason } from "../lib/api.js";
import { attempt, toast } from "../lib/dialog.js";
import { assign, button, fill, find, h } from "../lib/dom.js";
import { percent, t } from "../lib/messages.js";
import { withCards } from "../lib/words.js";
import { Frame } from "../live/frame.js";
import { rules } from "../live/help.js";
import { play } from "../sound.js";
import { addStory } from "./story.js";

/** @typedef {"right" | "wrong" | "shown"} Outcome */

/**
 * @typedef {object} Question
 * @property {Variation & { at: number }} position as its seat saw it
 * @property {string} title
 * @property {string} text
 * @property {(outcome: Outcome, isFirst: boolean, wasPrompted: boolean) => Promise<string | void>} judged is told of
 *   each try, and whether the table had suggested a move. What it says takes the place of `text` once the question is over
 * @property {() => HTMLElement} way leads on from there
 */

export class Quiz {
  #title = h("b");
  #text = h("p", { "aria-live": "polite" });
  #reveal = button(
    t("train-answer"),
    attempt(() => this.#showAnswer()),
  );
  /** @type {{ question: Question, tries: number, isOver?: boolean, wasPrompted?: boolean, remark?: string, analysis?: Promise<Analysis> } | undefined} */
  #asked;
  #notes = h("ul", { class: "memory" });
  #memory;
  /** Where the notes are behind the menu, those that name cards. Mere counts are not worth the table's room. */
  #reminder = h("button", {
    type: "button",
    class: "reminder",
    hidden: true,
    onclick: () => this.page.openSidebar(),
  });
  #board;
  #startStory;

  /** Fills the page. @param {GameInfo} game */
  static async create(game) {
    const stage = find("main").appendChild(h("div", { class: "stage" }));
    return new Quiz(await VariationTable.create(stage, game), stage);
  }

  /** @param {VariationTable} board @param {HTMLElement} stage */
  constructor(board, stage) {
    const { table } = board;
    const page = new Frame(table.game, table, stage);
    this.page = page;
    this.#board = board;
    this.#startStory = addStory(page);
    this.#memory = page.addPanel(
      "memory",
      t("general-memory-aid"),
      this.#notes,
    );
    board.onMove = (move) => this.#judge(move);
    stage.addEventListener("suggested", () => {
      this.#current.wasPrompted = true;
    });
    rules(page);
    page.notices.put(
      "puzzle",
      h(
        "div",
        {},
        h(
          "div",
          { class: "banner challenge" },
          this.#title,
          this.#text,
          this.#reveal,
        ),
        this.#reminder,
      ),
    );
    page.actions.put(
      "download",
      h(
        "a",
        { class: "button quiet", href: `/guide/${table.game.id}` },
        t("train-guide"),
      ),
    );
  }

  /** It throws if the position cannot be had. @param {Question} question */
  async ask(question) {
    const { position, title, text } = question;
    const { table } = this.#board;
    const view = await viewOf(position);
    this.#asked = { question, tries: 0 };
    table.clear();
    this.#board.draw(position, view, false);
    this.#remind(view);
    this.#startStory(position, position.at);
    fill(this.#title, title);
    fill(this.#text, withCards(text));
    this.#reveal.hidden = false;
    table.dock.prompt.focus();
  }

  /** A move is judged on all that the seat has seen, and days later nobody remembers that. @param {VariationView} view */
  #remind({ memory }) {
    const { known = [], notes = [] } = memory ?? {};
    this.#board.table.recall(known);
    const naming = notes.filter((note) => withCards(note).length > 1);
    this.#memory.hidden = !notes.length;
    this.#reminder.hidden = !naming.length;
    fill(
      this.#reminder,
      h(
        "span",
        {},
        h("b", {}, t("general-memory-aid")),
        " ",
        withCards(naming.join(" ")),
      ),
    );
    fill(
      this.#notes,
      notes.map((note) => h("li", {}, withCards(note))),
    );
  }

  get #current() {
    if (!this.#asked) throw new Error("nothing has been asked");
    return this.#asked;
  }

  /** One that has failed is asked for again. */
  #analysis() {
    const asked = this.#current;
    asked.analysis ??= analyse(asked.question.position);
    asked.analysis.catch(() => delete asked.analysis);
    return asked.analysis;
  }

  /** @param {Outcome} outcome */
  async #note(outcome) {
    const asked = this.#current;
    asked.isOver = outcome !== "wrong";
    this.#reveal.hidden = asked.isOver;
    const remark = await asked.question
      .judged(outcome, asked.tries++ === 0, Boolean(asked.wasPrompted))
      .catch((error) => toast(reason(error)));
    asked.remark = remark || asked.remark;
    if (asked.isOver && asked.remark) fill(this.#text, asked.remark);
  }

  /** @param {string} move */
  async #judge(move) {
    const asked = this.#current;
    const { table } = this.#board;
    table.dock.say(t("live-thinking"));
    const verdict = await verdictOn(asked.question.position, move);
    if (asked !== this.#asked || asked.isOver) return;
    if (verdict.as_good) return this.#accept(move);
    const { mistake } = verdict;
    table.chooser.open(table.view?.menu ?? null);
    table.refuse(
      mistake
        ? t("train-wrong", {
            from: percent(mistake.chance),
            to: percent(verdict.chance),
            reason: mistake.reason,
          })
        : t("train-near"),
    );
    await this.#note("wrong");
  }

  /** Makes the move, and then praises it. @param {string} move */
  async #accept(move) {
    const asked = this.#current;
    const { table } = this.#board;
    const next = after(asked.question.position, move);
    const view = await viewOf(next);
    if (asked !== this.#asked || asked.isOver) return;
    play("win");
    await Promise.all([
      this.#note("right"),
      new Promise((done) => {
        /** @type {() => void} */
        const stop = table.on("settled", () => done(stop()));
        this.#board.draw(next, { ...view, menu: null }, true);
      }),
    ]);
    this.#remind(view);
    this.#conclude(t("train-right"), "right");
    // Its reason is only a bonus, so nothing waits for it.
    this.#analysis().then(
      ({ options }) => {
        const own = options.find((option) => option.move === move);
        if (own && asked === this.#asked) table.dock.say(own.reason, "hint");
      },
      () => {},
    );
  }

  async #showAnswer() {
    const asked = this.#current;
    const { table } = this.#board;
    if (asked.isOver) return;
    table.dock.say(t("live-thinking"));
    const { options } = await this.#analysis().catch((error) => {
      table.dock.say("");
      throw error;
    });
    if (asked !== this.#asked || asked.isOver) return;
    const [best] = options;
    // A game's own table may point it out in its own way, as with an aim.
    if (best) table.suggest(best);
    table.chooser.open(null);
    await this.#note("shown");
    if (!best) return this.#conclude("", "shown");
    this.#conclude(
      t("train-best", { move: best.in_words }),
      "shown",
      showMeButton(async () => {
        const { views } = await likelyLine(asked.question.position, best.move);
        if (asked === this.#asked) await showLine(table, views);
      }),
    );
    table.mark("hinted", best.inputs.taps);
    table.dock.say(best.reason, "hint");
  }

  /** @param {string} text @param {Outcome} outcome @param {HTMLElement} [showMe] */
  #conclude(text, outcome, showMe) {
    const asked = this.#current;
    const { table } = this.#board;
    const options = button(
      t("train-options"),
      attempt(async () => {
        const analysis = await this.#analysis();
        if (asked !== this.#asked) return;
        stopLine(table);
        openOptions(table, analysis, (move) =>
          likelyLine(asked.question.position, move),
        );
      }),
    );
    const way = assign(asked.question.way(), { "data-next": outcome });
    fill(table.dock.recap);
    table.dock.show(text, showMe, options, way);
    table.announce(text);
    way.focus();
  }
}
