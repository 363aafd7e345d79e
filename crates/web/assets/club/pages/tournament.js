// A tournament: its link, the way in, the way to your table, and the results.
/** @import { GameInfo, TournamentPage } from "/protocol" */
import { games } from "../../lib/api.js";
import { coverCallsAbout } from "../../lib/calls.js";
import {
  attempt,
  confirmed,
  openDialog,
  showFailure,
} from "../../lib/dialog.js";
import {
  assign,
  button,
  fill,
  find,
  h,
  pageSubject,
  redraw,
} from "../../lib/dom.js";
import { select } from "../../lib/forms.js";
import { t } from "../../lib/messages.js";
import { storedPlayer } from "../../lib/player.js";
import { onCalls } from "../../lib/socket.js";
import { linkBox } from "../../online/link.js";
import { openExports } from "../exports.js";
import { followTournament } from "../follow-tournament.js";
import { sendTo } from "../going.js";
import { asPlayer, becomePlayer, ownAccount } from "../identity.js";
import { comeBackButton, keyReminder } from "../key-link.js";
import { organiser } from "../organiser.js";
import { dialogButton, linkButton, nameForm, pager, sheet } from "../parts.js";
import { roundList, standingsTable } from "../results.js";
import {
  conditions,
  headline,
  isClosed,
  progress,
} from "../tournament-words.js";

const id = pageSubject();
const path = `/tournaments/${id}`;
const [head, own, tools, invitation, standings, round] = [
  h("div"),
  h("div", { class: "own" }),
  h("div", { class: "actions" }),
  h("div"),
  h("div"),
  h("div"),
];
const state = h("p", { class: "status" });
/** @type {TournamentPage | undefined} */
let latest;
/** The round that the reader has chosen to see, or 0 for the latest. */
let chosenRound = 0;
/** @type {ReturnType<typeof followTournament>} */
let turnTo = () => {};

const running = organiser(id);
const enter = () => asPlayer(`${path}/entries`, { body: {} });
const leave = attempt(async () => {
  if (
    await confirmed(
      t("tournament-leave-ask"),
      t("tournament-leave-about", {
        closed: Boolean(latest && isClosed(latest)),
      }),
      t("tournament-leave"),
    )
  )
    await asPlayer(`${path}/entries/me`, { method: "DELETE" });
});

/** The table at which the reader is to play now. @param {TournamentPage} view */
const ownTable = ({ own_pairing: pairing }) =>
  pairing && !pairing.over ? pairing.table : null;

/** @param {TournamentPage} view */
function whileWaiting({ own_pairing: pairing, started, playing }) {
  const hasBye = pairing && !pairing.table && playing > 0;
  return hasBye
    ? t("tournament-wait-bye", { round: pairing.round })
    : t("tournament-wait", { started });
}

/** @param {TournamentPage} view */
function ownPart(view) {
  const { over, organiser, own_status: status } = view;
  const [player, table] = [storedPlayer()?.player, ownTable(view)];
  if (over) return [];
  if (isClosed(view) && !status)
    return [h("p", {}, t("tournament-closed")), !player && comeBackButton()];
  if (!player)
    return [
      nameForm(t("club-join"), (name) => becomePlayer(name).then(enter)),
      comeBackButton(),
    ];
  if (status === "removed")
    return [h("p", {}, t("tournament-you-are-removed"))];
  const isOrganiser = organiser === player;
  if (status !== "in")
    return [
      button(
        status
          ? t("tournament-come-back")
          : isOrganiser
            ? t("tournament-join-too")
            : t("club-join"),
        attempt(enter),
        isOrganiser ? "" : "primary",
      ),
    ];
  return [
    table
      ? linkButton(t("tournament-go-to-table"), `/table/${table}`, "primary")
      : h("p", {}, whileWaiting(view)),
    button(t("tournament-leave"), leave, "quiet"),
    !table && keyReminder(),
  ];
}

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
  const [showsLink, shown] = [
    runs && !view.started && !view.over,
    chosenRound || view.round,
  ];
  document.title = t("general-title", { page: headline(view, game) });
  state.textContent = progress(view);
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
      player,
      ownTable(view),
      whileWaiting(view),
    ],
    () => ownPart(view),
  );
  redraw(
    tools,
    [runs, view.started, view.over, view.next_round_in === null],
    () => [runs && !view.over && running.tools(view)],
  );
  redraw(invitation, showsLink, () => [
    showsLink && sheet(t("tournament-show-link"), link()),
  ]);
  redraw(
    standings,
    [view.standings, view.own_line, view.page, view.started, view.over, player],
    () => [
      sheet(
        view.started ? t("tournament-standings") : t("tournament-entrants"),
        standingsTable(view, runs && !view.over ? running.remover : undefined),
        pager(t("tournament-standings-pages"), view.page, (page) =>
          turnTo({ page }),
        ),
        h(
          "div",
          { class: "buttons" },
          !view.over &&
            !showsLink &&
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
          linkButton(
            t("tournament-projector"),
            `/standings/${id}`,
            "quiet link",
          ),
          view.started &&
            dialogButton(
              "export",
              t("tournament-export"),
              () => openExports(id),
              "quiet link",
            ),
        ),
      ),
    ],
  );
  redraw(
    round,
    [
      view.pairings,
      view.names,
      view.nameless,
      view.tables_page,
      view.round,
      shown,
    ],
    () => [
      view.round > 0 &&
        sheet(
          t("tournament-tables"),
          view.round > 1 && roundChooser(view, shown),
          roundList(view, runs ? running.corrector : undefined),
          pager(t("tournament-tables-pages"), view.tables_page, (page) =>
            turnTo({ tables_page: page }),
          ),
        ),
    ],
  );
}

/** @param {TournamentPage} view @param {GameInfo[]} catalogue */
function show(view, catalogue) {
  const game = catalogue.find(({ id }) => id === view.game);
  const table = ownTable(view);
  if (!game || (table && sendTo(table))) return;
  if (table) coverCallsAbout(table);
  draw(view, game);
  if (!latest)
    fill(
      find("main"),
      h("header", { class: "page-head" }, head, state, own, tools),
      h("div", { class: "columns" }, invitation, standings, round),
    );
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
