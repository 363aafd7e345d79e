// The player's statistics and history, which live in this browser alone.
/** @import { GameInfo } from "/protocol" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Entry } from "../lib/storage.js" */
import { fetchGames } from "../club/sync.js";
import { levelName } from "../ladder/choices.js";
import { hasLadder, ownStanding } from "../ladder/opponents.js";
import { hasServer } from "../lib/address.js";
import { games, reason } from "../lib/api.js";
import { attempt, showFailure } from "../lib/dialog.js";
import { assign, button, fill, find, h, setVariables } from "../lib/dom.js";
import { opensFile } from "../lib/files.js";
import { dateLocale, numeral, percent, t } from "../lib/messages.js";
import { dailyResults, streak } from "../progress/days.js";
import { OPPONENTS, history } from "../progress/history.js";
import { allMarks, isSolved } from "../progress/puzzles.js";
import { trainingSheets } from "../progress/training-sheets.js";
import { exportHistory, importHistory } from "../progress/transfer.js";
import { standingWarning } from "../site/safekeeping.js";

const ROWS_AT_A_TIME = 20;

/** @param {Entry[]} entries @param {string} result */
const withResult = (entries, result) =>
  entries.filter((entry) => entry.result === result);

/** @param {string} label @param {string[]} headings @param {HTMLElement} body */
function table(label, headings, body) {
  const head = h(
    "thead",
    {},
    h(
      "tr",
      {},
      headings.map((heading) => h("th", { scope: "col" }, heading)),
    ),
  );
  return h(
    "div",
    { class: "scroller", role: "group", "aria-label": label, tabindex: 0 },
    h("table", {}, head, body),
  );
}

/** @param {Child} heading @param {(Child | Child[])[]} cells */
const row = (heading, cells) =>
  h(
    "tr",
    {},
    h("th", { scope: "row" }, heading),
    cells.map((cell) => h("td", {}, cell)),
  );

/** @param {[label: string, value: number | string][]} pairs */
const figures = (pairs) =>
  h(
    "dl",
    { class: "figures" },
    pairs.map(([label, value]) =>
      h("div", {}, h("dt", {}, label), h("dd", {}, t("plain", { value }))),
    ),
  );

/** @param {GameInfo | undefined} game @param {Entry} entry */
const opponentIn = (game, { against: kind, level = 1 }) =>
  kind === "level" ? levelName(game, level) : t("general-opponent", { kind });

/** @param {Entry} a @param {Entry} b */
const weakerFirst = (a, b) =>
  OPPONENTS.indexOf(a.against) - OPPONENTS.indexOf(b.against) ||
  (a.level ?? 0) - (b.level ?? 0);

/** @param {string} name @param {Entry[]} entries */
function opponentRow(name, entries) {
  const wins = withResult(entries, "won");
  const share = wins.length / entries.length;
  const rate = setVariables(h("span", { class: "rate" }, percent(share)), {
    share,
  });
  return row(name, [
    numeral(entries.length),
    numeral(wins.length),
    numeral(wins.filter(({ assisted }) => !assisted).length),
    rate,
  ]);
}

/** @param {Entry[]} entries oldest first */
function longestRun(entries) {
  let run = 0;
  return entries.reduce(
    (best, { result }) =>
      Math.max(best, (run = result === "won" ? run + 1 : 0)),
    0,
  );
}

/** @param {GameInfo} game @param {Entry[]} entries */
function gameSheet(game, entries) {
  const { id, title, max_players: most } = game;
  const own = entries.filter(({ result }) => result !== "shared");
  const names = own.toSorted(weakerFirst).map((each) => opponentIn(game, each));
  const rows = [...new Set(names)].map((name) =>
    opponentRow(
      name,
      own.filter((each) => opponentIn(game, each) === name),
    ),
  );
  /** @type {[string, number | string][]} */
  const pairs = [
    [t("progress-figures.played"), entries.length],
    [t("progress-figures.run"), longestRun(own)],
  ];
  const standing = ownStanding(game);
  if (hasLadder(game) && standing.games)
    pairs.unshift([t("progress-figures.rating"), String(standing.rating)]);
  if (game.has_daily)
    pairs.push([t("progress-figures.streak"), streak(dailyResults(id))]);
  if (game.has_puzzles)
    pairs.push([
      t("progress-figures.puzzles"),
      Object.entries(allMarks()).filter(
        ([key, mark]) => key.startsWith(`${id}/`) && isSolved(mark),
      ).length,
    ]);
  return h(
    "section",
    { class: "sheet", "data-game": id },
    h("h2", {}, h("img", { src: `/games/${id}/emblem.svg`, alt: "" }), title),
    pairs.some(([, value]) => value) && figures(pairs),
    rows.length
      ? table(
          t("progress-results", { game: title }),
          [
            most > 1
              ? t("progress-columns.against")
              : t("progress-columns.mode"),
            t("progress-columns.games"),
            t("progress-columns.won"),
            t("progress-columns.unaided"),
            t("progress-columns.rate"),
          ],
          h("tbody", {}, rows),
        )
      : h(
          "p",
          { class: "muted" },
          t("progress-results.none"),
          " ",
          h(
            "a",
            { href: `/learn/${id}` },
            t("progress-results.learn", { game: title }),
          ),
        ),
  );
}

/** @param {GameInfo[]} catalogue @param {Entry[]} entries oldest first */
function historySheet(catalogue, entries) {
  const body = h("tbody");
  const more = button(t("progress-history.more"), () =>
    addRows()[0]?.querySelector("a")?.focus(),
  );

  /** @param {Entry} entry */
  function entryRow(entry) {
    const { table: id, at, against, result, assisted, moves, day } = entry;
    const game = catalogue.find((each) => each.id === entry.game);
    return row(h("a", { href: `/replay/${id}` }, game?.title ?? entry.game), [
      day === undefined
        ? opponentIn(game, entry)
        : t("general-daily", { solitaire: against === "nobody" }),
      [
        h("b", { "data-result": result }, t("general-result", { result })),
        h(
          "small",
          {},
          t("progress-history.length", { moves, helped: assisted }),
        ),
      ],
      new Date(at).toLocaleDateString(dateLocale(), { dateStyle: "medium" }),
    ]);
  }

  function addRows() {
    const rows = entries
      .toReversed()
      .slice(body.rows.length, body.rows.length + ROWS_AT_A_TIME)
      .map(entryRow);
    body.append(...rows);
    more.hidden = body.rows.length === entries.length;
    return rows;
  }
  addRows();
  return h(
    "section",
    { class: "sheet history" },
    h("h2", {}, t("progress-history")),
    table(
      t("progress-history"),
      [
        t("progress-columns.replay"),
        t("progress-columns.against"),
        t("progress-columns.result"),
        t("progress-columns.date"),
      ],
      body,
    ),
    more,
  );
}

try {
  const catalogue = await games();
  const [training, sheets, outcome] = [
    h("div", { class: "training" }),
    h("div"),
    h("p", { class: "import-outcome", role: "status" }),
  ];
  const draw = () => {
    const entries = history();
    fill(training, trainingSheets(catalogue));
    fill(
      sheets,
      h(
        "div",
        { class: "game-sheets" },
        catalogue.map((game) =>
          gameSheet(
            game,
            entries.filter((entry) => entry.game === game.id),
          ),
        ),
      ),
      entries.length > 0 && historySheet(catalogue, entries),
    );
  };
  const importer = h(
    "button",
    { type: "button", class: "button" },
    t("progress-import"),
  );
  fill(
    find("main"),
    h(
      "header",
      { class: "page-head" },
      h("h1", {}, t("progress-stats")),
      !hasServer && (await standingWarning()),
    ),
    training,
    sheets,
    h(
      "div",
      { class: "page-head" },
      h("p", {}, t("progress-stats.about")),
      h(
        "div",
        { class: "actions" },
        button(t("progress-export"), attempt(exportHistory)),
        importer,
      ),
      outcome,
    ),
  );
  opensFile(importer, ".json,application/json", async (file) => {
    try {
      const added = await importHistory(file);
      fill(
        assign(outcome, { "data-refused": false }),
        t("progress-imported", { games: added.games, puzzles: added.puzzles }),
        added.mistakes > 0 && [
          " ",
          t("train-imported", { count: added.mistakes }),
        ],
        added.family
          ? [" ", t("companion-imported", { count: added.family })]
          : undefined,
        added.unfinished > 0 && [
          " ",
          t("progress-imported.unfinished", { count: added.unfinished }),
        ],
      );
      draw();
    } catch (error) {
      fill(
        assign(outcome, { "data-refused": true }),
        t("progress-not-imported", { reason: reason(error) }),
      );
    }
  });
  draw();
  if (hasServer) fetchGames().then(draw, () => {});
} catch (error) {
  showFailure(t("progress-stats.failed"), error);
}
