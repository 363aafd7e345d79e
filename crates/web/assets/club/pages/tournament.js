// A tournament: its link, the way in, the way to your table, and the results.
/** @import { GameInfo, TournamentPage } from "/protocol" */
import { games } from "../../lib/api.js";
import { coverCallsAbout } from "../../lib/calls.js";
import { openDialog, showFailure } from "../../lib/dialog.js";
import {
  assign,
  button,
  fill,
  find,
  h,
  pageSubject,
  reconcile,
  redraw,
} from "../../lib/dom.js";
import { select } from "../../lib/forms.js";
import { t } from "../../lib/messages.js";
import { storedPlayer } from "../../lib/player.js";
import { onCalls } from "../../lib/socket.js";
import { linkBox } from "../../online/link.js";
import { bracket } from "../bracket.js";
import { desk } from "../desk.js";
import { openExports } from "../exports.js";
import { followTournament } from "../follow-tournament.js";
import { awakeWhile, sendTo } from "../going.js";
import { ownAccount } from "../identity.js";
import { nameEntry } from "../name-entry.js";
import { organiser } from "../organiser.js";
import { dialogButton, linkButton, pager, sheet } from "../parts.js";
import { roundList, standingsTable } from "../results.js";
import { ownPart, ownTable, whileWaiting } from "../taking-part.js";
import {
  conditions,
  headline,
  isClosed,
  isInPlay,
  isMidRound,
  progress,
  victory,
} from "../tournament-words.js";

const id = pageSubject();
const [head, own, tools, invitation, standings, tree] = [
  h("div"),
  h("div", { class: "own" }),
  h("div", { class: "actions" }),
  h("div"),
  h("div"),
  h("div", { "data-wide": true }),
];
const state = h("p", { class: "status" });
const champion = h("p", { class: "champion", role: "status" });
const columns = h("div", { class: "columns" });
/** @type {TournamentPage | undefined} */
let latest;
/** The round that the reader has chosen to see, or 0 for the latest. */
let chosenRound = 0;
/** @type {ReturnType<typeof followTournament>} */
let turnTo = () => {};

const running = organiser(id);
// A long list takes the page away from Start.
const names = () => nameEntry(id, () => scrollTo(0, 0));
const realTables = desk(running.order);
const [chooser, tables, turner] = [
  h("div", { class: "buttons" }),
  h("div"),
  h("div"),
];
const round = h(
  "div",
  {},
  sheet(t("tournament-tables"), chooser, tables, turner),
);
const keepAwake = awakeWhile();
const projectorLink = () =>
  linkButton(t("tournament-projector"), `/standings/${id}`, "quiet link");

/** @param {TournamentPage} view @param {number} shown */
function roundChooser(view, shown) {
  const chooser = select(
    Array.from({ length: view.round }, (_, index) => [
      `${index + 1}`,
      t("tournament-round-numbered", { round: index + 1 }),
    ]),
    `${shown}`,
    (value) => {
      chosenRound = Number(value) === view.round ? 0 : Number(value);
      turnTo({ round: chosenRound || undefined, tables_page: 0 });
    },
  );
  return assign(chooser, { "aria-label": t("tournament-round") });
}

/** @param {TournamentPage} view @param {GameInfo} game */
function draw(view, game) {
  const player = storedPlayer()?.player;
  const runs = view.organiser === player;
  const link = () => linkBox(`/tournament/${id}`).element;
  const isGathering = runs && !view.started && !view.over;
  const showsLink = isGathering && !view.real_cards;
  document.title = t("general-title", { page: headline(view, game) });
  state.textContent = progress(view);
  if (!view.over || view.page.at === 0)
    redraw(champion, victory(view), () => [victory(view) || null]);
  redraw(head, view.title, () => [
    h("h1", {}, h("bdi", {}, headline(view, game))),
    h("p", { class: "muted" }, conditions(view, game)),
  ]);
  redraw(
    own,
    [
      view.over,
      view.started,
      view.own_status,
      view.knockout_from,
      runs,
      player,
      ownTable(view),
      whileWaiting(view),
    ],
    () => ownPart(id, view),
  );
  redraw(
    tools,
    [
      runs,
      view.started,
      view.over,
      view.next_round_in === null,
      view.paused,
      isClosed(view),
    ],
    () => [runs && !view.over && running.tools(view)],
  );
  redraw(invitation, isGathering, () => [
    showsLink && sheet(t("tournament-show-link"), link()),
    isGathering && view.real_cards && sheet(t("desk-who-plays"), names()),
  ]);
  redraw(
    standings,
    [
      view.standings,
      view.own_line,
      view.page,
      view.round,
      isMidRound(view),
      isClosed(view),
      view.started,
      view.over,
      player,
      runs,
    ],
    () => [
      sheet(
        view.started ? t("tournament-standings") : t("tournament-entrants"),
        standingsTable(
          view,
          runs && !view.over ? running.entrantTool : undefined,
        ),
        pager(t("tournament-standings-pages"), view.page, (page) =>
          turnTo({ page }),
        ),
        h(
          "div",
          { class: "buttons" },
          !view.over &&
            !showsLink &&
            !view.real_cards &&
            !isClosed(view) &&
            button(
              t("tournament-invite"),
              () => openDialog(t("tournament-invitation"), link()),
              "quiet link",
            ),
          !view.started &&
            linkButton(
              t("tournament-learn"),
              `/learn/${game.id}`,
              "quiet link",
            ),
          !(view.real_cards && view.round) && projectorLink(),
          view.started &&
            dialogButton(
              "export",
              t("tournament-export"),
              () => openExports(id, !view.real_cards),
              "quiet link",
            ),
        ),
      ),
    ],
  );
  drawRound(view, runs);
}

/** On a phone it scrolls sideways: to each new round, and otherwise as the reader left it. @param {TournamentPage} view */
function drawBracket(view) {
  const scroller = () => tree.querySelector(".bracket");
  const left =
    view.round === latest?.round ? scroller()?.scrollLeft : undefined;
  redraw(tree, [view.bracket, view.round, view.names, view.nameless], () => [
    view.bracket.length > 0 && sheet(t("tournament-bracket"), bracket(view)),
  ]);
  const startOf = (/** @type {string} */ part) =>
    tree.querySelector(part)?.getBoundingClientRect().left ?? 0;
  scroller()?.scrollTo(
    left ?? startOf("[data-now]") - startOf(".bracket > *"),
    0,
  );
}

/** @param {TournamentPage} view @param {boolean} runs */
function drawRound(view, runs) {
  const shown = Math.min(chosenRound || view.round, view.round);
  round.hidden = !view.round;
  round.toggleAttribute("data-wide", view.real_cards);
  redraw(chooser, [view.round, shown], () => [
    view.round > 1 && roundChooser(view, shown),
    view.real_cards && projectorLink(),
    view.real_cards &&
      linkButton(t("desk-slips"), `/slips/${id}?round=${shown}`, "quiet link"),
  ]);
  redraw(turner, view.tables_page, () => [
    pager(t("tournament-tables-pages"), view.tables_page, (page) =>
      turnTo({ tables_page: page }),
    ),
  ]);
  if (view.real_cards) {
    realTables.show(view, runs);
    return reconcile(tables, [realTables.element]);
  }
  redraw(tables, [view.pairings, view.names, view.nameless, runs], () => [
    roundList(view, runs ? running.corrector : undefined),
  ]);
}

/** @param {TournamentPage} view @param {GameInfo[]} catalogue */
function show(view, catalogue) {
  const game = catalogue.find(({ id }) => id === view.game);
  const table = ownTable(view);
  if (!game || (table && sendTo(table))) return;
  if (table) coverCallsAbout(table);
  keepAwake(isInPlay(view));
  // Results must go to the round that has just begun, or that an undo has opened again.
  if (view.real_cards && latest && view.round !== latest.round) {
    chosenRound = 0;
    turnTo({ round: undefined, tables_page: 0 });
  }
  running.follow(view);
  draw(view, game);
  if (!latest)
    fill(
      find("main"),
      h("header", { class: "page-head" }, head, champion, state, own, tools),
      columns,
    );
  const leadsWithTables = view.real_cards && !view.over;
  reconcile(columns, [
    invitation,
    ...(leadsWithTables ? [round, tree, standings] : [tree, standings, round]),
  ]);
  if (view.over && latest?.over === false) scrollTo(0, 0);
  drawBracket(view);
  latest = view;
}

/** @param {unknown} error */
const fail = (error) => showFailure(t("tournament-failed"), error);

try {
  const [catalogue] = await Promise.all([games(), ownAccount()]);
  turnTo = followTournament(id, (view) => show(view, catalogue), fail);
  // In a large field a call comes sooner than the standings do.
  onCalls(({ table }) => table && latest?.own_status === "in" && sendTo(table));
} catch (error) {
  fail(error);
}
