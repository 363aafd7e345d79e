// The screens that a projector shows in turn, and the fitting of whole names on them.
/** @import { StandingView, TournamentPage } from "/protocol" */
/** @import { Pages } from "./follow-tournament.js" */
import { h, setVariables } from "../lib/dom.js";
import { boardCard, seatLine } from "./boards.js";
import { bracket } from "./bracket.js";
import { inHalves, nameIn, nameOf } from "./parts.js";

const LINES_A_COLUMN = 8;
const LINES_A_SCREEN = 2 * LINES_A_COLUMN;
/** As the server sends them. */
const [LINES_A_PAGE, TABLES_A_PAGE] = [48, 24];
const MAX_BRACKET_TABLES = 8;
const SMALLEST_SCALE = 0.3;

/**
 * @typedef {object} Screen
 * @property {Pages} pages those that the view must have
 * @property {(view: TournamentPage) => HTMLElement} draw
 */

/** @param {StandingView} line @param {boolean} started */
const entry = (line, started) =>
  h(
    "li",
    {
      "data-first": started && line.rank === 1 && line.points > 0,
      "data-gone": line.status !== "in",
    },
    started && h("span", {}, line.rank ?? "–"),
    h("bdi", {}, nameOf(line)),
    started && h("b", {}, inHalves(line.points)),
  );

/** Where each screen starts. @param {number} count @param {number} each */
const starts = (count, each) =>
  Array.from({ length: Math.ceil(count / each) || 1 }, (_, at) => at * each);

/** @param {number} first @returns {Screen} */
const standingsFrom = (first) => ({
  pages: { page: Math.floor(first / LINES_A_PAGE) },
  draw({ standings, started, entrants }) {
    const lines = standings
      .slice(first % LINES_A_PAGE)
      .slice(0, LINES_A_SCREEN);
    const entries = lines.map((line) => entry(line, started));
    return setVariables(h("ol", { class: "leaders" }, entries), {
      columns: entrants > LINES_A_COLUMN ? 2 : 1,
      lines: LINES_A_COLUMN,
    });
  },
});

/** @param {TournamentPage} view @returns {Screen[]} */
function tableScreens({ seats, boards }) {
  const each = seats > 2 ? (boards > 6 ? 8 : 6) : 12;
  const columns = each === 8 ? 4 : 3;
  return starts(boards, each).map((first) => ({
    pages: { tables_page: Math.floor(first / TABLES_A_PAGE) },
    draw(view) {
      const shown = view.pairings.slice(first % TABLES_A_PAGE).slice(0, each);
      const cards = shown.map((pairing) => {
        const lines = pairing.players.map((player, seat) =>
          seatLine(nameIn(view, player), pairing.places?.[seat]),
        );
        const marks = { class: "board-card", "data-over": pairing.over };
        return h("section", marks, boardCard(pairing, lines));
      });
      return setVariables(h("div", { class: "boards" }, cards), {
        columns,
        lines: each / columns,
        seats: Math.max(seats, 2),
      });
    },
  }));
}

/** @type {Screen} */
const BRACKET = {
  pages: {},
  draw: (view) =>
    bracket(
      view,
      view.bracket.filter(({ tables }) => tables.length <= MAX_BRACKET_TABLES),
    ),
};

/** With real cards, a new round shows only who sits where, until its first result. @param {TournamentPage} view */
export function screensOf(view) {
  const standings = starts(view.entrants, LINES_A_SCREEN).map(standingsFrom);
  const now = view.bracket.find(({ round }) => round === view.round);
  const hasBracket = now && now.tables.length <= MAX_BRACKET_TABLES;
  const results = hasBracket ? [BRACKET] : standings;
  if (view.over) return hasBracket ? [BRACKET, ...standings] : standings;
  if (!view.real_cards || !view.playing) return results;
  const hasResults = view.last_result?.round === view.round;
  return [...tableScreens(view), ...(hasResults ? results : [])];
}

/** Makes the type of each name smaller until its row holds all of it. @param {HTMLElement} screen */
export function fitNames(screen) {
  for (const name of screen.querySelectorAll("bdi")) {
    const row = name.parentElement ?? name;
    const spills = () =>
      name.scrollWidth > name.clientWidth ||
      name.offsetHeight > row.clientHeight;
    let scale = 1;
    setVariables(name, { scale });
    while (spills() && scale > SMALLEST_SCALE)
      setVariables(name, { scale: (scale *= 0.93) });
  }
}
