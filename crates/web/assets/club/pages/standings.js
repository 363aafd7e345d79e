// A tournament for a projector: who sits where, the standings or the bracket, and the way to join.
/** @import { GameInfo, TournamentPage } from "/protocol" */
import { games } from "../../lib/api.js";
import { stayAwake } from "../../lib/awake.js";
import { showFailure } from "../../lib/dialog.js";
import { fill, find, h, pageSubject } from "../../lib/dom.js";
import { rich, t } from "../../lib/messages.js";
import { linkBox } from "../../online/link.js";
import { followTournament } from "../follow-tournament.js";
import { fitNames, screensOf } from "../projector.js";
import { headline, isClosed, progress, victory } from "../tournament-words.js";

const SCREEN_MILLISECONDS = 8000;

const id = pageSubject();
const [title, state] = [h("h1"), h("p")];
const stage = h("div", { class: "screen" });
const typed = h("p", { class: "typed-address", hidden: true });
const joining = h(
  "aside",
  {},
  linkBox(`/tournament/${id}`, showAddress).element,
  h("p", {}, t("tournament-scan")),
);
/** @type {TournamentPage | undefined} */
let latest;
let [at, drawn] = [0, ""];
/** @type {ReturnType<typeof followTournament>} */
let turnTo = () => {};

/** @param {string | null} origin */
function showAddress(origin) {
  // A browser takes an address without its scheme for plain HTTP.
  const address = `${origin?.replace(/^http:\/\//, "")}/t/${id}`;
  fill(
    typed,
    origin && rich("tournament-type", { address: h("b", {}, address) }),
  );
}

/** @param {TournamentPage} view @param {GameInfo[]} catalogue */
function show(view, catalogue) {
  const game = catalogue.find(({ id }) => id === view.game);
  if (!latest)
    fill(find("main"), h("header", {}, title, state), stage, joining, typed);
  if (view.round !== latest?.round) at = 0;
  latest = view;
  const screens = screensOf(view);
  const screen = screens[(at %= screens.length)];
  if (!game || !screen) return;
  const { page = view.page.at, tables_page: tables = view.tables_page.at } =
    screen.pages;
  if (page !== view.page.at || tables !== view.tables_page.at)
    return turnTo(screen.pages);
  title.textContent = headline(view, game);
  state.textContent = [
    victory(view) || progress(view),
    screens.length > 1 &&
      t("club-page", { page: at + 1, pages: screens.length }),
  ]
    .filter(Boolean)
    .join(" · ");
  joining.hidden = view.over || view.real_cards || isClosed(view);
  joining.toggleAttribute("data-large", !view.started);
  typed.hidden = view.over;
  const content = screen.draw(view);
  if (content.outerHTML === drawn) return;
  drawn = content.outerHTML;
  fitNames(fill(stage, content));
}

/** @param {unknown} error */
const fail = (error) => showFailure(t("tournament-standings-failed"), error);

try {
  const catalogue = await games();
  turnTo = followTournament(id, (view) => show(view, catalogue), fail);
  setInterval(() => {
    at++;
    if (latest) show(latest, catalogue);
  }, SCREEN_MILLISECONDS);
  new ResizeObserver(() =>
    requestAnimationFrame(() => fitNames(stage)),
  ).observe(stage);
  document.fonts.addEventListener("loadingdone", () => fitNames(stage));
  stayAwake();
} catch (error) {
  fail(error);
}
