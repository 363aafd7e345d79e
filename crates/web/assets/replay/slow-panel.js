// A panel whose long work starts at a press, or at once if the address has the word `flag`.
/** @import { Child } from "../lib/dom.js" */
/** @import { Frame } from "../live/frame.js" */
import { reason } from "../lib/api.js";
import { button, fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/**
 * @param {Frame} page
 * @param {{ title: string, start: string, busy: string, flag: "review" | "solve" }} words
 * @param {(bar: HTMLProgressElement) => Promise<Child[]>} work
 */
export function slowPanel(page, { title, start, busy, flag }, work) {
  const body = h(
    "div",
    { class: "study", tabindex: -1, "aria-live": "polite" },
    button(start, run),
  );
  page.addPanel(flag, title, body).dataset.panel = flag;
  async function run() {
    const bar = h("progress");
    if (body.contains(document.activeElement)) body.focus();
    fill(body, h("label", {}, busy, bar));
    fill(
      body,
      await work(bar).catch((error) => [
        h("p", {}, reason(error)),
        button(t("general-retry"), run),
      ]),
    );
  }
  if (!new URLSearchParams(location.search).has(flag)) return;
  run();
  if (!page.sidebar.offsetParent) page.openSidebar();
}
