// A court figure's disc. It shows the suit until its art has come.
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @typedef {"calm" | "thinking" | "pleased" | "worried" | "hurt" | "won" | "lost"} Mood */

/** @type {((disc: HTMLElement) => void) | undefined} */
let paint;

/** @param {string} figure such as `QC` @param {Mood} [mood] */
export function portrait(figure, mood = "calm") {
  const disc = h("span", {
    class: "portrait",
    "data-figure": figure,
    "data-mood": mood,
    "aria-hidden": "true",
  });
  paint?.(disc);
  return disc;
}

/** Paints the page's portraits, and all later ones. If the art cannot be had, they keep their suits. */
export async function loadPortraits() {
  const art = await import("./paint.js").catch(() => {});
  paint = await art?.paintPortraits();
}

/** Goes beside a figure's name, which could otherwise be a person's. */
export const botTag = (kind = "bot-tag") =>
  h("small", { class: kind }, t("ladder-bot"));
