// What a daily task adds to its table: a banner, and a result to share.
/** @import { Feature } from "../live/page.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { dailyName } from "./daily.js";
import { dateOf } from "./days.js";

/** @type {Feature} */
export function dailyTable({ game, store, notices, result }) {
  store.on("first", ({ seq, room: { origin } }) => {
    if (origin.kind !== "daily") return;
    const about = t("progress-daily-about", {
      date: dateOf(origin.day, { day: "numeric", month: "short" }),
      repeated: Boolean(store.saved.repeated),
    });
    const banner = notices.put(
      "daily",
      h(
        "div",
        { class: "banner challenge" },
        h("b", {}, dailyName(game)),
        h("span", {}, about),
      ),
    );
    // Once play is under way, the cards need its room.
    store.on("view", (view) => view.seq > seq && banner.remove());
  });
  result.put("daily", () => {
    const origin = store.view?.room.origin;
    if (origin?.kind !== "daily" || !store.derived.isPlayer) return false;
    const place = h("div");
    import("./daily-result.js").then(
      ({ sharePanel }) => place.replaceWith(sharePanel(game, origin.day) || ""),
      () => {},
    );
    return place;
  });
}
