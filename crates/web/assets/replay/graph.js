// The graph of one seat's winning chances through a game.
/** @import { Review } from "/protocol" */
/** @import { Viewer } from "./viewer.js" */
import { LABELLED_DOT_RADIUS, lineChart } from "../lib/chart.js";
import { assign, svg } from "../lib/dom.js";
import { percent, t } from "../lib/messages.js";

/** The graph's size in the sidebar, in pixels. */
const [WIDTH, HEIGHT] = [220, 96];
/** The dearest mistakes have their numbers, and the rest a plain dot. */
const MAX_NUMBERED = 5;

/**
 * Moves a dot that would hide another toward the roomier side, keeping its place in time.
 * @template {{ x: number, y: number }} Dot
 * @param {Dot[]} dots
 * @param {number} length of the game
 */
function spreadOut(dots, length) {
  dots.forEach((dot, index) => {
    const step = (dot.y < 0.5 ? 1 : -1) / HEIGHT;
    /** @param {Dot} other */
    const hides = ({ x, y }) =>
      Math.hypot((WIDTH * (x - dot.x)) / length, HEIGHT * (y - dot.y)) <=
      2 * LABELLED_DOT_RADIUS;
    while (dots.slice(0, index).some(hides)) dot.y += step;
  });
  return dots;
}

/** A tap goes to that part of the game. @param {Review} review @param {Viewer} viewer */
export function chanceGraph({ start, points, mistakes }, viewer) {
  const length = Math.max(viewer.length, 1);
  const chances = [start, ...points.map(({ chance }) => chance)];
  const last = chances.at(-1) ?? start;
  const line = [{ decision: 0, chance: start }, ...points].map(
    ({ decision, chance }) => ({ x: decision, y: chance, low: 0 }),
  );
  const dots = mistakes.map(({ decision }, index) => ({
    x: decision,
    y: points.find((point) => point.decision === decision)?.chance ?? 0,
    text: index < MAX_NUMBERED ? index + 1 : undefined,
  }));
  const graph = lineChart({
    range: [0, length],
    levels: [0, 0.5, 1],
    levelText: percent,
    lines: [{ points: line }],
    dots: [
      ...dots.slice(MAX_NUMBERED),
      ...spreadOut(dots.slice(0, MAX_NUMBERED), length),
    ],
    description: t("replay-graph", {
      first: percent(start),
      least: percent(Math.min(...chances)),
      most: percent(Math.max(...chances)),
      last: percent(last),
    }),
  });

  const cursor = svg("line", { class: "cursor", y2: "100%" });
  graph.insertBefore(cursor, graph.querySelector(".dot"));
  function moveCursor() {
    const x = `${(100 * viewer.at) / length}%`;
    assign(cursor, { x1: x, x2: x });
  }
  viewer.on("moved", moveCursor);
  moveCursor();
  graph.addEventListener("click", ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    viewer.seek(Math.round((length * (clientX - left)) / width));
  });
  return graph;
}
