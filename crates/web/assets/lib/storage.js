// All that the pages keep in the browser. Earlier releases wrote values too, so a key keeps its name, and a type only gains optional fields.
/** @import { Score, Spacing, StopSettings } from "/protocol" */
/** @import { FamilyResult } from "../companion/results.js" */
/** @import { StoredSitting } from "../companion/sitting.js" */
/** @import { Revision } from "../site/database.js" */
/** @import { Step } from "../table/chooser.js" */
import { historyEntry } from "./history-entry.js";

/**
 * @typedef {object} Settings
 * @property {boolean} sound
 * @property {boolean} haptics
 * @property {boolean} fourColour
 * @property {string} speed
 * @property {boolean} memoryAid
 * @property {boolean} tutor whether it asks before a blunder
 * @property {StopSettings} stops
 * @property {string} bot the bot that plays on from a record or stands in, and Play's in a game with no ladder
 * @property {string} name as last given at a table
 * @property {boolean} [notices] whether games by the day may send them, if the player has said
 */

/**
 * @typedef {object} StoredTable
 * @property {string} [game] if it was opened here, so that its page can send for the game at once
 * @property {string[]} tokens one for each person at this device
 * @property {string} [pending] a token that the server has been asked to accept, with no answer yet
 * @property {Record<string, number>} shown by seat, the last `seq` whose events were watched
 * @property {{ seat: number | null, seq: number, steps: Step[], language?: string }} [draft] a half-built move, with menus in that language or English
 * @property {number} [chatRead] the number of the last line of chat that was read
 * @property {boolean} [byTheDay]
 * @property {number} [stage] of a solitaire's run
 * @property {boolean} [over] as the player last saw it
 * @property {boolean} [rematched] whether its tokens have been passed on to its rematch
 * @property {boolean} [repeated] whether its deal had been begun at another table
 * @property {Attempt} [challenge] how the friend who sent its deal did
 * @property {"open" | "solved" | "failed"} [puzzle] how it stands, if the table is a puzzle
 * @property {number} [openAt] how many decisions stood when the puzzle was last seen open
 */

/** @typedef {{ result: string, moves: number, assisted?: boolean }} Attempt Its result is `won`, `drawn` or `lost`. Not every link says whether it was assisted. */

/**
 * @typedef {object} StoredPlayer
 * @property {string} player their id
 * @property {string} key
 * @property {string} [name] theirs, as this browser last heard it
 * @property {boolean} [isSaved] whether they have been given the key's link to keep
 * @property {string[]} [synced] the tables that have been fetched for them, and so are not fetched again if forgotten
 */

/**
 * @typedef {object} Entry
 * @property {string} table
 * @property {string} game
 * @property {number} at when it ended, in milliseconds since 1970
 * @property {string} against one of `OPPONENTS`
 * @property {number} [level] of the strongest court figure among them, from 1
 * @property {number} [rival] the opponent's rating then, or 0 if the game does not count towards the player's
 * @property {string} result one of `RESULTS`
 * @property {boolean} assisted by a hint, an undo, a bot that stood in, or a deal that was known already
 * @property {number} moves everyone's
 * @property {Score} [score] of a solitaire's win, with the par that it was played against
 * @property {number} [day] of a daily task, in days since 1970
 * @property {number} [standing] what the player had left at the end of a daily task
 */

/**
 * @typedef {object} Progress
 * @property {boolean} offered whether the lesson has been offered, and need not be again
 * @property {number[]} done the chapters finished
 * @property {number} chapter the one in hand
 * @property {string[]} moves the answers to its steps so far
 * @property {boolean} coached whether the coach sits in on the next game
 * @property {string[]} said the kinds of event that the coach has explained
 */

/**
 * @typedef {object} Reviewed
 * @property {string} table
 * @property {string} game
 * @property {number} at when it ended, or else when it was reviewed
 * @property {number | null} accuracy
 * @property {Record<string, number>} kinds how many mistakes it had of each
 */

/** @typedef {{ decision: number, played: string, kind: string | null, spacing?: Spacing }} KeptMistake */
/** @typedef {{ table: string, game: string, at: number, seat: number, record: string, mistakes: KeptMistake[] }} KeptGame */
/** @typedef {Pick<Score, "stars"> & Partial<Score>} StageResult It has only one star until its score has come. */
/** @typedef {Record<string, StageResult>} Runs the best win at each `GAME/STAGE` */
/** @typedef {Record<string, string>} Marks one of `MARKS` for each `GAME/INDEX` that has been tried */

const PREFIX = "cardfray:";
const TAB_KEY = `${PREFIX}unsaved`;

/** One text that lasts as long as the tab. */
function openTabStorage() {
  try {
    sessionStorage.getItem(TAB_KEY);
    return {
      read: () => sessionStorage.getItem(TAB_KEY),
      write: (/** @type {string} */ text) =>
        sessionStorage.setItem(TAB_KEY, text),
    };
  } catch {
    return historyEntry();
  }
}

const tabStorage = openTabStorage();

/** @returns {Record<string, string>} */
function readTab() {
  try {
    return { ...JSON.parse(tabStorage.read() ?? "{}")[TAB_KEY] };
  } catch {
    return {};
  }
}

/** The tab's own values, and those that `localStorage` refused, each as JSON. */
let inTab = readTab();
addEventListener(
  "pageshow",
  ({ persisted }) => persisted && (inTab = readTab()),
);

/** @param {string} key @param {string | undefined} text */
function writeTab(key, text) {
  if (inTab[key] === text) return;
  if (text === undefined) delete inTab[key];
  else inTab[key] = text;
  try {
    tabStorage.write(JSON.stringify({ [TAB_KEY]: inTab }));
  } catch {
    // There is no room, or it was asked too often. The page still has the values.
  }
}

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(
      inTab[key] ?? localStorage.getItem(PREFIX + key) ?? "null",
    );
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value null removes it @returns {boolean} whether it will outlast the tab */
function write(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    writeTab(key, undefined);
    return true;
  } catch {
    writeTab(key, JSON.stringify(value));
    return false;
  }
}

function lastingKeys() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * @template T
 * @typedef {object} Value
 * @property {() => T} get
 * @property {(value: T) => boolean} set says whether the value will outlast the tab
 * @property {() => unknown} remove
 * @property {() => boolean} isInTabOnly
 * @property {(listener: () => void) => void} onChangeElsewhere when another tab sets it
 */

/**
 * A value that lasts. Where storage is refused or full, it lasts as long as the tab.
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {Value<T>}
 */
const lasting = (key, fallback) => ({
  get: () => read(key) ?? structuredClone(fallback),
  set: (value) => write(key, value),
  remove: () => write(key, null),
  isInTabOnly: () => Object.hasOwn(inTab, key),
  onChangeElsewhere: (listener) =>
    addEventListener(
      "storage",
      (event) => event.key === PREFIX + key && listener(),
    ),
});

/**
 * A value that only this tab sees.
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {Value<T>}
 */
const forTab = (key, fallback) => ({
  ...lasting(key, fallback),
  set(value) {
    writeTab(key, JSON.stringify(value));
    return false;
  },
  remove: () => writeTab(key, undefined),
});

/**
 * A value for each table or game, under `PREFIX:ID`.
 * @template T
 * @param {typeof lasting} kind
 * @param {string} prefix
 * @param {T} fallback
 */
const byId = (kind, prefix, fallback) => ({
  of: (/** @type {string} */ id) => kind(`${prefix}:${id}`, fallback),
  ids: () =>
    [...new Set([...lastingKeys(), ...Object.keys(inTab)])]
      .filter((key) => key.startsWith(`${prefix}:`) && read(key) !== null)
      .map((key) => key.slice(prefix.length + 1)),
});

export const stored = {
  settings: lasting("settings", /** @type {Partial<Settings>} */ ({})),
  /** The tag that was chosen with the switch, or nothing to follow the browser. */
  language: lasting("language", ""),
  chatMuted: lasting("chat-muted", false),
  table: byId(lasting, "table", /** @type {Partial<StoredTable>} */ ({})),
  /** By game, the width in pixels of the cards with which its last table opened. It is only a guess at the next. */
  openingCardWidth: byId(lasting, "card-width", 0),
  /** By game, and for `type`, the version whose art this browser has fetched. That need not wait for a first move. */
  artVersion: byId(lasting, "art", /** @type {string | null} */ (null)),

  player: lasting(
    "player",
    /** @type {StoredPlayer | undefined} */ (undefined),
  ),
  /** A player's key that the server has been asked to accept, with no answer yet. */
  pendingKey: lasting("pending-key", ""),
  /** Whether this tab has left the lobby for a game with a bot, and keeps its offer meanwhile. */
  keepsOffer: forTab("waiting", false),
  /** The last table that the club took this tab to. */
  sentTo: forTab("sent-to", ""),
  namesAndReading: byId(forTab, "names", ["", ""]),
  /** The club's calls that the player has waved away. */
  dismissedCalls: forTab("dismissed-calls", /** @type {string[]} */ ([])),

  /** Oldest first. */
  history: lasting("history", /** @type {Entry[]} */ ([])),
  puzzles: lasting("puzzles", /** @type {Marks} */ ({})),
  runs: lasting("runs", /** @type {Runs} */ ({})),
  /** Each is `GAME/DEAL/TABLE`, oldest first. */
  deals: lasting("deals", /** @type {string[]} */ ([])),
  /** Oldest first. Read these two through `progress/mistakes.js`, which bounds and checks them. */
  reviews: lasting("reviews", /** @type {Reviewed[]} */ ([])),
  mistakes: lasting("mistakes", /** @type {KeptGame[]} */ ([])),
  lesson: byId(lasting, "lesson", /** @type {Partial<Progress>} */ ({})),
  /** Each game's set-up positions, newest first. A fragment is that of the editor's address. */
  positions: byId(
    lasting,
    "positions",
    /** @type {{ name: string, fragment: string }[]} */ ([]),
  ),
  /** By game, the latest that was played with real cards. */
  sitting: byId(lasting, "sitting", /** @type {StoredSitting | null} */ (null)),
  /** Oldest first. Read it through `companion/results.js`, which bounds and checks it. */
  family: lasting("family", /** @type {FamilyResult[]} */ ([])),
  /** The last daily deal of each game that was begun. */
  daily: byId(lasting, "daily", { day: 0, table: "" }),

  /** On the static site, each table's changes that IndexedDB has refused. */
  revisions: byId(forTab, "revisions", /** @type {Revision[]} */ ([])),
  /** Whether the player has been told that the site cannot store their games. */
  warnedOfStorage: forTab("warned", false),
  /** Whether the table that is opening was dealt from the site's first page. */
  skipsDeal: forTab("waited", false),
  /** How many games there will be when the player is next offered ways to keep them. */
  nextOfferToKeep: lasting("offer-to-keep-at", 1),
  /** Whether an installed app has taken in the browser's games, or been told not to. */
  movedIn: lasting("moved-in", false),
};

/** Whether a value would outlast the tab, if it were set now. */
export const canSave = () => write("probe", true) && write("probe", null);
