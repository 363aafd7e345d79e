// "Can I…?": finds a ruling from a word or two.
/** @import { Entry } from "./entries.js" */
import { loadHandout } from "../handout/handout.js";
import { loadPictureStyles } from "../handout/picture.js";
import { gameInfo } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { answerTo, passageAlone } from "./answer.js";
import { closeOnBack } from "./back.js";
import { entriesOf } from "./entries.js";
import { MAX_QUERY } from "./search.js";

const MAX_RESULTS = 8;

/**
 * @param {string} game its id
 * @param {Record<string, string>} [rules] the table's house rules, which an answer then points out
 */
export async function openRulings(game, rules = {}) {
  const [info, { rulings }] = await Promise.all([
    gameInfo(game),
    loadHandout(game),
    loadStyles("/assets/rulings/dialog.css"),
    loadPictureStyles(),
  ]);
  const { listed, search } = entriesOf(rulings);
  const field = h("input", {
    type: "text",
    "aria-label": t("rulings-field"),
    placeholder: t("rulings-field"),
    maxlength: MAX_QUERY,
    autocomplete: "off",
    autocapitalize: "none",
    enterkeyhint: "search",
    oninput: update,
  });
  const status = h("p", { class: "unseen", role: "status" });
  const results = h("div", { class: "ruling-results" });

  /** @param {Entry} entry @returns {HTMLElement | HTMLElement[]} */
  const draw = ({ question, quotes }) =>
    question
      ? answerTo(info, question, quotes, rules)
      : quotes.map((passage) => passageAlone(info, passage));

  function update() {
    const found = search(field.value)?.slice(0, MAX_RESULTS);
    const all = (found ?? listed).flatMap(draw);
    if (found) all[0]?.toggleAttribute("open", Boolean(found[0]?.question));
    const none = h("p", { class: "muted" }, t("rulings-none"));
    fill(results, all.length ? all : [none, ...listed.flatMap(draw)]);
    fill(status, found && t("rulings-count", { count: found.length }));
    results.scrollTop = 0;
  }

  /** A phone's keyboard goes, and leaves room for the answer. @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    results.querySelector("summary")?.focus();
  }

  update();
  const form = h("form", { role: "search", onsubmit }, field);
  const dialog = openDialog(t("rulings-title"), form, status, results);
  dialog.classList.add("rulings");
  closeOnBack(dialog);
  return dialog;
}
