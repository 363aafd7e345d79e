// The club's first page: who you are, the lobby, and tournaments.
/** @import { Account, GameInfo, ListedTournament, ServerInfo } from "/protocol" */
import { api, games } from "../../lib/api.js";
import { showFailure } from "../../lib/dialog.js";
import { fill, find, h, redraw } from "../../lib/dom.js";
import { rich, t } from "../../lib/messages.js";
import { openAccount, rename } from "../account.js";
import { becomePlayer, ownAccount } from "../identity.js";
import { comeBackButton, keyReminder, takeCarriedKey } from "../key-link.js";
import { lobby } from "../lobby.js";
import {
  dialogButton,
  lineForm,
  linkButton,
  nameForm,
  row,
  rows,
  sheet,
  titleOf,
} from "../parts.js";
import { openTournament } from "../tournament-form.js";

/** @param {Account | undefined} account @param {string} leaderboards */
function welcome(account, leaderboards) {
  const boards = linkButton(t("club-leaderboards"), leaderboards, "quiet link");
  if (!account)
    return [
      h("p", {}, t("club-welcome")),
      nameForm(t("club-join"), (name) =>
        becomePlayer(name).then(() => location.reload()),
      ),
      h("div", { class: "actions" }, comeBackButton(), boards),
    ];
  if (!account.name)
    return [
      h("p", {}, t("club-name-removed")),
      lineForm(t("online-your-name"), t("club-rename"), rename),
    ];
  const own = h(
    "a",
    { href: `/player/${account.player}` },
    h("bdi", {}, account.name),
  );
  return [
    h("p", {}, rich("club-you-are", { name: own })),
    keyReminder(),
    h(
      "div",
      { class: "actions" },
      dialogButton(
        "account",
        t("club-name-and-key"),
        () => openAccount(account),
        "quiet link",
      ),
      boards,
    ),
  ];
}

/** @param {GameInfo[]} catalogue @param {ListedTournament[]} all */
function tournamentRows(catalogue, all) {
  const listed = [
    ...new Map(all.map((each) => [each.tournament, each])).values(),
  ];
  if (!listed.length)
    return h("p", { class: "muted" }, t("club-no-tournaments"));
  const entry = (
    /** @type {ListedTournament} */ { tournament, title, game, started, over },
  ) => {
    const state = t("club-tournament-stage", {
      stage: over ? "over" : started ? "started" : "open",
    });
    return row(
      game,
      h("bdi", {}, title || titleOf(catalogue, game)),
      title ? `${titleOf(catalogue, game)} · ${state}` : state,
      linkButton(t("club-open-tournament"), `/tournament/${tournament}`),
    );
  };
  return rows(
    listed.sort((a, b) => Number(a.over) - Number(b.over)).map(entry),
  );
}

try {
  await takeCarriedKey();
  addEventListener("hashchange", () => location.reload());
  const [catalogue, account, server] = await Promise.all([
    games(),
    ownAccount(),
    /** @type {Promise<ServerInfo>} */ (api("/server")),
  ]);
  const list = h("div");
  /** @param {ListedTournament[]} open */
  const showTournaments = (open) =>
    redraw(list, open, () => [
      tournamentRows(catalogue, [...(account?.tournaments ?? []), ...open]),
    ]);
  showTournaments([]);
  const room = server.has_lobby
    ? lobby(catalogue, (view) => showTournaments(view.tournaments))
    : undefined;
  const organise =
    account &&
    dialogButton("tournament", t("tournament-new"), () =>
      openTournament(catalogue, server.has_lobby),
    );
  fill(
    find("main"),
    h(
      "header",
      { class: "page-head" },
      h("h1", {}, t("club-title")),
      welcome(
        account,
        `/leaderboard/${catalogue.find((game) => game.max_players > 1)?.id}`,
      ),
    ),
    h(
      "div",
      { class: "columns" },
      room?.offers,
      h(
        "div",
        { class: "column" },
        sheet(t("club-tournaments"), list, organise),
        room?.watched,
      ),
    ),
  );
} catch (error) {
  showFailure(t("club-failed"), error);
}
