// What a feature is given: the frame to appear in, the store to read, and the session to send with.
/** @import { GameInfo } from "/protocol" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Session } from "./session.js" */
import { Frame } from "./frame.js";
import { Sections } from "./places.js";

const RESULT = /** @type {const} */ ([
  "record-seat",
  "stars",
  "progress",
  "ladder",
  "challenge",
  "daily",
  "club",
  "rematch",
  "safekeeping",
]);

const ONWARD = /** @type {const} */ (["run", "daily", "ladder"]);

/** @typedef {(page: LivePage) => void} Feature */

export class LivePage extends Frame {
  /** The dialog at the end of the game. @type {Sections<(typeof RESULT)[number], Child | Child[]>} */
  result = new Sections(RESULT);
  /** The result's one main button is the first that is given. @type {Sections<(typeof ONWARD)[number], HTMLElement | false | undefined>} */
  onward = new Sections(ONWARD);

  /** @param {GameInfo} game @param {Session} session @param {Table} table @param {HTMLElement} stage @param {string} [menuLabel] */
  constructor(game, session, table, stage, menuLabel) {
    super(game, table, stage, menuLabel);
    this.session = session;
    this.store = session.store;
  }
}
