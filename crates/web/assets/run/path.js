// The run as a path, which winds down through its chapters.
/** @import { ChapterInfo, GameInfo } from "/protocol" */
/** @import { StageResult } from "../lib/storage.js" */
import { api } from "../lib/api.js";
import { attempt, openDialog } from "../lib/dialog.js";
import { button, h, loadStyles, setVariables, svg } from "../lib/dom.js";
import { numeral, t } from "../lib/messages.js";
import { nextStage, playStage, stageResults, starsIn } from "./progress.js";
import { starRow } from "./stars.js";

/** A trail is drawn in a box of 100 by 100. Its stages rise and fall by `SWING` about `MIDDLE`. */
const [MIDDLE, SWING] = [34, 9];

/** @type {Map<string, ChapterInfo[]>} */
const known = new Map();

/** @param {GameInfo} game */
export async function chaptersOf({ id }) {
  /** @type {ChapterInfo[]} */
  const chapters = known.get(id) ?? (await api(`/games/${id}/run`));
  known.set(id, chapters);
  return chapters;
}

/** @param {number} index @param {number} count @param {boolean} isBackward */
function spotOf(index, count, isBackward) {
  const x = ((index + 0.5) / count) * 100;
  return {
    x: isBackward ? 100 - x : x,
    y: MIDDLE + (index % 2 ? SWING : -SWING),
  };
}

/** @param {{ x: number, y: number }[]} spots @param {string} kind */
function trail(spots, kind) {
  const steps = spots.map(({ x, y }, index) => {
    const last = spots[index - 1];
    if (!last) return `M${x} ${y}`;
    const between = (last.x + x) / 2;
    return `C${between} ${last.y} ${between} ${y} ${x} ${y}`;
  });
  return svg("path", { class: kind, d: steps.join("") });
}

/** @param {GameInfo} game @param {number} stage @param {StageResult | undefined} result @param {boolean} isNext */
function stageButton(game, stage, result, isNext) {
  const { stars = 0, turns, par } = result ?? {};
  const best =
    turns && par && t("run-rounds.against-par", { rounds: turns, par });
  const isOpen = Boolean(result) || isNext;
  return h(
    "button",
    {
      type: "button",
      disabled: !isOpen,
      title: best,
      "aria-current": isNext && "step",
      "aria-label": isOpen
        ? t("run-stage", { stage, stars })
        : t("run-stage.locked", { stage }),
      onclick: attempt(() => playStage(game, stage)),
    },
    h("b", {}, numeral(stage)),
    result && starRow(stars),
  );
}

/** @param {GameInfo} game @param {ChapterInfo} chapter @param {boolean} isBackward */
function chapterPart(game, { name, about, stages }, isBackward) {
  const [all, next] = [stageResults(game), nextStage(game)];
  const results = stages.map((stage) => all[stage - 1]);
  const spots = stages.map((_, at) => spotOf(at, stages.length, isBackward));
  const way = [...spots, { x: spots.at(-1)?.x ?? 0, y: 100 }];
  const walked = way.slice(0, results.filter(Boolean).length + 1);
  const [stars, most] = [starsIn(results), 3 * stages.length];
  const box = { viewBox: "0 0 100 100", preserveAspectRatio: "none" };
  return h(
    "section",
    {
      class: "chapter",
      "data-backward": isBackward,
      "data-locked": next > 0 && next < (stages[0] ?? 0),
    },
    h(
      "header",
      {},
      h("h3", {}, name),
      h("small", {}, t("run-stars-held", { stars, most })),
      h("p", {}, about),
    ),
    h(
      "div",
      { class: "trail" },
      svg(
        "svg",
        { ...box, "aria-hidden": "true" },
        trail(way, "ahead"),
        trail(walked, "walked"),
      ),
      stages.map((stage, at) =>
        setVariables(
          stageButton(game, stage, results[at], stage === next),
          spots[at] ?? {},
        ),
      ),
    ),
  );
}

/** @param {GameInfo} game */
export async function openPath(game) {
  const [chapters] = await Promise.all([
    chaptersOf(game),
    loadStyles("/assets/run/run.css"),
    loadStyles(`/games/${game.id}/run.css`),
  ]);
  const [stage, stars] = [nextStage(game), starsIn(stageResults(game))];
  const play = attempt(() => playStage(game, stage));
  const dialog = openDialog(
    t("run-path"),
    h(
      "p",
      { class: "muted" },
      t("run-path.about", { stars, most: 3 * game.stages }),
    ),
    h(
      "div",
      { class: "chapters", "data-game": game.id },
      chapters.map((chapter, at) => chapterPart(game, chapter, at % 2 > 0)),
    ),
    stage > 0 && button(t("run-play", { stage }), play, "primary"),
  );
  dialog.classList.add("path");
  const next = dialog.querySelector("[aria-current]");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "center" });
}

/** @param {GameInfo} game */
export const pathButton = (game, label = t("run-path.open")) =>
  button(
    label,
    attempt(() => openPath(game)),
    "quiet to-path",
  );
