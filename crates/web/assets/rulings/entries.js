// What "Can I…?" searches: a game's questions, and then whatever else its rules page says.
/** @import { Passage, Question, Rulings } from "../handout/handout.js" */
import { has, say } from "../lib/catalogue.js";
import { t } from "../lib/messages.js";
import { searchIn } from "./search.js";

/** @typedef {{ question?: Question, quotes: Passage[] }} Entry */

const WEIGHTS = { question: 3, words: 3, quote: 1 };

/** @param {Entry} entry @returns {import("./search.js").Fields} */
function fieldsOf({ question, quotes }) {
  const { id = "" } = question ?? {};
  const words = (/** @type {string} */ own) => (has(own) ? say(own) : "");
  return [
    [words(id), WEIGHTS.question],
    [words(`${id}.words`), WEIGHTS.words],
    [quotes.map(({ text }) => text).join(" "), WEIGHTS.quote],
  ];
}

/** @param {Rulings} rulings */
export function entriesOf({ synonyms, passages, questions }) {
  const quoted = new Set(questions.flatMap(({ quotes }) => quotes));
  /** @type {Entry[]} */
  const asked = questions.map((question) => ({
    question,
    quotes: question.quotes.flatMap((index) => passages[index] ?? []),
  }));
  /** @type {Entry[]} */
  const others = passages
    .filter((_, index) => !quoted.has(index))
    .map((passage) => ({ quotes: [passage] }));
  const search = searchIn([...asked, ...others], fieldsOf, {
    endings: t("rulings-vocabulary.endings"),
    ignored: t("rulings-vocabulary.ignored"),
    fillers: t("rulings-vocabulary.fillers"),
    synonyms: `${synonyms ? say(synonyms) : ""}\n${t("rulings-vocabulary.synonyms")}`,
  });
  return { listed: asked.length ? asked : others, search };
}
