// Carrying history, puzzle results and the static site's games between browsers in a file. Importing only ever adds.
/** @import { Carried } from "./archive.js" */
/** @import { Entry, Marks } from "../lib/storage.js" */
import { familyResults, readFamily } from "../companion/results-file.js";
import { hasServer } from "../lib/address.js";
import { addDeals, knownDeals } from "../lib/deals.js";
import { download } from "../lib/files.js";
import { t } from "../lib/messages.js";
import { stored } from "../lib/storage.js";
import { isResult, readRuns } from "../run/file.js";
import { addResults } from "../run/progress.js";
import { packTables, unpackTables } from "./archive.js";
import { isCount, isId, isObject } from "./checks.js";
import { OPPONENTS, RESULTS, history, merged } from "./history.js";
import { heldTraining, readTraining } from "./mistakes-file.js";
import { MARKS, allMarks, bestMarks } from "./puzzles.js";

const FORMAT = "cardfray-history";
const VERSION = 1;
/** About as much as a browser stores for one site. */
const MAX_MEGABYTES = 5;
/** With the games in it, about as long as a string can be. */
const MAX_MEGABYTES_WITH_GAMES = 500;

/** @param {unknown[]} choices @returns {(value: unknown) => boolean} */
const isOneOf = (choices) => (value) => choices.includes(value);

/** @type {Record<keyof Entry, (value: unknown) => boolean>} */
const FIELDS = {
  table: isId,
  game: isId,
  at: isCount,
  against: isOneOf(OPPONENTS),
  level: (value) => value === undefined || isCount(value),
  rival: (value) => value === undefined || isCount(value),
  result: isOneOf(RESULTS),
  assisted: (value) => typeof value === "boolean",
  moves: isCount,
  score: (value) => value === undefined || isResult(value),
  day: (value) => value === undefined || isCount(value),
  standing: (value) => value === undefined || isCount(value),
};

/** @param {unknown} value @param {number} index */
function readEntry(value, index) {
  const given = isObject(value) ? value : {};
  const [fault] =
    Object.entries(FIELDS).find(([name, isValid]) => !isValid(given[name])) ??
    [];
  if (fault)
    throw new Error(
      t("progress-bad-game", { number: index + 1, field: fault }),
    );
  return /** @type {Entry} */ (
    Object.fromEntries(Object.keys(FIELDS).map((name) => [name, given[name]]))
  );
}

/** @param {Record<string, unknown>} marks */
function readMarks(marks) {
  const isSound = Object.entries(marks).every(
    ([key, mark]) => /^[\w-]{1,64}\/\d{1,6}$/.test(key) && isOneOf(MARKS)(mark),
  );
  if (!isSound) throw new Error(t("progress-bad-puzzle"));
  return /** @type {Marks} */ (marks);
}

/** @param {unknown} value */
const isAttempt = (value) =>
  isObject(value) && FIELDS.result(value.result) && isCount(value.moves);

/** @param {unknown} deals @returns {string[]} */
function readDeals(deals = []) {
  const isSound =
    Array.isArray(deals) &&
    deals.every(
      (each) =>
        typeof each === "string" &&
        /^[\w-]{1,64}\/\d{1,16}\/[\w-]{1,64}$/.test(each),
    );
  if (!isSound) throw new Error(t("progress-bad-deals"));
  return deals;
}

/** The rules check its revisions later. @param {unknown} value @param {number} index */
function readTable(value, index) {
  const { table, tokens, puzzle, repeated, challenge, revisions } = isObject(
    value,
  )
    ? value
    : {};
  const isSound =
    isId(table) &&
    Array.isArray(tokens) &&
    tokens.every(isId) &&
    [undefined, "open", "solved", "failed"].some((state) => state === puzzle) &&
    (challenge === undefined || isAttempt(challenge)) &&
    Array.isArray(revisions) &&
    revisions.every((each, rev) => each?.rev === rev && isCount(each.at));
  if (!isSound) throw new Error(t("progress-bad-table", { number: index + 1 }));
  return /** @type {Carried} */ ({
    table,
    tokens,
    puzzle,
    repeated: repeated === true,
    challenge,
    revisions,
  });
}

/** @param {Blob} file @param {number} most */
function checkSize(file, most) {
  if (file.size > most * 2 ** 20)
    throw new Error(t("progress-too-big", { megabytes: most }));
}

/** @param {Blob} file @returns {Promise<unknown>} nothing unless it is JSON */
async function parse(file) {
  const bytes = await file.arrayBuffer();
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw new Error(t("progress-not-utf8"), { cause: error });
  }
}

/** @param {Blob} file */
async function read(file) {
  checkSize(file, MAX_MEGABYTES_WITH_GAMES);
  const content = await parse(file);
  if (!isObject(content) || content.format !== FORMAT)
    throw new Error(t("progress-not-history"));
  if (content.version !== VERSION) throw new Error(t("progress-other-version"));
  if (!Array.isArray(content.games) || !isObject(content.puzzles))
    throw new Error(t("progress-incomplete"));
  const tables = Array.isArray(content.tables) ? content.tables : [];
  if (!tables.length) checkSize(file, MAX_MEGABYTES);
  return {
    tables: tables.map(readTable),
    games: content.games.map(readEntry),
    puzzles: readMarks(content.puzzles),
    runs: readRuns(content.runs),
    deals: readDeals(content.deals),
    addTraining:
      content.training === undefined ? () => 0 : readTraining(content.training),
    addFamily:
      content.family === undefined ? () => 0 : readFamily(content.family),
  };
}

export async function historyText() {
  const [tables, deals] = [hasServer ? [] : await packTables(), knownDeals()];
  const [runs, family] = [stored.runs.get(), stored.family.get()];
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    games: history(),
    puzzles: allMarks(),
    runs: Object.keys(runs).length ? runs : undefined,
    deals: deals.length ? deals : undefined,
    training: stored.reviews.get().length ? heldTraining() : undefined,
    family: family.length ? familyResults() : undefined,
    tables: tables.length ? tables : undefined,
  });
}

/** @param {string} text */
export const isHistoryText = (text) => text.startsWith(`{"format":"${FORMAT}"`);

export async function exportHistory() {
  const content = new Blob([await historyText()], { type: "application/json" });
  download(content, `${FORMAT}.json`);
}

/** Takes all of a file or none of it, and counts what was new. @param {Blob} file */
export async function importHistory(file) {
  const added = await read(file);
  const takeSeats =
    !hasServer && added.tables.length
      ? await unpackTables(added.tables)
      : () => 0;
  const held = {
    games: history(),
    puzzles: allMarks(),
    runs: stored.runs.get(),
    family: stored.family.get(),
  };
  const [games, puzzles] = [
    merged([...held.games, ...added.games]),
    bestMarks(held.puzzles, added.puzzles),
  ];
  const family = added.addFamily();
  const mistakes =
    family !== undefined &&
    stored.history.set(games) &&
    stored.puzzles.set(puzzles) &&
    addResults(added.runs)
      ? added.addTraining()
      : undefined;
  if (mistakes === undefined) {
    stored.history.set(held.games);
    stored.puzzles.set(held.puzzles);
    stored.runs.set(held.runs);
    stored.family.set(held.family);
    throw new Error(t("progress-no-room"));
  }
  addDeals(added.deals);
  return {
    unfinished: takeSeats(),
    mistakes,
    family,
    games: games.length - held.games.length,
    puzzles: Object.keys(puzzles).filter(
      (key) => puzzles[key] !== held.puzzles[key],
    ).length,
  };
}
