// The game so far, in plain words.
/** @import { Event as GameEvent } from "/protocol" */
/** @import { Feature } from "./page.js" */
import { attempt } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { withCards } from "../lib/words.js";

/** @type {Feature} */
export function log(page) {
  const { store, session, table } = page;
  const list = h("ol");
  // The scroller is a reversed column, which stays at its end as lines are added.
  page
    .addPanel(
      "log",
      t("live-log"),
      h(
        "div",
        {
          class: "log",
          role: "group",
          "aria-label": t("live-log"),
          tabindex: 0,
        },
        list,
      ),
    )
    .classList.add("log-panel");
  /** Events up to this `seq` come from the server's log, and later ones as the table tells them. */
  let loadedUpTo = -1;
  let loads = 0;

  /** @param {GameEvent} event */
  const line = ({ text, recalled, weight, seat }) =>
    h(
      "li",
      { "data-weight": weight, "data-own": seat === store.seat },
      withCards(recalled ?? text),
    );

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
