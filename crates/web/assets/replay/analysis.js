// The analysis board: the best moves at the place on show. They are beside the table, or in a sheet that a phone opens.
/** @import { MoveOption, Variation } from "/protocol" */
/** @import { Answer } from "../analysis/sharpener.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Table } from "../table/table.js" */
/** @import { BoardFeature } from "./controls.js" */
/** @import { Position, Viewer } from "./viewer.js" */
import { likelyLine } from "../analysis/api.js";
import { OptionList, chanceText, moveTitle } from "../analysis/options.js";
import { pointAim, pointOut } from "../analysis/point-out.js";
import { MAX_EFFORT, Sharpener, isFinal } from "../analysis/sharpener.js";
import { showLine } from "../analysis/show-line.js";
import { reason } from "../lib/api.js";
import { assign, button, fill, find, h, redraw } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/messages.js";
import { withCards } from "../lib/words.js";

class Panel {
  #title = h("h2");
  #depth = h("progress", {
    max: MAX_EFFORT + 1,
    "aria-label": t("analysis-thinking"),
  });
  #note = h("div", { class: "analysis-note", role: "status" });
  #basis = h("small");
  /** On a phone it has the best move, and opens the rest. */
  opener = assign(
    button([], () => this.setOpen(!this.element.hasAttribute("data-open"))),
    { class: "button best-move", "aria-controls": "analysis" },
  );
  #options;

  /** @param {OptionList} options */
  constructor(options) {
    this.#options = options;
    this.element = h(
      "section",
      { id: "analysis", "aria-label": t("analysis-board"), tabindex: 0 },
      h("header", {}, this.#title, this.#depth),
      this.#note,
      options.element,
      this.#basis,
    );
    this.setOpen(false);
  }

  /** @param {boolean} isOpen */
  setOpen(isOpen) {
    if (!isOpen && this.element.contains(document.activeElement))
      this.opener.focus();
    assign(this.element, { "data-open": isOpen });
    assign(this.opener, { "aria-expanded": String(isOpen) });
  }

  /** @param {string} words @param {string} [chance] */
  #sumUp(words, chance) {
    fill(
      this.opener,
      chance !== undefined && h("b", {}, chance),
      h("span", {}, withCards(words)),
    );
  }

  /** The last place's options stay, dimmed and dead, so that stepping does not make the panel flash. */
  wait() {
    if (this.#options.element.contains(document.activeElement))
      this.element.focus();
    this.#options.element.inert = true;
    assign(this.#depth, { value: 0, hidden: false });
    fill(this.#title, t("analysis-thinking"));
    this.note();
    this.#sumUp(t("analysis-thinking"));
  }

  /** @param {string} [words] @param {Child} [way] what can be done about it */
  note(words, way) {
    redraw(this.#note, words, () => [
      words && h("p", {}, withCards(words)),
      way,
    ]);
  }

  /** A place that has no analysis. @param {string} title @param {string} [words] @param {Child} [way] */
  say(title, words, way) {
    fill(this.#title, withCards(title));
    this.#sumUp(title);
    this.note(words, way);
    this.#options.show();
    fill(this.#basis);
    this.#depth.hidden = true;
  }

  /** What has been worked out stays. @param {unknown} error @param {() => void} retry */
  fail(error, retry) {
    if (this.#options.element.inert) this.say(t("analysis-failed"));
    this.note(reason(error), button(t("general-retry"), retry));
    this.#depth.hidden = true;
  }

  /** @param {Answer} answer @param {string} name its seat's @param {string} otherwise the summary, if there is no move */
  show(answer, name, otherwise) {
    const { analysis, effort } = answer;
    const { lost, options } = analysis;
    const chance = chanceText(analysis);
    fill(this.#title, t("analysis-chance", { name, chance }));
    fill(this.#basis, t("analysis-chance.basis", { name }));
    assign(this.#depth, { value: effort + 1, hidden: isFinal(answer) });
    this.#options.show(analysis).inert = false;
    if (lost) this.#sumUp(t("analysis-lost.short"));
    else this.#sumUp(options[0] ? moveTitle(options[0]) : otherwise, chance);
  }
}

/** Plays the likely line after a move, unless the viewer has gone elsewhere meanwhile. @param {Table} table @param {Viewer} viewer @param {Variation} variation @param {string} move */
export async function showLikelyLine(table, viewer, variation, move) {
  let hasMoved = false;
  const stop = viewer.on("moved", () => (hasMoved = true));
  const { views } = await likelyLine(variation, move).finally(stop);
  if (!hasMoved) await showLine(table, views);
}

/** @type {BoardFeature} */
export function analysisSwitch({ tools }, viewer) {
  const control = button(
    [icon("hint"), t("analysis-switch")],
    () => viewer.setAnalysing(!viewer.analysing),
    "quiet analyse",
  );
  tools.put("hint", control);
  viewer.on("moved", () =>
    assign(control, { "aria-pressed": String(viewer.analysing) }),
  );
}

/** It comes after the transport, in which its summary goes. @type {BoardFeature} */
export function analysis({ table }, viewer) {
  const { names } = viewer.source;
  const sharpener = new Sharpener();
  /** With the seat whose chances are asked for. @type {Position | undefined} */
  let position;
  /** @type {MoveOption | undefined} */
  let best;
  /** @type {Panel} */
  const panel = new Panel(
    new OptionList({
      async onPick({ move }) {
        await viewer.tryMove(move);
        panel.setOpen(false);
      },
      async onShow({ move }) {
        panel.setOpen(false);
        if (position)
          await showLikelyLine(table, viewer, position.variation, move);
      },
    }),
  );
  find(".stage").after(panel.element);
  find(".transport .primary").after(panel.opener);

  function lightBest() {
    if (best && table.chooser.menu && !table.chooser.steps.length)
      pointOut(table, best.inputs);
  }
  function think() {
    panel.wait();
    sharpener.follow(position?.variation);
  }

  viewer.on("moved", () => {
    const { analysing, playing, isCurrent } = viewer;
    assign(find("main"), { "data-analysing": analysing });
    panel.element.hidden = panel.opener.hidden = !analysing;
    if (isCurrent && position) return;
    position = best = undefined;
    pointAim(table);
    think();
    if (playing) panel.say(t("analysis-paused"));
  });
  viewer.on("fetched", ({ variation, view }) => {
    if (!viewer.analysing || viewer.playing) return;
    if (view.over) return panel.say(t("analysis-over"), view.verdict ?? "");
    const seat = variation.seat ?? view.to_move[0];
    position = { variation: { ...variation, seat }, view };
    think();
  });
  viewer.on("stuck", () => panel.say(t("analysis-failed")));
  sharpener.on("answer", (answer) => {
    const { seat, options } = answer.analysis;
    const movers = position?.view.to_move ?? [];
    const [mover = seat] = movers;
    const name = names[mover - 1] ?? "";
    const waiting = t("board-to-move", { names: [name] });
    panel.show(answer, names[seat - 1] ?? "", waiting);
    if (!movers.includes(seat))
      panel.note(
        waiting,
        button(t("analysis-see-as", { name }), () => viewer.seeAs(mover)),
      );
    [best] = options;
    lightBest();
  });
  sharpener.on("failed", (error) => panel.fail(error, think));
  table.on("menu", lightBest);
  // Without this, a line would stop dead wherever the other side is to move.
  viewer.on("shown", ({ menu, to_move: [mover] }) => {
    if (!viewer.analysing || viewer.playing || menu || !mover) return;
    const label = t("analysis-see-as", { name: names[mover - 1] ?? "" });
    table.dock.buttons.append(button(label, () => viewer.seeAs(mover)));
  });
  table.element.addEventListener("pointerdown", () => panel.setOpen(false));
  addEventListener(
    "keydown",
    ({ key }) => key === "Escape" && panel.setOpen(false),
  );
}
