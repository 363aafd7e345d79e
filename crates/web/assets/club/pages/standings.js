// A tournament's standings for a projector.
/** @import { GameInfo, StandingView, TournamentPage } from "/protocol" */
import { games } from "../../lib/api.js";
import { showFailure } from "../../lib/dialog.js";
import {
  fill,
  find,
  h,
  pageSubject,
  redraw,
  setVariables,
} from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { linkBox } from "../../online/link.js";
import { followTournament } from "../follow-tournament.js";
import { inHalves, nameOf } from "../parts.js";
import { headline, isClosed, progress } from "../tournament-words.js";

const LINES_A_COLUMN = 8;
const LINES_A_SCREEN = 2 * LINES_A_COLUMN;
/** The server sends 48 lines to a page. */
const SCREENS_A_PAGE = 3;
const SCREEN_MILLISECONDS = 8000;

const id = pageSubject();
const [title, state, list] = [h("h1"), h("p"), h("ol", { class: "leaders" })];
const joining = h(
  "aside",
  {},
  linkBox(`/tournament/${id}`).element,
  h("p", {}, t("tournament-scan")),
);
/** @type {TournamentPage | undefined} */
let latest;
let screen = 0;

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

/** @param {TournamentPage} view */
const screensOf = ({ entrants }) => Math.ceil(entrants / LINES_A_SCREEN) || 1;
const pageOfScreen = () => Math.floor(screen / SCREENS_A_PAGE);

/** @param {TournamentPage} view @param {GameInfo[]} catalogue */
function show(view, catalogue) {
  const game = catalogue.find(({ id }) => id === view.game);
  if (!latest) fill(find("main"), h("header", {}, title, state), list, joining);
  latest = view;
  if (!game || view.page.at !== pageOfScreen()) return;
  const first = (screen % SCREENS_A_PAGE) * LINES_A_SCREEN;
  const lines = view.standings.slice(first, first + LINES_A_SCREEN);
  const screens = screensOf(view);
  title.textContent = headline(view, game);
  state.textContent = [
    progress(view),
    screens > 1 && t("club-page", { page: screen + 1, pages: screens }),
  ]
    .filter(Boolean)
    .join(" · ");
  setVariables(list, {
    columns: view.entrants > LINES_A_COLUMN ? 2 : 1,
    lines: LINES_A_COLUMN,
  });
  redraw(list, [lines, view.started], () =>
    lines.map((line) => entry(line, view.started)),
  );
  joining.hidden = view.over || isClosed(view);
  joining.toggleAttribute("data-large", !view.started);
}

/** @param {unknown} error */
const fail = (error) => showFailure(t("tournament-standings-failed"), error);

try {
  const catalogue = await games();
  const turnTo = followTournament(id, (view) => show(view, catalogue), fail);
  setInterval(() => {
    if (!latest) return;
    screen = (screen + 1) % screensOf(latest);
    if (pageOfScreen() === latest.page.at) show(latest, catalogue);
    else turnTo({ page: pageOfScreen() });
  }, SCREEN_MILLISECONDS);
} catch (error) {
  fail(error);
}
