// One player's part of the screen.
/** @import { Panel } from "/protocol" */
import { assign, h, redraw } from "../lib/dom.js";
import { numeral, t } from "../lib/messages.js";
import { keyElement, spread } from "./keys.js";

/** A layout with more rows stands beside the words. */
const MAX_LOW_ROWS = 2;

/** @param {number} change */
const signed = (change) => (change < 0 ? "−" : "+") + numeral(Math.abs(change));

/** Its parts stay in the page, so that a tap is not lost while another player's is drawn. @param {number} seat */
export function playerPanel(seat) {
  /** @param {string} sign */
  const turner = (sign) =>
    h("button", { type: "button", class: "button turner" }, sign);
  const [less, more] = [turner("−"), turner("+")];
  const head = h("header");
  const reading = h("p", { class: "reading", role: "status" });
  const dial = h("div", { class: "dial" }, less, reading, more);
  const cards = h("div", { class: "spread" });
  const say = h("p", { class: "say", role: "status" });
  const keys = h("div", { class: "keys" });
  const element = h(
    "section",
    { class: "player", "data-seat": seat },
    head,
    dial,
    cards,
    say,
    keys,
  );

  /** @param {Panel} panel @param {number | undefined} wins in this series, once it has had a game */
  function show(panel, wins) {
    const { name, standing, unit, phase, layout, out } = panel;
    const change = panel.dial?.change ?? 0;
    assign(element, {
      "aria-label": name,
      "data-active": panel.active,
      "data-out": out,
      "data-dial": Boolean(panel.dial),
      "data-tall": layout.some(({ spot }) => (spot[1] ?? 0) >= MAX_LOW_ROWS),
    });
    const count =
      !panel.dial && !out && t("standing", { count: standing, unit });
    redraw(head, [name, count, phase, wins, out], () => [
      h("h2", {}, name),
      count && h("b", { class: "count" }, count),
      wins !== undefined &&
        h(
          "small",
          { class: "series" },
          t("companion-series-wins", { count: wins }),
        ),
      h("small", { class: "phase" }, out ? t("companion-out") : phase),
    ]);
    dial.hidden = !panel.dial;
    assign(less, {
      "data-entry": panel.dial?.less,
      "aria-label": t("companion-less", { name }),
    });
    assign(more, {
      "data-entry": panel.dial?.more,
      "aria-label": t("companion-more", { name }),
    });
    redraw(reading, [standing, change], () => [
      h("b", {}, numeral(standing)),
      h("span", { class: "unseen" }, ` ${unit} `),
      change !== 0 && h("i", {}, signed(change)),
    ]);
    cards.hidden = !layout.length;
    redraw(cards, layout, () => (layout.length ? [spread(layout)] : []));
    redraw(say, panel.say, () => [panel.say]);
    redraw(keys, panel.keys, () => panel.keys.map(keyElement));
  }
  return { element, show };
}
