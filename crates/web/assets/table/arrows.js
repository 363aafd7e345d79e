// Arrows between pieces and seats.
/** @import { Link } from "/protocol" */
import { fill, svg } from "../lib/dom.js";
import { centre } from "./motion.js";

const HEAD = 15;

/**
 * @param {SVGSVGElement} layer
 * @param {Link[]} links
 * @param {(id: string) => DOMRect | null} locate
 */
export function drawArrows(layer, links, locate) {
  if (!links.length) return layer.replaceChildren();
  const origin = layer.getBoundingClientRect();
  fill(
    layer,
    links.map(({ kind, from, to }) => {
      const [start, end] = [from, to].map(locate);
      return start && end && arrow(kind, start, end, origin);
    }),
  );
}

/** @param {string} kind @param {DOMRect} start @param {DOMRect} end @param {DOMRect} origin */
function arrow(kind, start, end, origin) {
  const [middle, to] = [centre(start), centre(end)];
  // A long arrow leaves from the card's near edge, and so does not cross its neighbours' faces.
  const edge =
    Math.abs(to.y - middle.y) > 1.5 * start.height
      ? Math.sign(to.y - middle.y)
      : 0;
  const from = { x: middle.x, y: middle.y + (edge * start.height) / 2 };
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (!length) return undefined;
  const along = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  /** How far from a card's centre the arrow stops: just inside its edge. @param {DOMRect} rect */
  const inset = ({ width, height }) =>
    0.4 *
    Math.min(
      (width + 1) / Math.abs(along.x),
      (height + 1) / Math.abs(along.y),
      length * 0.8,
    );
  /** @param {number} distance @param {number} aside */
  const point = (distance, aside) => ({
    x: from.x - origin.x + along.x * distance - along.y * aside,
    y: from.y - origin.y + along.y * distance + along.x * aside,
  });
  const [first, last] = [edge ? 0 : inset(start), length - inset(end) - HEAD];
  const [tail, bend, tip] = [
    point(first, 0),
    point((first + last) / 2, (last - first) * 0.12),
    point(last, 0),
  ];
  const turn = (Math.atan2(tip.y - bend.y, tip.x - bend.x) * 180) / Math.PI;
  return svg(
    "g",
    { class: "arrow", "data-kind": kind },
    svg("path", {
      class: "arrow-line",
      d: `M${tail.x} ${tail.y}Q${bend.x} ${bend.y} ${tip.x} ${tip.y}`,
    }),
    svg("path", {
      class: "arrow-head",
      d: `M${HEAD} 0L-5 -11L-1 0L-5 11z`,
      transform: `translate(${tip.x} ${tip.y}) rotate(${turn})`,
    }),
  );
}
