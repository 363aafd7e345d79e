// The lab: move a game's dials, and watch bots play it.
/** @import { GameInfo } from "/protocol" */
import { Dials, queryOf } from "../lab/dials.js";
import { Figures } from "../lab/figures.js";
import { SavedResults } from "../lab/saved-results.js";
import { restoreRun, runOf } from "../lab/run.js";
import { Search } from "../lab/search.js";
import { uses } from "../lab/uses.js";
import { games, reason } from "../lib/api.js";
import { showFailure } from "../lib/dialog.js";
import { button, fill, find, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** Enough for a share to settle within a point. The hard bot is too slow for so many. @param {string} bot */
const usualGames = (bot) => (bot.startsWith("hard") ? 1000 : 10_000);
const MAX_GAMES = 100_000;

/** @param {GameInfo[]} catalogue */
function openLab(catalogue) {
  const dials = new Dials(catalogue, study);
  const figures = new Figures();
  const current = () => ({ game: dials.game, run: runOf(dials.read()) });
  const tryOut = uses(current);
  const search = new Search(
    current,
    (rules) => {
      dials.setRules(rules);
      study();
      results.scrollIntoView();
    },
    () => (search.kept?.ending ? saved.now() : saved.sometimes()),
  );
  const count = h("p", { class: "muted" });
  const control = button(t("lab-page-stop"), () =>
    playing ? stop() : playOn(),
  );
  const results = h(
    "section",
    { class: "sheet lab-settling", "aria-label": t("lab-page-charts") },
    figures.subject,
    h(
      "div",
      { class: "lab-status" },
      h("div", {}, figures.verdict, count),
      control,
    ),
    figures.charts,
    h("small", {}, t("lab-page-charts-note")),
  );
  /** @type {AbortController | undefined} */
  let playing;
  let wanted = 0;
  const saved = new SavedResults(() => ({
    runs: [current().run, standardRun() ?? []]
      .flat()
      .map(({ of, history }) => ({ of, history })),
    wanted,
    isPlaying: Boolean(playing),
    search: search.kept,
  }));

  /** The standard rules, where the dials are elsewhere. */
  function standardRun() {
    const { run } = current();
    const standard = runOf({ ...run.of, rules: {} });
    return standard === run ? undefined : standard;
  }

  function show() {
    const { game, run } = current();
    const { games } = run;
    figures.show(game, run, standardRun(), wanted);
    count.textContent = t("lab-page-played", { games, wanted });
    count.classList.remove("refused");
    control.textContent = playing
      ? t("lab-page-stop")
      : games < wanted
        ? t("lab-page-go-on")
        : t("lab-page-play-more");
    control.disabled = !playing && games >= MAX_GAMES;
    tryOut.refresh();
    search.refresh();
  }

  function stop() {
    playing?.abort();
    playing = undefined;
    show();
    saved.now();
  }

  function playOn() {
    if (current().run.games >= wanted) wanted = Math.min(MAX_GAMES, wanted * 3);
    play();
  }

  async function play() {
    playing?.abort();
    const { signal } = (playing = new AbortController());
    const { run } = current();
    const standard = standardRun() ?? run;
    show();
    try {
      while (!signal.aborted && Math.min(run.games, standard.games) < wanted) {
        await (standard.games < run.games ? standard : run).step(wanted);
        if (signal.aborted) return;
        show();
        saved.sometimes();
      }
      if (!signal.aborted) stop();
    } catch (error) {
      if (signal.aborted) return;
      stop();
      count.textContent = reason(error);
      count.classList.add("refused");
    }
  }

  function study() {
    const { of, games } = current().run;
    wanted = Math.max(usualGames(of.bot), games);
    play();
    saved.now(queryOf(of));
  }

  /** @param {NonNullable<typeof saved.found>} found */
  function goOn(found) {
    found.runs.forEach(restoreRun);
    wanted = found.wanted;
    if (found.search) search.restore(found.search);
    if (found.isPlaying) play();
    else show();
  }

  fill(
    find("main"),
    h(
      "header",
      { class: "lab-head" },
      h("h1", {}, t("lab-page-title")),
      h("p", { class: "muted" }, t("lab-page-about")),
    ),
    h(
      "div",
      { class: "lab" },
      figures.strip,
      dials.element,
      results,
      search.element,
      tryOut.element,
    ),
  );
  if (saved.found) goOn(saved.found);
  else study();
}

try {
  openLab(await games());
} catch (error) {
  showFailure(t("lab-page-not-opened"), error);
}
