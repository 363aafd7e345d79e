// The deck's fixed colours and a few drawing habits. A card is 256 by 356 units.

export const INK = "#241f2b";
export const IVORY = "#fcf7ea";
export const GOLD = "#e2b24f";
export const BRONZE = "#a87a28";
export const SKIN = "#f8dcbb";
/** The suit's colour, which cards.css sets on each card. */
export const SUIT = "currentColor";

/** @param {string} d @param {string} fill */
export const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;

/** @param {string} d @param {string} fill @param {number} [opacity] */
export const wash = (d, fill, opacity = 1) =>
  `<path d="${d}" fill="${fill}" stroke="none" opacity="${opacity}"/>`;

/** @param {string} d @param {string} [colour] @param {number} [width] */
export const line = (d, colour = INK, width = 1.5) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

/** A string of beads along a path. @param {string} d @param {string} colour @param {number} size */
export const beads = (d, colour, size) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${size}" stroke-linecap="round" stroke-dasharray="0 ${size * 1.75}"/>`;

/** @param {number} x @param {number} y @param {number} r @param {string} fill */
export const dot = (x, y, r, fill) =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;

/** Dots and their reflections in x = 0, as one element. @param {string} fill @param {[x: number, y: number, r: number][]} dots */
export const pairedDots = (fill, ...dots) =>
  shape(
    dots
      .flatMap(([x, y, r]) =>
        [...new Set([x, -x])].map(
          (side) =>
            `M${side - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0Z`,
        ),
      )
      .join(""),
    fill,
  );

/** @param {string} transform @param {string} art */
export const moved = (transform, art) =>
  `<g transform="${transform}">${art}</g>`;

/** Art and its reflection in x = 0. @param {string} art */
export const mirrored = (art) => art + moved("scale(-1 1)", art);

/** Art and its half turn about the card's centre. @param {string} art */
export const doubled = (art) => art + moved("rotate(180 128 178)", art);

/** Art repeated round the origin. @param {number} count @param {string} art */
export const around = (count, art) =>
  Array.from({ length: count }, (_, i) =>
    moved(`rotate(${(i * 360) / count})`, art),
  ).join("");

/** Gives art the engraved outline of the figures. @param {string} art */
export const inked = (art) =>
  `<g stroke="${INK}" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round">${art}</g>`;
