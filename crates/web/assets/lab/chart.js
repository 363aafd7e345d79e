// A figure and its interval, as more games are played.
/** @import { Estimate } from "/protocol" */
/** @import { Measure } from "./measures.js" */
/** @import { Run } from "./run.js" */
import { lineChart } from "../lib/chart.js";
import { numeral, percent } from "../lib/messages.js";
import { FIRST_GAMES } from "./run.js";

/** @typedef {Estimate & { games: number }} Point */

const MAX_LEVELS = 4;

/** @param {Run | undefined} run @param {Measure} measure @returns {Point[]} */
const pointsOf = (run, { read }) =>
  (run?.history ?? [])
    .filter(({ games }) => games >= FIRST_GAMES)
    .map((figures) => ({ ...read(figures), games: figures.games }));

/**
 * Round levels that take in the mark and where each line has got to, with room for its wider early interval.
 * @param {Point[][]} lines
 * @param {Measure} measure
 */
function levels(lines, { isShare, mark }) {
  const ends = lines.flatMap((line) => line.slice(-1));
  const room = isShare ? 0.08 : 0.06 * (ends[0]?.value ?? 1);
  const wanted = ends.flatMap(({ value }) => [value - room, value + room]);
  if (mark) wanted.push(mark.value);
  const least = Math.max(Math.min(...wanted), Math.min(0, ends[0]?.low ?? 0));
  const most = Math.min(Math.max(...wanted), isShare ? 1 : Infinity);
  const rough = (most - least) / MAX_LEVELS || 1;
  const power = 10 ** Math.floor(Math.log10(rough));
  const round = isShare ? [0.05, 0.1, 0.25] : [1, 2, 5].map((n) => n * power);
  const step = round.find((step) => step >= rough) ?? 10 * power;
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  return Array.from({ length: last - first + 1 }, (_, n) => (first + n) * step);
}

/**
 * @param {Measure} measure
 * @param {Run} run
 * @param {Run | undefined} standard drawn behind it
 * @param {number} mostGames
 */
export function chart(measure, run, standard, mostGames) {
  const [own, usual] = [pointsOf(run, measure), pointsOf(standard, measure)];
  if (!own.length) return lineChart({ range: [0, 1], levels: [], lines: [] });
  /** @param {Point[]} points @param {string} kind */
  const line = (points, kind) => ({
    kind,
    points: points.map(({ games, value, low, high }) => ({
      x: Math.log(games),
      y: value,
      low,
      high,
    })),
  });
  return lineChart({
    range: [Math.log(FIRST_GAMES), Math.log(mostGames)],
    levels: levels([own, usual], measure),
    levelText: (value) =>
      measure.isShare ? percent(value) : numeral(+value.toFixed(2)),
    lines: [line(usual, "standard"), line(own, "own")],
    ticks: [100, 1000, 10_000, 100_000]
      .filter((games) => games <= mostGames)
      .map((games) => ({
        x: Math.log(games),
        text: numeral(games),
      })),
    mark: measure.mark,
  });
}
