// House rules in words.
/** @import { GameInfo } from "/protocol" */
import { t } from "./messages.js";
import { caption } from "./words.js";

/** @typedef {Record<string, string>} Rules Those that are not at their defaults, by key. */

/** @param {Rules} some @param {Rules} others */
export const areSame = (some, others) =>
  Object.keys({ ...some, ...others }).every((key) => some[key] === others[key]);

/** "Health: 10", for each of these rules. @param {GameInfo} game @param {Rules} rules */
export const differences = (game, rules) =>
  game.house_rules
    .filter(({ key }) => key in rules)
    .map((rule) =>
      t("rule-setting", {
        rule: rule.label,
        value: caption(rule, rules[rule.key] ?? ""),
      }),
    );

/** Whether they are the rulebook's, and those are not the standard ones. @param {GameInfo} game @param {Rules} rules */
export const arePrinted = (game, rules) =>
  !areSame(rules, {}) && areSame(rules, game.printed);
