// A player's ratings, with a graph of each, and their games.
/** @import { GameInfo, ListedGame, Profile, RatingPoint } from "/protocol" */
import { games } from "../../lib/api.js";
import { lineChart } from "../../lib/chart.js";
import { attempt, showFailure } from "../../lib/dialog.js";
import { fill, find, h, pageSubject } from "../../lib/dom.js";
import { dateLocale, rich, t } from "../../lib/messages.js";
import { asPlayer, ownAccount } from "../identity.js";
import { openMutes } from "../mutes.js";
import {
  dialogButton,
  linkButton,
  nameOf,
  playerLink,
  ratingText,
  row,
  rows,
  sheet,
  signed,
  titleOf,
} from "../parts.js";

const FIRST_RATING = 1500;
const STEP = 50;

const id = pageSubject();
/** @param {number} at */
const day = (at) =>
  new Date(at).toLocaleDateString(dateLocale(), { dateStyle: "medium" });

/** A point for each game. @param {RatingPoint[]} points @param {number} played */
function graph(points, played) {
  const ratings = [
    ...(points.length === played ? [FIRST_RATING] : []),
    ...points.map(({ rating }) => rating),
  ];
  const low = Math.floor(Math.min(...ratings) / STEP) * STEP;
  const high = Math.max(
    Math.ceil(Math.max(...ratings) / STEP) * STEP,
    low + STEP,
  );
  const line = ratings.map((y, x) => ({ x, y }));
  return lineChart({
    range: [0, ratings.length - 1],
    levels: [low, (low + high) / 2, high],
    lines: [{ points: line }],
    dots: line.slice(-1),
    description: t("club-graph", {
      first: String(ratings[0]),
      last: String(ratings.at(-1)),
      count: points.length,
    }),
  });
}

/** @param {Profile} profile @param {GameInfo} game */
function ratingSheet({ ratings, graphs }, { id: game, title }) {
  const rating = ratings[game];
  if (!rating) return [];
  const count = rating.games;
  const about = rating.provisional
    ? t("club-rated-games-few", { count })
    : t("club-rated-games", { count });
  return sheet(
    title,
    h(
      "p",
      {},
      h("b", { class: "rating" }, ratingText(rating)),
      h("span", { class: "muted" }, about),
    ),
    graph(graphs[game] ?? [], rating.games),
    linkButton(t("club-leaderboard"), `/leaderboard/${game}`, "quiet link"),
  );
}

/** @param {ListedGame} game */
function resultOf({ seats, places }) {
  const place = places?.[seats.findIndex(({ player }) => player === id)];
  if (!place) return { result: "off" };
  if (place > 1) return { result: seats.length > 2 ? "placed" : "lost", place };
  const isShared = places.filter((other) => other === 1).length > 1;
  return { result: isShared ? "drawn" : "won" };
}

/** "Won v Ada, Bo". @param {ListedGame} game */
function gameTitle(game) {
  const { result, place } = resultOf(game);
  const others = game.seats
    .filter(({ player }) => player !== id)
    .flatMap((who, index) => [
      index > 0 && t("separator.commas"),
      playerLink(who),
    ]);
  return others.length
    ? rich("club-result-against", {
        result,
        place,
        others: h("span", {}, others),
      })
    : t("club-result", { result, place });
}

/** @param {GameInfo[]} catalogue @param {ListedGame} game */
function gameRow(catalogue, game) {
  const detail = [
    titleOf(catalogue, game.game),
    day(game.at),
    game.change === null ? t("club-not-rated") : signed(game.change),
    ...(game.corrected ? [t("club-corrected")] : []),
  ];
  return row(
    game.game,
    gameTitle(game),
    detail.join(" · "),
    game.table &&
      linkButton(t("club-replay"), `/replay/${game.table}`, "quiet link"),
  );
}

try {
  const account = await ownAccount();
  const [catalogue, profile] = await Promise.all([
    games(),
    /** @type {Promise<Profile>} */ (asPlayer(`/players/${id}`)),
  ]);
  document.title = t("general-title", { page: nameOf(profile) });
  const played = profile.games.length
    ? rows(profile.games.map((game) => gameRow(catalogue, game)))
    : h("p", { class: "muted" }, t("club-no-games"));
  fill(
    find("main"),
    h(
      "header",
      { class: "page-head" },
      h("h1", {}, h("bdi", {}, nameOf(profile))),
      profile.program && h("p", {}, t("club-a-program")),
      h(
        "div",
        { class: "actions" },
        linkButton(t("club-title"), "/club", "quiet link"),
        account &&
          account.player !== id &&
          dialogButton(
            "mute",
            t("club-mute"),
            attempt(() => openMutes({ ...profile, player: id })),
            "quiet link",
          ),
      ),
    ),
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "column" },
        catalogue.flatMap((game) => ratingSheet(profile, game)),
      ),
      sheet(t("club-games"), played),
    ),
  );
} catch (error) {
  showFailure(t("club-player-failed"), error);
}
