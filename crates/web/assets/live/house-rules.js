// Which of this table's rules are not the standard ones.
/** @import { TableView } from "/protocol" */
/** @import { Frame } from "./frame.js" */
/** @import { Feature } from "./page.js" */
import { h } from "../lib/dom.js";
import { arePrinted } from "../lib/house-rules.js";
import { rich, t } from "../lib/messages.js";
import { caption } from "../lib/words.js";

/** @type {Feature} */
export function houseRules(page) {
  page.store.on("first", ({ room }) => showHouseRules(page, room.rules));
}

/** @param {Frame} page @param {TableView["room"]["rules"]} rules */
export function showHouseRules(page, rules) {
  const { game } = page;
  const list = h("ul", { class: "house-rules", tabindex: 0 });
  const panel = page.addPanel("house-rules", t("general-house-rules"), list);
  for (const rule of game.house_rules) {
    const value = rules[rule.key];
    if (value === undefined) continue;
    const usual = caption(rule, rule.default);
    list.append(
      h(
        "li",
        { title: rule.about },
        rich("rule-setting", {
          rule: rule.label,
          value: h("b", {}, caption(rule, value)),
        }),
        " ",
        h("small", {}, t("live-usual-value", { value: usual })),
      ),
    );
  }
  if (arePrinted(game, rules))
    panel.firstChild?.replaceWith(h("h2", {}, t("general-rules-printed")));
  panel.hidden = !list.children.length;
}
