// Stars: a row of three, what earns them, and their landing after a win.
/** @import { Score } from "/protocol" */
import { h, svg } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { play } from "../sound.js";
import { animate, fade } from "../table/motion.js";

const OUTLINE =
  "M0-46 13.5-18.6 43.7-14.2 21.9 7.1 27 37.2 0 23-27 37.2-21.9 7.1-43.7-14.2-13.5-18.6Z";
/** One side of each point lies in shade. */
const FACETS =
  "M0 0V-46L13.5-18.6ZM0 0 43.7-14.2 21.9 7.1ZM0 0 27 37.2 0 23ZM0 0-27 37.2-21.9 7.1ZM0 0-43.7-14.2-13.5-18.6Z";
/** In milliseconds: before the first star falls, its fall, and from one to the next. */
const [WAIT, FALL, GAP] = [350, 300, 420];

/** @param {string} kind */
const star = (kind) =>
  svg(
    "svg",
    { class: kind, viewBox: "-50 -54 100 100" },
    svg("path", { d: OUTLINE }),
    svg("path", { d: FACETS }),
  );

/** Three sockets, of which the first few are filled. @param {number} stars */
export const starRow = (stars) =>
  h(
    "span",
    { class: "stars", role: "img", "aria-label": t("run-stars", { stars }) },
    [1, 2, 3].map((each) =>
      h("span", {}, star("socket"), each <= stars && star("star")),
    ),
  );

/** @param {Score} score */
export function starTerms({ par, near, helped }) {
  if (helped) return t("run-terms.helped");
  return par === null ? t("run-terms.no-par") : t("run-terms", { par, near });
}

/** @param {Element} falling @param {number} index */
async function land(falling, index) {
  const delay = WAIT + GAP * index;
  const glow = h("i");
  falling.before(glow);
  const fall = { transform: ["scale(3) rotate(-50deg)", "none"] };
  animate(falling, fall, FALL, { delay, easing: "cubic-bezier(.6,0,1,.7)" });
  await fade(falling, { opacity: [0, 1, 1] }, FALL, { delay });
  if (!falling.isConnected) return;
  play("star");
  animate(falling, { scale: [0.82, 1.14, 1] }, 320);
  await animate(glow, { opacity: [1, 0], scale: [0.5, 2.1] }, 600);
  glow.remove();
}

/** @param {number} stars @param {boolean} lands whether they fall into place */
export function winningStars(stars, lands) {
  const row = starRow(stars);
  if (lands) row.querySelectorAll(".star").forEach(land);
  return h("div", { class: "won-stars" }, row);
}

/** A win against its par, and what would have earned more. @param {Score} score */
export function scoreLines(score) {
  const { stars, turns, par, near, helped } = score;
  const advice =
    stars < 3 && !helped
      ? t("run-next-star", { rounds: stars > 1 ? par : near })
      : (helped || par === null) && starTerms(score);
  const line =
    par === null
      ? t("run-rounds", { rounds: turns })
      : t("run-rounds.against-par", { rounds: turns, par });
  return [
    h("p", { class: "score-line" }, line),
    advice && h("p", { class: "muted" }, advice),
  ];
}

/** A pip for each enemy of a lost game, lit if it was cleared. @param {number} done @param {number} all */
export const headway = (done, all) => [
  h("p", { class: "score-line" }, t("run-cleared", { done, all })),
  h(
    "p",
    { class: "headway", "aria-hidden": "true" },
    Array.from({ length: all }, (_, at) => h("i", { "data-done": at < done })),
  ),
];
