// Choosing house rules: a preset first, and then each rule.
/** @import { Allowed, GameInfo } from "/protocol" */
/** @import { Rules } from "../lib/house-rules.js" */
import { api } from "../lib/api.js";
import { toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { areSame, differences } from "../lib/house-rules.js";
import { t } from "../lib/messages.js";
import { caption } from "../lib/words.js";

let groups = 0;

/** @param {GameInfo} game @returns {[label: string, rules: Rules][]} */
const presetsOf = (game) =>
  areSame(game.printed, {})
    ? []
    : [
        [t("general-rules-standard"), {}],
        [t("general-rules-printed"), game.printed],
      ];

/** @param {GameInfo} game @param {Rules} rules */
function summary(game, rules) {
  const changes = differences(game, rules).join(" · ");
  if (changes) return changes;
  return presetsOf(game).length ? t("home-rules-usual") : "";
}

/**
 * A change by the player bubbles from `element` as a `change` event.
 * @param {GameInfo} game
 * @param {Rules} chosen
 */
export function ruleFields(game, chosen) {
  const name = `preset-${++groups}`;
  const presets = presetsOf(game).map(([label, rules]) => {
    const onchange = () => set(rules);
    const radio = h("input", { type: "radio", name, onchange });
    return { rules, radio, element: h("label", {}, radio, label) };
  });
  const dials = game.house_rules.map((rule) => {
    const control = select(
      rule.values.map((value) => [value, caption(rule, value)]),
      rule.default,
      showChanges,
    );
    return { rule, control, element: field(rule.label, control, rule.about) };
  });
  const note = h("p", { class: "muted rule-changes" });
  const folded = h(
    "details",
    { class: "more-options" },
    h("summary", {}, t("general-house-rules")),
    dials.map(({ element }) => element),
  );

  /** @returns {Rules} */
  function read() {
    const changed = dials.filter(
      ({ rule, control }) => control.value !== rule.default,
    );
    return Object.fromEntries(
      changed.map(({ rule, control }) => [rule.key, control.value]),
    );
  }

  /** @param {Rules} rules */
  function set(rules) {
    for (const { rule, control } of dials)
      control.value = rules[rule.key] ?? rule.default;
    showChanges();
  }

  function showChanges() {
    const rules = read();
    for (const preset of presets)
      preset.radio.checked = areSame(preset.rules, rules);
    for (const { rule, element } of dials)
      element.classList.toggle("changed", rule.key in rules);
    note.textContent = summary(game, rules);
  }

  let checks = 0;
  /**
   * Asks what goes with the chosen rules, offers only that, and drops a rule that the others now rule out.
   * @param {string[]} seats
   * @returns {Promise<Allowed | undefined>} nothing if a later check has begun, or there was no answer
   */
  async function check(seats) {
    const [own, rules] = [++checks, read()];
    /** Whatever the form is for will give its own refusal. @type {Allowed | undefined} */
    const allowed = await api(`/games/${game.id}/allowed`, {
      body: { seats, rules },
    }).catch(() => undefined);
    if (!allowed || own !== checks || !areSame(rules, read())) return undefined;
    const dropped = Object.entries(rules).filter(
      ([key]) => !allowed.rules[key],
    );
    const changes = differences(game, Object.fromEntries(dropped));
    if (changes.length) toast(t("home-rules-dropped", { changes }));
    set(allowed.rules);
    for (const { rule, control } of dials)
      for (const option of control.options)
        option.disabled = Boolean(
          allowed.refused[rule.key]?.includes(option.value),
        );
    return allowed;
  }

  set(chosen);
  const element = h(
    "fieldset",
    { hidden: !dials.length },
    h("legend", {}, t("general-rules")),
    h(
      "div",
      { class: "presets" },
      presets.map(({ element }) => element),
    ),
    note,
    folded,
  );
  return { element, folded, read, set, check };
}
