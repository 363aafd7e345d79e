// Puts a message into words, from catalogues that `crates/words` has compiled. It uses no page, so workers have it too.

/** @typedef {string | Part[]} Pattern */
/** @typedef {string | [variable: string] | [variable: string, variants: Record<string, Pattern>, otherwise: string]} Part */
/** @typedef {{ tag: string, name: string }} Language */
/** @typedef {{ tag: string, formats: string, languages: Language[], entries: Record<string, Pattern> }} Words */

/** @typedef {{ id: string, args?: Arguments }} Message */
/** @typedef {{ seat: number, you: boolean, name: string | Message }} Seat */
/** @typedef {{ card: string } | { number: number, digits: number } | { percent: number, digits: number }} Typed */
/** @typedef {string | number | boolean | null | undefined | Message | Seat | Typed | Node} Single */
/** @typedef {Single | Single[]} Argument */
/** @typedef {{ [name: string]: Argument }} Arguments */

/** @type {Record<string, string>} */
const RANKS = {
  2: "two",
  3: "three",
  4: "four",
  5: "five",
  6: "six",
  7: "seven",
  8: "eight",
  9: "nine",
  10: "ten",
  J: "jack",
  Q: "queen",
  K: "king",
  A: "ace",
};
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** The language in use. @type {Words} */
export const language = {
  tag: "en",
  formats: "en",
  languages: [],
  entries: {},
};

/** @param {Words} words */
export function addWords({ entries, ...rest }) {
  Object.assign(language, rest);
  Object.assign(language.entries, entries);
}

/** A slow phone takes milliseconds to make one. @type {Map<string, unknown>} */
const formatters = new Map();

/** @template T @param {string} key @param {(locale: string) => T} make */
function formatter(key, make) {
  const name = language.formats + key;
  if (!formatters.has(name)) formatters.set(name, make(language.formats));
  return /** @type {T} */ (formatters.get(name));
}

/** @param {number} number @param {number} [digits] after the point; unless given, as many as it has */
export function numeral(number, digits) {
  if (!digits && Number.isInteger(number) && number >= 0 && number < 1000)
    return String(number);
  const options = {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  };
  return formatter(
    `number ${digits}`,
    (locale) => new Intl.NumberFormat(locale, options),
  ).format(number);
}

/** @param {string} text */
export const capitalised = (text) =>
  text.replace(/^./u, (first) => first.toUpperCase());

/** The arguments of the entry `card`. @param {string} card */
export const rankAndSuit = (card) => ({
  rank: card === "JK" ? "joker" : (RANKS[card.slice(0, -1)] ?? ""),
  suit: SUITS[card.slice(-1)] ?? "clubs",
});

/** @param {string} name */
const readsAs = (name) =>
  name
    .replace(/[\p{Default_Ignorable_Code_Point}\u2800]/gu, "")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/[\d ]+$/, "");

/** A given name is marked if it could be taken for one that the language gives. @param {Seat} seat @param {string} form */
function nameOf({ name }, form) {
  if (typeof name !== "string") return attribute(name, form);
  const bots = ["random", "easy", "medium", "hard"].map((level) =>
    say("name-bot", { level, suffix: "" }),
  );
  const own = [say("name-you"), say("name-removed"), ...bots];
  return own.map(readsAs).includes(readsAs(name))
    ? say("name-lookalike", { name })
    : name;
}

/** @param {Single[]} items @param {string} facet */
function list(items, facet) {
  const separator = `separator.${facet}`;
  const form = facet === "or" || has(separator) ? "" : facet;
  const words = items.map((item) => text(value(item, form)));
  if (has(separator)) return words.join(say(separator));
  const type = facet === "or" ? "disjunction" : "conjunction";
  return formatter(
    type,
    (locale) => new Intl.ListFormat(locale, { type }),
  ).format(words);
}

/** Where a language gives a message no such attribute, the message itself will do. @param {Message} message @param {string} name */
const attribute = ({ id, args }, name) =>
  say(has(`${id}.${name}`) ? `${id}.${name}` : id, args);

/** @param {string} card @param {string} facet */
function facetOfCard(card, facet) {
  const args = rankAndSuit(card);
  if (facet === "rank" || facet === "suit") return args[facet];
  if (facet === "colour") return /[DH]$/.test(card) ? "red" : "black";
  return has(`card.${facet}`) ? say(`card.${facet}`, args) : card;
}

/** @param {Argument} argument @returns {boolean} */
const includesReader = (argument) =>
  Array.isArray(argument)
    ? argument.some(includesReader)
    : Object(argument).you === true;

/**
 * What a variable stands for. `crates/words/src/variables.rs` does the same.
 * @param {Argument} argument
 * @param {string} facet
 * @returns {string | number | Node}
 */
function value(argument, facet) {
  if (argument === null || argument === undefined)
    return facet === "is" ? "none" : facet === "count" ? 0 : "";
  if (facet === "is") return includesReader(argument) ? "you" : "other";
  // A name keeps its own letters.
  if (facet === "capital" && Object(argument).you !== false)
    return capitalised(text(value(argument, "")));
  if (typeof argument === "boolean") return argument ? "yes" : "no";
  if (typeof argument !== "object" || "nodeType" in argument) return argument;
  if (Array.isArray(argument))
    return facet === "count" ? argument.length : list(argument, facet);
  if ("card" in argument) return facetOfCard(argument.card, facet);
  if ("number" in argument) return numeral(argument.number, argument.digits);
  if ("percent" in argument)
    return say("percent", {
      number: numeral(argument.percent, argument.digits),
    });
  if ("id" in argument) return attribute(argument, facet);
  if (facet === "number") return argument.seat;
  return argument.you && facet !== "name"
    ? attribute({ id: "name-you" }, facet)
    : nameOf(argument, facet);
}

/** @param {string | number | Node} found */
const text = (found) =>
  typeof found === "number"
    ? numeral(found)
    : typeof found === "string"
      ? found
      : (found.textContent ?? "");

/** @param {Pattern} pattern @param {Arguments} args @returns {(string | Node)[]} */
function resolve(pattern, args) {
  if (typeof pattern === "string") return [pattern];
  return pattern.flatMap((part) => {
    if (typeof part === "string") return part;
    const [variable, variants, otherwise = ""] = part;
    const [name = "", ...facet] = variable.split("-");
    const found = value(args[name], facet.join("-"));
    if (!variants) return typeof found === "number" ? numeral(found) : found;
    const plural =
      typeof found === "number" &&
      formatter("plural", (locale) => new Intl.PluralRules(locale)).select(
        found,
      );
    const key = [String(found), plural].find(
      (each) => each && Object.hasOwn(variants, each),
    );
    return resolve(variants[key || otherwise] ?? "", args);
  });
}

/** @param {string} id */
export const has = (id) => Object.hasOwn(language.entries, id);

/** A message's text, and any elements among its arguments. One that no catalogue has is told by its id. @param {string} id @param {Arguments} [args] */
export const sayInParts = (id, args = {}) =>
  resolve(has(id) ? (language.entries[id] ?? "") : id, args);

/** @param {string} id @param {Arguments} [args] @returns {string} */
export const say = (id, args) => sayInParts(id, args).map(text).join("");
