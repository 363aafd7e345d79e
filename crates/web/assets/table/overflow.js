// Keeps the dock's buttons within the height that its styles allow, with the rest behind More.
import { assign, button, fill } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { markMoved, markNew } from "./tap-guard.js";

/** From the buttons that are hidden first to those that are hidden last. A skin may add `data-important`. */
const RANKS = ["*", "[data-important]", "[data-cancel]", ".primary", ".hinted"];

/** @param {Element} element */
const rankOf = (element) =>
  RANKS.findLastIndex((selector) => element.matches(selector));

/** @param {HTMLElement} row */
export function foldOverflow(row) {
  const more = button(t("board-more"), () => arrange(!isOpen()), "more");
  const isOpen = () => row.hasAttribute("data-open");

  /** @param {boolean} open */
  function arrange(open) {
    const buttons = [...row.children].filter((each) => each !== more);
    const overflows = () => row.scrollHeight > row.clientHeight + 1;
    if (open !== isOpen()) markNew(row);
    // The open list floats over the table, and its row keeps its place.
    row.parentElement?.style.setProperty(
      "--held",
      open ? `${row.parentElement.offsetHeight}px` : "0px",
    );
    row.toggleAttribute("data-open", open);
    row.removeAttribute("data-tight");
    for (const each of buttons) each.removeAttribute("hidden");
    assign(fill(more, open ? t("board-less") : t("board-more")), {
      "aria-expanded": String(open),
      hidden: !open,
    });
    if (!open && overflows()) {
      // Neither the way on nor the way back is ever hidden.
      const rest = buttons
        .sort((a, b) => rankOf(b) - rankOf(a))
        .filter((each, rank) => rank && !each.matches("[data-cancel]"));
      more.hidden = false;
      if (!rest.length) more.remove();
      else if (!more.isConnected) row.append(more);
      for (const each of rest) each.setAttribute("hidden", "");
      const isTight = row.toggleAttribute("data-tight", overflows());
      for (const each of isTight ? [] : rest) {
        each.removeAttribute("hidden");
        each.toggleAttribute("hidden", overflows());
      }
    } else if (!open) more.remove();
    markMoved(row.children);
    changes.takeRecords();
  }

  const changes = new MutationObserver((records) => {
    for (const { addedNodes } of records)
      for (const node of addedNodes) if (node instanceof Element) markNew(node);
    arrange(false);
  });
  changes.observe(row, { childList: true });
  addEventListener("resize", () => arrange(false));
  document.fonts.addEventListener("loadingdone", () => arrange(isOpen()));
  document.addEventListener("pointerdown", ({ target }) => {
    if (!isOpen() || (target instanceof Node && row.contains(target))) return;
    arrange(false);
    markNew(document.body);
  });
}
