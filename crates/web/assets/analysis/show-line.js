// "Show me": plays a likely line. A second table stands in for the real one, whose view and listeners are left alone.
/** @import { View } from "/protocol" */
/** @import { Table } from "../table/table.js" */
import { button, fill, h, loadStyles } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { tempo } from "../lib/settings.js";
import { createTable } from "../table/table.js";
import { lastWords } from "./last-words.js";

/** In milliseconds: the rest after a move that was told, after one that was not, and on the last position. */
const [BEAT, UNTOLD_BEAT, LAST_LOOK] = [350, 900, 3000];

/** @type {WeakMap<Table, Promise<Table>>} */
const standIns = new WeakMap();
/** @type {WeakMap<Table, () => void>} */
const stops = new WeakMap();

/** Ends any line that is being shown, at once. @param {Table} table the real one */
export const stopLine = (table) => stops.get(table)?.();

/** @param {Table} table @param {View} view @param {number} since */
const tell = (table, view, since) =>
  new Promise((done) => {
    /** @type {() => void} */
    const stop = table.on("settled", () => done(stop()));
    table.show({ ...view, menu: null }, { since });
  });

/** @param {Table} table @param {View[]} views @param {() => boolean} isWanted */
async function playOut(table, views, isWanted) {
  let since = -1;
  for (const view of views) {
    const told = view.events.filter(({ seq }) => seq > since);
    await tell(table, view, since);
    if (!isWanted()) return;
    since = view.seq;
    fill(table.dock.recap);
    table.dock.show(lastWords({ ...view, events: told }));
    const beat = tempo() ? BEAT : UNTOLD_BEAT;
    const rest = view === views.at(-1) ? LAST_LOOK : beat;
    await new Promise((done) => setTimeout(done, rest));
    if (!isWanted()) return;
  }
}

/**
 * Settles when the real table is back: at the line's end, or at Stop, Escape or `stopLine`.
 * @param {Table} table
 * @param {View[]} views
 */
export async function showLine(table, views) {
  const making =
    standIns.get(table) ?? createTable(h("div"), table.game, { holds: false });
  standIns.set(table, making);
  const [standIn] = await Promise.all([
    making,
    loadStyles("/assets/analysis/show-line.css"),
  ]);
  stopLine(table);
  const focused = document.activeElement;
  return new Promise((done) => {
    const leave = button(t("analysis-line.stop"), stop);
    const label = h(
      "div",
      { class: "line-label" },
      h("p", {}, h("b", {}, t("analysis-line")), " ", t("analysis-line.guess")),
      leave,
    );
    const isWanted = () => stops.get(table) === stop;
    /** @param {KeyboardEvent} event */
    const onKey = ({ key }) => key === "Escape" && stop();
    function stop() {
      if (!isWanted()) return;
      stops.delete(table);
      removeEventListener("keydown", onKey, true);
      standIn.clear();
      label.remove();
      standIn.element.remove();
      table.element.hidden = false;
      if (focused instanceof HTMLElement)
        focused.focus({ preventScroll: true });
      done(undefined);
    }
    stops.set(table, stop);
    addEventListener("keydown", onKey, true);
    standIn.element.classList.add("likely-line");
    standIn.dock.element.append(label);
    table.element.after(standIn.element);
    table.element.hidden = true;
    leave.focus();
    // The first move then sets out from where the cards lie now.
    if (table.view && table.view.seat === views[0]?.seat)
      standIn.show({ ...table.view, menu: null });
    playOut(standIn, views, isWanted).catch(reportError).finally(stop);
  });
}
