// Cards by their record names. The art is hidden from screen readers: label its holder with cardName.
import { rankAndSuit } from "../lib/catalogue.js";
import { t } from "../lib/messages.js";
import { FIGURES, bust, court } from "./courts.js";
import { jokerGlyphs, rankGlyph } from "./glyphs.js";
import { ace, back, joker } from "./ornaments.js";
import { doubled, inked, moved } from "./paint.js";
import { pip, pipField } from "./pips.js";
import { instance, layer } from "./sprite.js";

const CARD = /^(10|[2-9JQKA])([CDHS])$/;

/** @param {string} name */
function parse(name) {
  const [, rank, suit] = CARD.exec(name) ?? [];
  if (!rank || !suit) throw new RangeError(`"${name}" is not a card`);
  return { rank, suit };
}

/** All but a court card's figure. @param {string} rank @param {string} suit */
function drawFace(rank, suit) {
  const index = doubled(
    moved("translate(37 19)", rankGlyph(rank)) + pip(suit, 37, 102, 39),
  );
  if (rank in FIGURES) return index;
  return (rank === "A" ? ace(suit) : pipField(rank, suit)) + index;
}

/** For a card too small for its corner to be read: a large index, beside the figure or one faint pip. @param {string} rank @param {string} suit */
function drawSmallFace(rank, suit) {
  const index =
    moved("translate(70 24) scale(2)", rankGlyph(rank)) +
    pip(suit, 68, 196, 88);
  return rank in FIGURES
    ? index
    : `<g opacity=".2">${pip(suit, 172, 236, 150)}</g>${index}`;
}

/**
 * @param {string} name such as `2C`, `10H` or `JK`; anything that is no card throws
 * @returns {SVGSVGElement}
 */
export function cardFace(name) {
  if (name === "JK") {
    return instance(
      "card-art-joker",
      layer(
        name,
        () => joker() + doubled(moved("translate(29 20)", jokerGlyphs())),
      ),
    );
  }
  const { rank, suit } = parse(name);
  return instance(
    `card-art-${rankAndSuit(name).suit}`,
    // A figure is most of a card's elements, so both sizes share it.
    rank in FIGURES
      ? layer(`${name}-figure`, () => court(rank, suit), "card-figure")
      : "",
    layer(name, () => drawFace(rank, suit), "card-full"),
    layer(`${name}-small`, () => drawSmallFace(rank, suit), "card-small"),
  );
}

/** A court card's figure down to the waist, cut out of its card. @param {string} name */
export function cardFigure(name) {
  const { rank, suit } = parse(name);
  const art = layer(`${name}-bust`, () => inked(bust(rank, suit)));
  const figure = instance("", art);
  figure.firstChild?.remove();
  return figure;
}

/** @returns {SVGSVGElement} */
export function cardBack() {
  return instance("card-art-back", layer("back", back));
}

/**
 * @param {string} name
 * @returns {string} such as "ten of hearts"
 */
export function cardName(name) {
  const { rank, suit } = rankAndSuit(name);
  return t("card", { rank, suit });
}
