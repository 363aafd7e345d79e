// One hidden SVG holds each drawing once; a card on the table is only a reference to it.
import { LATTICE } from "./ornaments.js";

const SVG = "http://www.w3.org/2000/svg";

/** @type {SVGSVGElement | undefined} */
let sprite;
/** @type {Set<string>} */
const drawn = new Set();

/** Where the symbols go. */
function sheet() {
  if (!sprite) {
    sprite = document.createElementNS(SVG, "svg");
    sprite.setAttribute("class", "card-sprite");
    sprite.setAttribute("aria-hidden", "true");
    // Only the cards' copies of a symbol need styles and a layout. A pattern needs its own.
    sprite.innerHTML = `${LATTICE}<defs display="none"></defs>`;
  }
  if (!sprite.isConnected) document.body.append(sprite);
  return /** @type {Element} */ (sprite.lastElementChild);
}

/** A card showing these layers. @param {string} className @param {string[]} layers */
export function instance(className, ...layers) {
  const card = document.createElementNS(SVG, "svg");
  card.setAttribute("viewBox", "0 0 256 356");
  card.setAttribute("class", `card-art ${className}`);
  card.setAttribute("aria-hidden", "true");
  card.innerHTML = `<rect class="card-paper" x="1" y="1" width="254" height="354" rx="17"/>${layers.join("")}`;
  return card;
}

/** The sheet is a list of the cards that have been shown. This keeps only those that still are. */
export function forgetUnshownCards() {
  for (const key of drawn) {
    if (document.querySelector(`use[href="#cf-${key}"]`)) continue;
    document.getElementById(`cf-${key}`)?.remove();
    drawn.delete(key);
  }
}

/**
 * A reference to the symbol `key`, which is drawn the first time that it is asked for.
 * @param {string} key
 * @param {() => string} draw
 * @param {string} [className] by which the styles suit it to the card's size
 */
export function layer(key, draw, className = "") {
  const symbols = sheet();
  if (!drawn.has(key)) {
    symbols.insertAdjacentHTML(
      "beforeend",
      `<symbol id="cf-${key}" viewBox="0 0 256 356">${draw()}</symbol>`,
    );
    drawn.add(key);
  }
  return `<use class="${className}" href="#cf-${key}"/>`;
}
