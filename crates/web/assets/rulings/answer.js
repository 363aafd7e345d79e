// One ruling: its question and a yes or no, which open on the rule, whose it is, and a picture.
/** @import { GameInfo } from "/protocol" */
/** @import { Passage, Question } from "../handout/handout.js" */
import { drawPicture } from "../handout/picture.js";
import { say } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { differences } from "../lib/house-rules.js";
import { t } from "../lib/messages.js";
import { withCards } from "../lib/words.js";

const ANSWERS = { yes: t("rulings-answer.yes"), no: t("rulings-answer.no") };
const SOURCES = {
  rulebook: t("rulings-source.rulebook"),
  designer: t("rulings-source.designer"),
  ruling: t("rulings-source.ruling"),
};

/** Its source is named unless it is that of the one before. @param {Passage} passage @param {Passage} [before] */
const quote = ({ text, source }, before) =>
  h(
    "p",
    {},
    before?.source !== source && [
      h("strong", { class: `source ${source}` }, SOURCES[source]),
      " ",
    ],
    withCards(text),
  );

/** @param {GameInfo} game @param {Passage} passage */
const link = ({ id }, { anchor }) =>
  h("a", { href: `/rules/${id}#${anchor}` }, t("rulings-read"));

/** @param {GameInfo} game @param {string[]} keys @param {Record<string, string>} rules */
function houseRules(game, keys, rules) {
  return game.house_rules
    .filter(({ key }) => keys.includes(key))
    .flatMap(({ key, about, default: usual }) => {
      const value = rules[key] ?? usual;
      if (value === usual) return [];
      const [setting] = differences(game, { [key]: value });
      const note = t("rulings-house", { setting, about });
      return h("p", { class: "ruling-house" }, note);
    });
}

/**
 * @param {GameInfo} game
 * @param {Question} question
 * @param {Passage[]} quotes
 * @param {Record<string, string>} rules the table's house rules
 */
export function answerTo(game, { id, answer, house, picture }, quotes, rules) {
  const changes = houseRules(game, house, rules);
  /** @param {number} seat @param {boolean} isNear */
  function nameOf(seat, isNear) {
    if (game.max_players === 1) return "";
    return isNear ? t("rulings-side.near") : t("rulings-side.far");
  }
  const element = h(
    "details",
    { class: "ruling-answer", "data-ruling": id },
    h(
      "summary",
      {},
      h("span", {}, withCards(say(id))),
      // The standard game's answer may be wrong at this table.
      answer &&
        !changes.length &&
        h("b", { "data-answer": answer }, ANSWERS[answer]),
    ),
  );
  const addBody = () =>
    element.append(
      h(
        "div",
        {},
        changes,
        quotes.map((own, index) => quote(own, quotes[index - 1])),
        picture && drawPicture(picture, nameOf),
        quotes[0] && link(game, quotes[0]),
      ),
    );
  element.addEventListener("toggle", addBody, { once: true });
  return element;
}

/** A passage that no question quotes. @param {GameInfo} game @param {Passage} passage */
export const passageAlone = (game, passage) =>
  h("div", { class: "ruling-passage" }, quote(passage), link(game, passage));
