// Asks for a solitaire's score whenever it can have changed, keeps a win's, and has it shown.
/** @import { ChapterInfo, Replay, Score, TableView } from "/protocol" */
/** @import { LivePage } from "../live/page.js" */
import { fill, h, loadStyles } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { stored } from "../lib/storage.js";
import { entryOf, hadHelp, history } from "../progress/history.js";
import { chaptersOf, pathButton } from "./path.js";
import { addResults } from "./progress.js";
import { headway, scoreLines, starTerms, winningStars } from "./stars.js";

/** Only the table's first result is in the history. @param {string} table @param {TableView} view */
function entryOfThisWin(table, view) {
  const entry = entryOf(table);
  const isThis = entry?.result === "won" && entry.moves === view.decisions;
  return view.winner && isThis ? entry : undefined;
}

export class Scoring {
  #page;
  #styles = loadStyles("/assets/run/run.css");
  #panel = h("div", { class: "score-panel" });
  /** What the latest score depends on. */
  #asked = "";
  /** @type {Promise<Score | undefined>} */
  #score = Promise.resolve(undefined);
  /** @type {{ stage: number, chapter: ChapterInfo } | undefined} */
  #place;
  #hasLanded = false;

  /** @param {LivePage} page */
  constructor(page) {
    this.#page = page;
    page.store.on("view", (view) => this.#follow(view));
    if (page.store.view) this.#follow(page.store.view);
  }

  /** @param {TableView} view */
  async #follow(view) {
    const { store, table, panels } = this.#page;
    const { allowsHelp, isPlayer, isPuzzle, isSealed } = store.derived;
    const { over, turns, room } = view;
    const mayKnow = over ? isPlayer : allowsHelp && !room.waiting;
    const asked = JSON.stringify([over, turns?.at_best, room.assisted]);
    if (!mayKnow || isPuzzle || isSealed || asked === this.#asked) return;
    this.#asked = asked;
    // The game goes on without its par, which is asked for again at the next move.
    this.#score = this.#ask(view).catch(() => void (this.#asked = ""));
    const score = await this.#score;
    if (!score || asked !== this.#asked) return;
    const place = this.#place;
    const names = place
      ? [t("run-title", { stage: place.stage }), place.chapter.name]
      : [];
    const isBehind = !over && !score.helped && score.in_reach < 3;
    table.skin.scored?.(score, names);
    fill(
      this.#panel,
      h("h2", {}, place?.chapter.name ?? t("run-par")),
      h("p", {}, starTerms(score)),
      isBehind && h("p", {}, t("run-terms.behind", { stars: score.in_reach })),
      place && pathButton(this.#page.game),
    );
    this.#panel.classList.add("panel");
    if (!this.#panel.isConnected) panels.put("score", this.#panel);
  }

  /** @param {TableView} view */
  async #ask(view) {
    const { game, session, store } = this.#page;
    const { origin } = view.room;
    if (origin.kind === "stage") {
      const { stage } = origin;
      const chapters = await chaptersOf(game);
      const chapter = chapters.find(({ stages }) => stages.includes(stage));
      this.#place = chapter && { stage, chapter };
    }
    /** A later version may set another par, and a result keeps its own. @type {Score} */
    const score =
      entryOfThisWin(store.id, view)?.score ??
      (await session.ask(`/score?known=${hadHelp(store.id, view)}`));
    // The game may have moved on while the answer was on its way.
    if (view.winner && score.stars) this.#keep(view, score);
    await this.#styles;
    return score;
  }

  /** @param {TableView} view @param {Score} score */
  #keep(view, score) {
    const { game, store } = this.#page;
    if (entryOfThisWin(store.id, view))
      stored.history.set(
        history().map((entry) =>
          entry.table === store.id ? { ...entry, score } : entry,
        ),
      );
    const { stars, turns, par, helped } = score;
    if (this.#place)
      addResults({
        [`${game.id}/${this.#place.stage}`]: { stars, turns, par, helped },
      });
  }

  /** How far a lost game got. The result does without it if the deal cannot be had. */
  async #headway() {
    const { session, store } = this.#page;
    /** @type {Replay | undefined} */
    const dealt = await session.ask("/replay?at=0").catch(() => {});
    const [all, left] = [dealt?.view, store.view].map(
      (view) => view?.scene.players[0]?.standing,
    );
    return all && left ? headway(Math.max(all - left, 0), all) : [];
  }

  /** Fills the result's section. A win's stars take the emblem's place. @param {HTMLElement} section */
  async tell(section) {
    const [{ game }, score] = [this.#page, await this.#score];
    if (!score) return;
    const stage = this.#place?.stage;
    const lines = score.stars ? scoreLines(score) : await this.#headway();
    section.className = "score";
    fill(
      section,
      lines,
      stage && pathButton(game, t("run-place", { stage, stages: game.stages })),
    );
    if (!score.stars || !section.isConnected) return;
    const stars = winningStars(score.stars, !this.#hasLanded);
    const emblem = section.closest("dialog")?.querySelector(".emblem");
    if (emblem) emblem.replaceWith(stars);
    else section.prepend(stars);
    this.#hasLanded = true;
  }
}
