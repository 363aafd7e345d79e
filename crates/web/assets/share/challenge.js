// A challenge: how its sender did, and at the end how the two results compare.
/** @import { Attempt } from "../lib/storage.js" */
/** @import { Feature } from "../live/page.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { entryOf } from "../progress/history.js";

const WORST_FIRST = ["lost", "drawn", "won"];

/** Above 0 if the first is better. Of two wins, one with help is behind, and then the longer. @param {Attempt} own @param {Attempt} other */
function lead(own, other) {
  const byResult =
    WORST_FIRST.indexOf(own.result) - WORST_FIRST.indexOf(other.result);
  if (byResult || own.result !== "won") return byResult;
  const byHelp = Number(other.assisted ?? false) - Number(own.assisted);
  return byHelp || other.moves - own.moves;
}

/** @type {Feature} */
export function challengeResult({ store, result }) {
  result.put("challenge", () => {
    const [own, other] = [entryOf(store.id), store.saved.challenge];
    if (!own || !other) return undefined;
    const ahead = lead(own, other);
    const better = ahead > 0 ? "you" : ahead < 0 ? "friend" : "neither";
    return h(
      "p",
      { class: "comparison" },
      h("b", {}, t("share-verdict", { better })),
      h(
        "span",
        {},
        t("share-own-attempt", {
          result: own.result,
          moves: own.moves,
          helped: own.assisted,
        }),
      ),
      h(
        "span",
        {},
        t("share-friends-attempt", {
          result: other.result,
          moves: other.moves,
          helped: other.assisted,
        }),
      ),
    );
  });
}
