// Finds entries from a few words as people type them. It knows no language: a vocabulary says what it needs of one.

/**
 * @typedef {object} Vocabulary
 * @property {string} endings with spaces between, such as those of plurals
 * @property {string} ignored words too common to tell anything, with spaces between
 * @property {string} fillers words that help to rank entries, but find none beside a word that tells more
 * @property {string} synonyms a line for each meaning, with commas between its words and phrases
 */

/** @typedef {[text: string, weight: number][]} Fields */
/** @typedef {{ word: string, stems: string[], meanings: number[] }} Term */

/** Scripts with no spaces between words are matched by pairs of characters. */
const UNSPACED =
  /([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+)/u;
const LIKENESS = { stem: 1, meaning: 0.8, start: 0.6, slip: 0.5 };
const [MIN_STEM, MIN_START, MIN_SLIP] = [2, 3, 5];
/** A result must score this share of the best one's. */
const MIN_SHARE = 0.4;
export const MAX_QUERY = 100;

/** Its words, with no case, accents or punctuation. @param {string} text */
const wordsOf = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("ß", "ss")
    // French runs its articles into the next word.
    .replace(/(?<!\p{L})(?:[cdjlmnst]|qu)['’]/gu, "")
    .replace(/[\u0300-\u036f]|['’]/gu, "")
    .split(UNSPACED)
    .flatMap((part) => part.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []);

/** @param {string} word */
function pieces(word) {
  const letters = [...word];
  return UNSPACED.test(word) && letters.length > 1
    ? letters.slice(1).map((letter, index) => letters[index] + letter)
    : [word];
}

/** Whether one letter is wrong, missing or extra, or two have changed places. @param {string} typed @param {string} word */
function isSlip(typed, word) {
  let same = 0;
  while (same < typed.length && typed[same] === word[same]) same++;
  const [a, b] = [typed.slice(same), word.slice(same)];
  return (
    a.slice(1) === b.slice(1) ||
    a.slice(1) === b ||
    a === b.slice(1) ||
    a === b.charAt(1) + b.charAt(0) + b.slice(2)
  );
}

/** @param {Term} typed @param {Term} term @param {boolean} isLoose whether a word may be unfinished or mistyped */
function likeness({ word, stems, meanings }, term, isLoose) {
  if (stems.some((stem) => term.stems.includes(stem))) return LIKENESS.stem;
  if (meanings.some((own) => term.meanings.includes(own)))
    return LIKENESS.meaning;
  if (!isLoose) return 0;
  if (UNSPACED.test(word)) return term.word.includes(word) ? LIKENESS.start : 0;
  if (word.length >= MIN_START && term.word.startsWith(word))
    return LIKENESS.start;
  return word.length >= MIN_SLIP && term.stems.some((own) => isSlip(word, own))
    ? LIKENESS.slip
    : 0;
}

/** @param {Vocabulary} vocabulary @returns {(text: string) => Term[]} */
function reader(vocabulary) {
  const endings = wordsOf(vocabulary.endings);
  const ignored = new Set(wordsOf(vocabulary.ignored));
  /** @param {string} word */
  const stemsOf = (word) => [
    word,
    ...endings
      .filter((end) => word.endsWith(end))
      .map((end) => word.slice(0, -end.length))
      .filter((stem) => stem.length >= MIN_STEM && !ignored.has(stem)),
  ];
  /** @type {Map<string, number[]>} */
  const meaningsOf = new Map();
  /** @type {[string, number][]} */
  const phrases = [];
  vocabulary.synonyms.split("\n").forEach((line, meaning) => {
    for (const name of line.split(/[,，、]/)) {
      const own = wordsOf(name).join(" ");
      if (UNSPACED.test(own)) phrases.push([own, meaning]);
      else if (own.includes(" ")) phrases.push([` ${own} `, meaning]);
      else meaningsOf.set(own, [...(meaningsOf.get(own) ?? []), meaning]);
    }
  });
  return (text) => {
    let rest = ` ${wordsOf(text).join(" ")} `;
    /** @type {Term[]} */
    const terms = [];
    for (const [phrase, meaning] of phrases) {
      if (!rest.includes(phrase)) continue;
      rest = rest.replaceAll(phrase, " ");
      const word = phrase.trim();
      terms.push({ word, stems: [word], meanings: [meaning] });
    }
    for (const word of new Set(wordsOf(rest).flatMap(pieces))) {
      if (ignored.has(word)) continue;
      const stems = stemsOf(word);
      const meanings = stems.flatMap((stem) => meaningsOf.get(stem) ?? []);
      terms.push({ word, stems, meanings });
    }
    return terms;
  };
}

/**
 * @template Entry
 * @param {Entry[]} entries of two that score alike, the earlier comes first
 * @param {(entry: Entry) => Fields} fieldsOf
 * @param {Vocabulary} vocabulary
 * @returns {(query: string) => Entry[] | undefined} best first, or nothing if the query has no word that tells anything
 */
export function searchIn(entries, fieldsOf, vocabulary) {
  const read = reader(vocabulary);
  const fillers = new Set(wordsOf(vocabulary.fillers));
  const index = entries.map((entry) =>
    fieldsOf(entry).map(([text, weight]) => {
      const terms = read(text);
      // A word says more about a short field than about a long one.
      return {
        terms,
        weight: weight / (1 + 0.04 * Math.min(terms.length, 10)),
      };
    }),
  );

  /** For each entry. @param {Term} typed @param {boolean} isLoose */
  const matches = (typed, isLoose) =>
    index.map((fields) =>
      Math.max(
        0,
        ...fields.flatMap(({ terms, weight }) =>
          terms.map((term) => weight * likeness(typed, term, isLoose)),
        ),
      ),
    );

  /** A rare word counts for more. @param {Term} typed */
  function scores(typed) {
    const exact = matches(typed, false);
    const found = exact.some(Boolean) ? exact : matches(typed, true);
    const count = found.filter(Boolean).length || 1;
    return found.map((match) => match * Math.log(3 + entries.length / count));
  }

  return (query) => {
    const typed = read(query.slice(0, MAX_QUERY));
    if (!typed.length) return undefined;
    const each = typed.map(scores);
    const telling = each.filter((_, at) => !fillers.has(typed[at]?.word ?? ""));
    const ranked = entries.map((entry, at) => {
      if (telling.length && !telling.some((all) => all[at]))
        return { entry, score: 0 };
      const own = each.map((all) => all[at] ?? 0).filter(Boolean);
      // Having more of the words matters most.
      const sum = own.reduce((total, score) => total + score, 0);
      return { entry, score: sum * own.length };
    });
    ranked.sort((a, b) => b.score - a.score);
    const least = (ranked[0]?.score ?? 0) * MIN_SHARE;
    return ranked
      .filter(({ score }) => score > least)
      .map(({ entry }) => entry);
  };
}
