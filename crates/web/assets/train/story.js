// The log of a game up to a position, as one seat saw it. A right move may depend on remembering it.
/** @import { Variation } from "/protocol" */
/** @import { Frame } from "../live/frame.js" */
import { viewOf } from "../analysis/api.js";
import { attempt } from "../lib/dialog.js";
import { button, fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { addLogPanel, logLine } from "../live/log.js";

/** A record is told one position at a time, so only so many are fetched unasked. */
const MOVES_AT_A_TIME = 16;

/** @param {Frame} page @returns {(variation: Variation, at: number) => void} starts the log of another position */
export function addStory(page) {
  const lines = h("ol");
  const more = button(t("train-earlier"), attempt(goBack), "quiet");
  const panel = addLogPanel(page, lines, more);
  /** `at` is the next position to fetch. @type {{ variation: Variation, at: number } | undefined} */
  let story;

  async function goBack() {
    const own = story;
    if (!own) return;
    const { variation } = own;
    const last = Math.max(own.at - MOVES_AT_A_TIME, -1);
    while (own.at > last && own === story) {
      const at = own.at;
      const view = await viewOf({ ...variation, at });
      if (own !== story || own.at !== at) return;
      own.at--;
      lines.prepend(
        ...view.events
          .filter(({ weight }) => weight !== "minor")
          .map((event) => logLine(event, variation.seat)),
      );
    }
    more.hidden = own.at < 0;
  }

  // On a phone it is behind the menu, and costs nothing until that is opened.
  const watcher = new IntersectionObserver((changes) => {
    if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
    watcher.disconnect();
    attempt(goBack)();
  });
  return (variation, at) => {
    story = { variation, at };
    fill(lines);
    more.hidden = false;
    watcher.disconnect();
    watcher.observe(panel);
  };
}
