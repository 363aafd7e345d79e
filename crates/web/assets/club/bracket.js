// A knockout's bracket: a column for each round.
/** @import { BracketRound, BracketSeat, TournamentPage } from "/protocol" */
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { inHalves, nameIn } from "./parts.js";

/** @param {TournamentPage} view @param {number} round */
function roundTitle({ rounds, seats }, round) {
  const toGo = (rounds ?? 0) - round;
  return toGo < (seats > 2 ? 2 : 3)
    ? t("tournament-last-rounds", { left: toGo })
    : t("tournament-round-numbered", { round });
}

/** @param {TournamentPage} view @param {BracketRound[]} [rounds] */
export function bracket(view, rounds = view.bracket) {
  /** @param {BracketSeat} seat @param {boolean} isBye */
  const seatRow = ({ player, score, won }, isBye) =>
    h(
      "p",
      {
        "data-won": won !== null && !isBye && String(won),
        "data-own": player === view.own_line?.player,
      },
      h("bdi", {}, player ? nameIn(view, player) : "–"),
      isBye && h("small", {}, t("tournament-bye")),
      score !== null && h("b", {}, inHalves(score)),
    );
  /** @param {BracketSeat[]} seats */
  const table = (seats) =>
    h(
      "li",
      {},
      h(
        "div",
        {},
        seats.map((seat) => seatRow(seat, seats.length === 1)),
      ),
    );
  return h(
    "div",
    {
      class: "bracket",
      role: "group",
      tabindex: 0,
      "aria-label": t("tournament-bracket"),
      "data-pairs": view.seats === 2,
    },
    rounds.map(({ round, tables }) =>
      h(
        "section",
        { "data-now": round === view.round },
        h("h3", {}, roundTitle(view, round)),
        h("ol", {}, tables.map(table)),
      ),
    ),
  );
}
