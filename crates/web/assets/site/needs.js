// Which parts of the WebAssembly a call will reach. It cannot wait for one, so they are fetched before it is made.
/** @import { Revision } from "./database.js" */
/* global PARTS */

import { FROZEN } from "./files.js";

/** @type {string[]} */
// @ts-expect-error: it is defined when the site is built
const BUILT = PARTS;
const ALL = BUILT.filter((name) => name !== FROZEN);

/** @param {string} game */
const searchOf = (game) => `${game}.search`;
export const GAMES = ALL.filter((name) => ALL.includes(searchOf(name)));

/** The API also takes a game's title, which only it can read. @param {unknown} name */
function gamesNamed(name) {
  const named = GAMES.filter((game) => game === name);
  return named.length ? named : GAMES;
}

/** @param {string[]} games */
const withSearch = (games) => games.flatMap((game) => [game, searchOf(game)]);
const WITH_FROZEN = [...withSearch(GAMES), FROZEN];

/** Only a record as Cardfray writes it says its game so plainly. @param {string} json that holds one */
const gameOfRecord = (json) =>
  json.match(/"record":"format: \d+\\ngame: ([\w-]+)\\n/)?.[1];

/** A set-up position is read by its game's search part. @param {string[]} games @param {boolean} isSetUp */
const toRead = (games, isSetUp) => (isSetUp ? withSearch(games) : games);

/** A table's first revision has its record, as Cardfray writes it, in JSON. @param {Revision[]} revisions */
const gamesOf = ([first]) =>
  first ? gamesNamed(first.changes.match(/game: ([\w-]+)/)?.[1]) : [];

/** @param {Revision[]} revisions */
export const ofTable = (revisions) =>
  toRead(gamesOf(revisions), /\\nplace /.test(revisions[0]?.changes ?? ""));

/** For records of any game, however they were typed. UTF-16 has a zero beside each letter. @param {string} text */
export const ofRecords = (text) =>
  toRead(GAMES, /place/i.test(text.replaceAll("\0", "")));

/** @param {Uint8Array} body */
function ofNewTable(body) {
  try {
    const { game, deal, puzzle } = JSON.parse(new TextDecoder().decode(body));
    if (typeof game !== "string") return ALL;
    const isDaily = /daily/i.test(String(deal));
    return gamesNamed(game).concat(
      isDaily ? "daily" : [],
      typeof puzzle === "number" ? "puzzles" : [],
    );
  } catch {
    return ALL;
  }
}

/**
 * A stored table's game is not among these, since it is fetched as the table is read.
 * @param {string | undefined} handler the part that has the request's handler, if it has one
 * @param {string} url what follows `/api`
 * @param {Uint8Array} body
 * @param {(table: string) => Promise<Revision[]>} read
 * @returns {Promise<string[]>}
 */
export async function ofRequest(handler, url, body, read) {
  if (!handler) return [];
  const [, kind, subject, part] = url.replace(/\?.*/s, "").split("/");
  if (handler === "search" && kind === "games")
    return withSearch(gamesNamed(subject)).concat(
      part === "companion" ? "daily" : [],
    );
  if (part === "observation") return WITH_FROZEN;
  if (handler === "search") {
    const games = gamesOf(await read(subject ?? ""));
    return withSearch(games.length ? games : GAMES);
  }
  if (kind === "records")
    return [handler, ...ofRecords(new TextDecoder().decode(body))];
  if (kind === "games" && subject) return [handler, ...gamesNamed(subject)];
  if (kind === "tables" && !subject) return [handler, ...ofNewTable(body)];
  return kind === "lab" ? ALL : [handler];
}

/** For a thinker. @param {string} order @param {Revision[]} revisions of its table, if it has one */
export function ofJob(order, revisions) {
  if (revisions.some(({ changes }) => /(medium|hard)@/.test(changes)))
    return WITH_FROZEN;
  if (revisions.length) return withSearch(gamesOf(revisions));
  const { winnable_deal: deal, study } = JSON.parse(order);
  if (study) return withSearch(gamesNamed(gameOfRecord(study[1])));
  return deal ? withSearch(gamesNamed(deal.game)) : ALL;
}
