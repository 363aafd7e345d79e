// The game so far, in plain words.
/** @import { Event as GameEvent } from "/protocol" */
/** @import { Frame } from "./frame.js" */
/** @import { Feature } from "./page.js" */
import { attempt } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { withCards } from "../lib/words.js";

/** @param {Frame} page @param {HTMLElement[]} content from the foot upward */
export function addLogPanel(page, ...content) {
  // The scroller is a reversed column, which stays at its end as lines are added.
  const scroller = h(
    "div",
    { class: "log", role: "group", "aria-label": t("live-log"), tabindex: 0 },
    content,
  );
  const panel = page.addPanel("log", t("live-log"), scroller);
  panel.classList.add("log-panel");
  return panel;
}

/** @param {GameEvent} event @param {number | null | undefined} own the reader's seat */
export const logLine = ({ text, recalled, weight, seat }, own) =>
  h(
    "li",
    { "data-weight": weight, "data-own": seat === own },
    withCards(recalled ?? text),
  );

/** @type {Feature} */
export function log(page) {
  const { store, session, table } = page;
  const list = h("ol");
  addLogPanel(page, list);
  /** Events up to this `seq` come from the server's log, and later ones as the table tells them. */
  let loadedUpTo = -1;
  let loads = 0;

  /** @param {GameEvent} event */
  const line = (event) => logLine(event, store.seat);

  /** @param {number} upTo */
  function reload(upTo) {
    const load = ++loads;
    loadedUpTo = upTo;
    fill(list);
    attempt(async () => {
      /** @type {GameEvent[]} */
      const events = await session.ask("/log", { insistent: true });
      if (load === loads)
        list.prepend(...events.filter(({ seq }) => seq <= upTo).map(line));
    })();
  }

  store.on("left", () => {
    loads++;
    fill(list);
  });
  store.on("view", ({ seq, undos, events }) => {
    const { previous, startsAfresh, watched } = store;
    const firstTold = events[0]?.seq ?? seq + 1;
    if (startsAfresh) reload(Math.max(watched, firstTold - 1));
    else if (undos !== previous?.undos) reload(seq);
    else if (firstTold > previous.seq + 1) reload(firstTold - 1);
  });
  table.on(
    "event",
    (event) =>
      event.weight !== "minor" &&
      event.seq > loadedUpTo &&
      list.append(line(event)),
  );
}
