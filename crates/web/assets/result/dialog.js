// The result: who won and why, the progress made, and what to do next. It is fetched when a game ends.
/** @import { TableView } from "/protocol" */
/** @import { Ending } from "../live/ending.js" */
/** @import { LivePage } from "../live/page.js" */
import { botTag, loadPortraits, portrait } from "../ladder/portrait.js";
import { ladderResult } from "../ladder/result.js";
import { openDialog } from "../lib/dialog.js";
import { assign, find, h, loadStyles } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { withCards } from "../lib/words.js";
import { entryOf, ownResult } from "../progress/history.js";
import { challengeResult } from "../share/challenge.js";
import { levelAt } from "../table/faces.js";
import { turningPoint } from "./turning-point.js";
import { ways } from "./ways.js";

/** The faces of the figures that played, or else the game's emblem. @param {LivePage} page @param {TableView} view */
function crest({ game }, view) {
  const figures = view.names.flatMap((_, at) => {
    const level = levelAt(game, view, at + 1);
    const mood = view.winner === at + 1 ? "won" : "lost";
    const isUndecided = view.winner === null && (view.places?.[at] ?? 1) === 1;
    return level
      ? {
          ...level,
          mood,
          face: portrait(level.figure, isUndecided ? "calm" : mood),
        }
      : [];
  });
  // The verdict names a winner.
  const [only] = figures;
  const caption =
    only?.mood === "won" ? botTag() : h("p", {}, only?.name, " ", botTag());
  const emblem = { class: "emblem", src: `/games/${game.id}/emblem.svg` };
  return h(
    "div",
    { class: "crest", "data-faces": figures.length },
    figures.length
      ? [...figures.map(({ face }) => face), figures.length === 1 && caption]
      : h("img", { ...emblem, alt: "" }),
  );
}

/** The order of finishing, where there are more than a winner and a loser. @param {LivePage} page @param {TableView} view */
function standings({ game, store }, view) {
  const { places, out, names, seat } = view;
  if (!places || places.length < 3) return undefined;
  const rows = places
    .map((place, index) => ({ place, index }))
    .sort((a, b) => a.place - b.place)
    .map(({ place, index }) => {
      const [isOwn, why] = [store.isAlone && index + 1 === seat, out[index]];
      return h(
        "li",
        { "data-own": isOwn },
        h("b", {}, place),
        h("bdi", {}, isOwn ? t("general-you") : names[index]),
        levelAt(game, view, index + 1) && botTag(),
        why && why !== "rules" && h("small", {}, t("board-out", { why })),
      );
    });
  return h(
    "ul",
    { class: "chips places", "aria-label": t("result-places") },
    rows,
  );
}

/** An undo can change how a game ends, but not what was noted. @param {LivePage} page @param {TableView} view */
function firstResult({ store }, view) {
  const { result = "shared" } = entryOf(store.id) ?? {};
  return (
    store.derived.isPlayer &&
    result !== "shared" &&
    result !== ownResult(view) &&
    h("p", { class: "muted" }, t("progress-first-result", { result }))
  );
}

/** @param {LivePage} page @param {TableView} view @param {Ending} ending */
function showResult(page, view, { title, sound, again }) {
  const open = new AbortController();
  const story = h(
    "div",
    { class: "result-story", role: "group", "aria-label": t("live-result") },
    h("p", { class: "verdict" }, withCards(view.verdict ?? "")),
    standings(page, view),
    firstResult(page, view),
    page.result.build().flat(),
    turningPoint(page, open.signal),
  );
  const head = h("div", { class: "result-head" }, crest(page, view));
  const isBeaten =
    sound === "lose" && levelAt(page.game, view, view.winner ?? 0);
  const heading = isBeaten ? t("result-you-lose") : title;
  const dialog = openDialog(heading, head, story, ways(page, view, again));
  head.append(find("h2", dialog));
  // The keyboard must be able to scroll it.
  story.tabIndex = 0;
  dialog.addEventListener("close", () => open.abort());
  return assign(dialog, {
    class: "dialog result",
    "data-won": sound === "win",
  });
}

/** @param {LivePage} page @returns {Promise<typeof showResult>} */
export async function prepareResult(page) {
  for (const feature of [ladderResult, challengeResult]) feature(page);
  await Promise.all([loadStyles("/assets/result/result.css"), loadPortraits()]);
  return showResult;
}
