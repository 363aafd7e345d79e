// A tournament's standings and a round's tables.
/** @import { MatchGame, PairingView, StandingView, TournamentPage } from "/protocol" */
/** @import { Child } from "../lib/dom.js" */
/** @import { PlayedGame } from "./organiser.js" */
import { h } from "../lib/dom.js";
import { numeral, rich, t } from "../lib/messages.js";
import { inHalves, nameIn, playerLink, rows, versus } from "./parts.js";
import { isMidRound } from "./tournament-words.js";

/** @typedef {Pick<PairingView, "over" | "points" | "corrected" | "bye" | "forfeit" | "struck_out">} Result */

/** @param {StandingView} line */
const noteOn = ({ status, program }) =>
  status === "in"
    ? program && t("online-program")
    : t("tournament-gone", { status });

/** A page of the standings, with the reader's own line wherever it falls. @param {TournamentPage} view @param {(line: StandingView) => Child} [tool] */
export function standingsTable(view, tool) {
  const { standings, own_line: ownLine, started, tie_breaks: all } = view;
  const isCut = view.cut !== null && view.knockout_from !== null;
  if (!standings.length)
    return [h("p", { class: "muted" }, t("tournament-empty"))];
  const kinds = started ? all : [];
  const lagging = kinds.length > 0 && isMidRound(view);
  const isUncounted = lagging && view.round === 1;
  const headings = [
    h("th", { scope: "col" }, t("club-rank")),
    h("th", { scope: "col", class: "name" }, t("club-name")),
    isCut && h("th", { scope: "col" }, t("tournament-knockout-points")),
    h("th", { scope: "col" }, t("tournament-points")),
  ];
  const own = ownLine?.player;
  const isElsewhere = standings.every(({ player }) => player !== own);
  const apart = ownLine && isElsewhere ? [ownLine] : [];
  const lines = [...apart, ...standings].map((line) =>
    h(
      "tr",
      { "data-own": line.player === own, "data-apart": apart.includes(line) },
      started && h("td", {}, line.rank ?? "–"),
      h(
        "th",
        { scope: "row", class: "name" },
        playerLink({
          ...line,
          player: line.bot || view.real_cards ? null : line.player,
        }),
        noteOn(line) && h("small", {}, ` ${noteOn(line)}`),
      ),
      isCut &&
        h(
          "td",
          {},
          line.knockout !== undefined && h("b", {}, inHalves(line.knockout)),
        ),
      started && h("td", {}, h("b", {}, inHalves(line.points))),
      kinds.map((_, index) =>
        h(
          "td",
          { class: "tie-break" },
          isUncounted
            ? "–"
            : numeral(Number(line.tie_breaks[index]?.toFixed(2))).replace(
                "-",
                "−",
              ),
        ),
      ),
      tool && h("td", { class: "tool-cell" }, tool(line)),
    ),
  );
  const head = h(
    "tr",
    {},
    headings,
    kinds.map((kind) =>
      h(
        "th",
        { scope: "col", class: "tie-break" },
        t("tournament-tie-break", { kind }),
      ),
    ),
    tool && h("td"),
  );
  return [
    lagging &&
      h(
        "p",
        { class: "muted" },
        t("tournament-tie-breaks-lag", {
          round: view.round,
          finished: view.round - 1,
        }),
      ),
    h(
      "table",
      { class: "ranking" },
      started && h("thead", {}, head),
      h("tbody", {}, lines),
    ),
    isCut && h("p", { class: "muted" }, t("tournament-knockout-about")),
    kinds.length > 0 &&
      h(
        "details",
        { class: "more-options" },
        h("summary", {}, t("tournament-tie-breaks")),
        h(
          "ol",
          {},
          kinds.map((kind) =>
            h(
              "li",
              {},
              rich("tournament-tie-break-about", {
                kind,
                name: h("b", {}, t("tournament-tie-break", { kind })),
              }),
            ),
          ),
        ),
      ),
  ];
}

/** @param {Result} result */
function resultOf({ bye, over, points }) {
  if (bye) return t("tournament-bye");
  if (!points)
    return over ? t("tournament-called-off") : t("tournament-playing");
  if (points.length > 1) return points.map(inHalves).join("–");
  return points[0] ? t("tournament-won") : t("tournament-lost");
}

/** @param {Result} result */
function remarkOn({ struck_out: isStruckOut, corrected, forfeit }) {
  if (isStruckOut) return t("tournament-not-counted");
  return corrected
    ? t("tournament-corrected")
    : forfeit && t("tournament-forfeit");
}

/** @param {TournamentPage} view @param {(game: PlayedGame, names: string[]) => Child} [tool] */
export function roundList(view, tool) {
  /** @param {string[]} players */
  const namesOf = (players) => players.map((player) => nameIn(view, player));
  /** @param {string | null} table @param {Child} title */
  const linked = (table, title) =>
    h("span", {}, table ? h("a", { href: `/table/${table}` }, title) : title);
  /** @param {Result} game */
  const score = (game) =>
    h(
      "b",
      { class: "score" },
      resultOf(game),
      remarkOn(game) && h("small", {}, ` ${remarkOn(game)}`),
    );
  const items = view.pairings.flatMap((pairing) => {
    const { table, players, games } = pairing;
    const title = versus(namesOf(players).map((name) => h("bdi", {}, name)));
    /** Its points are in the order of the match's names, whichever seats they had. @param {MatchGame} game @param {number} index */
    const gameRow = (game, index) => {
      const earned = (/** @type {string} */ player) =>
        game.points?.[game.players.indexOf(player)] ?? 0;
      return h(
        "li",
        { class: "match-game" },
        linked(game.table, t("tournament-game", { number: index + 1 })),
        score({ ...game, points: game.points && players.map(earned) }),
        tool?.(game, namesOf(game.players)),
      );
    };
    const isCalledOff = pairing.over && !pairing.points;
    const points = (!isCalledOff && pairing.score) || pairing.points;
    return [
      h(
        "li",
        {},
        linked(table, title),
        score({ ...pairing, points }),
        table && !games && tool?.(pairing, namesOf(players)),
      ),
      ...(games ?? []).map(gameRow),
    ];
  });
  return rows(items);
}
