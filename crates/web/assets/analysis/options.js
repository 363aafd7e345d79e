// An analysis' options: each move with its chance, margin and reason. A page that has them imports `options.css`.
/** @import { Analysis, MoveOption } from "/protocol" */
import { attempt } from "../lib/dialog.js";
import {
  assign,
  button,
  fill,
  h,
  reconcile,
  setVariables,
} from "../lib/dom.js";
import { percent, t } from "../lib/messages.js";
import { withCards } from "../lib/words.js";

/**
 * @typedef {object} Actions Each is given the option. A failure is reported in a toast.
 * @property {(option: MoveOption) => unknown} [onPick] makes each option a button
 * @property {(option: MoveOption) => Promise<unknown>} [onShow] gives each a "Show me"
 */

/** A margin is never written as nothing, since only a proof has none. @param {number} margin */
const marginText = (margin) =>
  margin > 0 &&
  t("analysis-margin", { margin: percent(Math.max(margin, 0.01)) });

/** Only a proof is written as certain. @param {{ chance: number, margin: number }} estimate */
export const chanceText = ({ chance, margin }) =>
  percent(margin > 0 ? Math.min(chance, 0.99) : chance);

/** @param {MoveOption} option */
export const moveTitle = ({ in_words }) =>
  t("analysis-move", { move: in_words });

/** A button that stays pressed while its line is fetched and played. @param {() => Promise<unknown>} show */
export function showMeButton(show) {
  const element = button(
    t("analysis-show-me"),
    attempt(async () => {
      assign(element, { "aria-busy": "true" });
      await show().finally(() => assign(element, { "aria-busy": false }));
    }),
    "quiet show-me",
  );
  return element;
}

/** @param {MoveOption} first @param {Actions} actions */
function optionRow(first, { onPick, onShow }) {
  let option = first;
  const words = h("span", { class: "option-move" });
  const chance = h("span", { class: "option-chance" });
  const why = h("span");
  const bar = h("span", { class: "chance-bar", "aria-hidden": "true" });
  const head = onPick
    ? h("button", {
        type: "button",
        class: "option-head",
        onclick: attempt(async () => onPick(option)),
      })
    : h("div", { class: "option-head" });
  const element = h(
    "li",
    { class: "option", "data-option": option.move },
    fill(head, words, chance, bar),
    h(
      "p",
      { class: "option-reason" },
      why,
      " ",
      onShow && showMeButton(() => onShow(option)),
    ),
  );
  /** @param {MoveOption} latest */
  function update(latest) {
    option = latest;
    fill(words, withCards(moveTitle(option)));
    fill(
      chance,
      h("b", {}, chanceText(option)),
      " ",
      h("small", {}, marginText(option.margin)),
    );
    fill(why, withCards(option.reason));
    setVariables(bar, { chance: option.chance, margin: option.margin });
    return element;
  }
  return update;
}

export class OptionList {
  #lost = h("p", { class: "proved-lost", hidden: true });
  #list = h("ol", { "aria-label": t("analysis-options") });
  element = h("div", { class: "move-options" }, this.#lost, this.#list);
  /** @type {Map<string, ReturnType<typeof optionRow>>} */
  #rows = new Map();
  #actions;

  /** @param {Actions} [actions] */
  constructor(actions = {}) {
    this.#actions = actions;
  }

  /** A move that is shown already keeps its row, so a sharper answer takes nobody's focus. @param {Analysis} [analysis] none empties the list */
  show(analysis) {
    const { options = [], lost = false, doom } = analysis ?? {};
    const before = this.#rows;
    this.#rows = new Map();
    const rows = options.map((option) => {
      const update =
        before.get(option.move) ?? optionRow(option, this.#actions);
      this.#rows.set(option.move, update);
      return update(option);
    });
    const focused = document.activeElement;
    reconcile(this.#list, rows);
    if (focused instanceof HTMLElement && this.#list.contains(focused))
      focused.focus({ preventScroll: true });
    this.#lost.hidden = !lost;
    fill(
      this.#lost,
      h("b", {}, t("analysis-lost")),
      " ",
      withCards(doom ?? ""),
    );
    return this.element;
  }
}
