// The whole screen for one player, such as a combat that is being entered.
/** @import { CompanionSheet, KeyRow } from "/protocol" */
import { h, redraw } from "../lib/dom.js";
import { withCards } from "../lib/words.js";
import { keyElement } from "./keys.js";

/** @param {KeyRow} row */
const rowElement = ({ role, label, keys }) =>
  h(
    "div",
    {
      class: "key-row",
      "data-role": role,
      role: "group",
      "aria-label": (keys.length > 0 && label) || null,
    },
    label && h("p", {}, label),
    keys.length > 0 && h("div", {}, keys.map(keyElement)),
  );

export function sheetView() {
  const title = h("h2");
  // It may scroll, with nothing in it to take the focus.
  const rows = h("div", { class: "rows", tabindex: 0 });
  const controls = h("div", { class: "controls" });
  const say = h("p", { class: "say", role: "status" });
  const keys = h("div", { class: "keys" });
  const element = h(
    "section",
    { class: "whole" },
    title,
    rows,
    say,
    controls,
    keys,
  );

  /** @param {CompanionSheet} sheet */
  function show(sheet) {
    redraw(title, sheet.title, () => [sheet.title]);
    redraw(rows, sheet.rows, () => sheet.rows.map(rowElement));
    redraw(controls, sheet.controls, () => sheet.controls.map(rowElement));
    redraw(say, [sheet.say, sheet.about_cards], () => [
      sheet.say,
      withCards(sheet.about_cards),
    ]);
    redraw(keys, sheet.keys, () => sheet.keys.map(keyElement));
    // `scrollIntoView` would move the page, where the sheet is turned.
    const chosen = rows.querySelector("[data-role=fight]:has([aria-current])");
    if (chosen instanceof HTMLElement)
      rows.scrollTop =
        chosen.offsetTop + (chosen.offsetHeight - rows.clientHeight) / 2;
  }
  return { element, show };
}
