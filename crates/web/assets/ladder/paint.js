// Puts the figures' art in their discs, and makes them blink.
import { rankGlyph } from "../cards/glyphs.js";
import { moved } from "../cards/paint.js";
import { pip } from "../cards/pips.js";
import { loadStyles } from "../lib/dom.js";
import { motion } from "../lib/settings.js";
import { bust } from "./bust.js";
import { JACKS } from "./jacks.js";
import { KINGS } from "./kings.js";
import { QUEENS } from "./queens.js";

const CAST = { ...JACKS, ...QUEENS, ...KINGS };
/** In milliseconds. */
const BLINK = { every: 1700, lasts: 130, chance: 0.25 };

/** A small card, which says who it is. @param {string} rank @param {string} suit */
const index = (rank, suit) =>
  `<svg class="portrait-index" viewBox="0 0 40 56"><rect x="1" y="1" width="38" height="54" rx="6"/>${moved("translate(20 7)scale(.38)", rankGlyph(rank))}${pip(suit, 20, 41, 19)}</svg>`;

/** @param {HTMLElement} disc */
function paint(disc) {
  const { figure = "" } = disc.dataset;
  const [rank = "", suit = ""] = figure;
  const character = CAST[figure];
  if (character)
    disc.innerHTML = `<span class="portrait-art"><svg viewBox="-60 0 120 120">${bust(character, suit)}</svg></span>${index(rank, suit)}`;
}

function blink() {
  if (document.hidden || !motion()) return;
  for (const art of document.querySelectorAll(".portrait-art")) {
    if (Math.random() > BLINK.chance) continue;
    art.classList.add("blinks");
    setTimeout(() => art.classList.remove("blinks"), BLINK.lasts);
  }
}

let blinking = 0;

/** @returns the painter of any later one */
export async function paintPortraits() {
  await loadStyles("/assets/ladder/portrait.css");
  for (const disc of document.querySelectorAll(".portrait:empty"))
    paint(/** @type {HTMLElement} */ (disc));
  blinking ||= window.setInterval(blink, BLINK.every);
  return paint;
}
