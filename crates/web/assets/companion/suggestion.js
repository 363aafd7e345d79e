// House rules that the companion suggests from past results, such as a handicap.
/** @import { Rules } from "../lib/house-rules.js" */
import { button, fill, h } from "../lib/dom.js";
import { suggestionFor } from "./sitting.js";

/** @param {string} game @param {string} label its button's @param {(rules: Rules) => unknown} accept */
export function suggestionBox(game, label, accept) {
  const element = h("div", { class: "suggestion", hidden: true });
  let asked = 0;

  /** Nobody waits for it, so it fails in silence. @param {string[]} players @param {Rules} rules */
  async function update(players, rules) {
    const own = ++asked;
    const suggestion = await suggestionFor(game, players, rules).catch(
      () => null,
    );
    if (own !== asked) return;
    element.hidden = !suggestion;
    if (suggestion)
      fill(
        element,
        h("p", {}, suggestion.text),
        button(label, () => accept(suggestion.rules)),
      );
  }
  return { element, update };
}
