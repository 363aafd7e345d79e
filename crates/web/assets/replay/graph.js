// The graph of one seat's winning chances through a game.
/** @import { Review } from "/protocol" */
/** @import { Viewer } from "./viewer.js" */
import { assign, svg } from "../lib/dom.js";
import { percent } from "../lib/words.js";

const [WIDTH, HEIGHT] = [280, 116];
const PLOT = { left: 34, right: WIDTH - 10, top: 10, bottom: HEIGHT - 10 };
const MARKER = 7;

/** Moves a marker that would hide another toward the roomier side, keeping its place in time. @param {{ x: number, y: number }[]} spots */
function spreadOut(spots) {
  spots.forEach((spot, index) => {
    const step = spot.y < HEIGHT / 2 ? 1 : -1;
    while (
      spots
        .slice(0, index)
        .some(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) <= 2 * MARKER)
    )
      spot.y += step;
  });
  return spots;
}

/** A tap goes to that part of the game. @param {Review} review @param {Viewer} viewer */
export function chanceGraph({ points, mistakes }, viewer) {
  /** @param {number} decision */
  const x = (decision) =>
    PLOT.left +
    ((PLOT.right - PLOT.left) * decision) / Math.max(viewer.length, 1);
  /** @param {number} chance */
  const y = (chance) => PLOT.bottom - (PLOT.bottom - PLOT.top) * chance;
  const chances = points.map(({ chance }) => chance);
  const [first = 0, last = 0] = [chances[0], chances.at(-1)];
  const line = [
    `${x(0)},${y(first)}`,
    ...points.map(({ decision, chance }) => `${x(decision)},${y(chance)}`),
  ].join(" ");
  const summary =
    `Winning chances began at ${percent(first)}, ranged from ${percent(Math.min(...chances))} to ` +
    `${percent(Math.max(...chances))}, and ended at ${percent(last)}.`;

  const levels = [0, 0.5, 1].flatMap((chance) => [
    svg("line", {
      class: "level",
      x1: PLOT.left,
      x2: PLOT.right,
      y1: y(chance),
      y2: y(chance),
    }),
    svg(
      "text",
      { x: PLOT.left - 4, y: y(chance) + 3, "text-anchor": "end" },
      percent(chance),
    ),
  ]);
  const spots = mistakes.map(({ decision }) => ({
    x: x(decision),
    y: y(points.find((point) => point.decision === decision)?.chance ?? 0),
  }));
  const markers = spreadOut(spots).map((spot, index) =>
    svg(
      "g",
      { class: "mistake", transform: `translate(${spot.x} ${spot.y})` },
      svg("circle", { r: MARKER }),
      svg("text", { y: 3.5, "text-anchor": "middle" }, index + 1),
    ),
  );
  const cursor = svg("line", { class: "cursor", y1: 2, y2: HEIGHT - 2 });
  const follow = () => assign(cursor, { x1: x(viewer.at), x2: x(viewer.at) });
  viewer.on("moved", follow);
  follow();

  const graph = svg(
    "svg",
    {
      class: "graph",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": summary,
    },
    levels,
    svg("polygon", {
      points: `${x(0)},${y(0)} ${line} ${x(viewer.length)},${y(0)}`,
    }),
    svg("polyline", { points: line }),
    cursor,
    markers,
  );
  graph.addEventListener("click", ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    viewer.seek(
      Math.round(
        (viewer.length * (((clientX - left) / width) * WIDTH - PLOT.left)) /
          (PLOT.right - PLOT.left),
      ),
    );
  });
  return graph;
}
