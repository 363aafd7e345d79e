// Opening a record, and choosing whose side of a finished one to see.
/** @import { Created, Summary } from "/protocol" */
/** @import { Feature } from "../live/page.js" */
import { api } from "../lib/api.js";
import { attempt } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { select } from "../lib/forms.js";
import { t } from "../lib/messages.js";
import { settings } from "../lib/settings.js";
import { sitDown } from "../lib/tables.js";
import { entryOf } from "../progress/history.js";

/** The same game at a new table. @param {string} table @param {number} seat @returns {Promise<Created>} */
const fromSeat = (table, seat) =>
  api(`/tables/${table}/forks`, { body: { seat, bot: settings.bot } });

/** A finished game is seen from the seat with the player's name, or else the first that no bot played. @param {Blob} record */
export async function openRecord(record) {
  /** @type {Created} */
  const created = await api(`/records?bot=${settings.bot}`, { body: record });
  /** @type {Summary} */
  const { over, names } = await api(`/tables/${created.table}/summary`);
  const own = names.indexOf(settings.name.trim());
  const isElsewhere = over && own >= 0 && !created.tokens[own];
  sitDown(isElsewhere ? await fromSeat(created.table, own + 1) : created);
}

/** @type {Feature} */
export function recordSeat({ store, result }) {
  const { id, summary } = store;
  if (!summary.over || summary.names.length < 2 || entryOf(id)) return;
  result.put("record-seat", () => {
    const { view, seat } = store;
    if (view?.room.origin.kind !== "record" || seat === null) return undefined;
    const choice = select(
      view.names.map((name, index) => [String(index + 1), name]),
      String(seat),
    );
    choice.addEventListener(
      "change",
      attempt(async () => sitDown(await fromSeat(id, Number(choice.value)))),
    );
    return h("label", { class: "record-seat" }, t("replay-played-as"), choice);
  });
}
