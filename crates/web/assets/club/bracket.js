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

/** By table of the round before, whether its winner meets that of the one above, and below. @param {BracketRound} [next] */
const joinsTo = (next) =>
  (next?.tables ?? []).flatMap((seats) =>
    seats.map((_, at) => ({
      "data-joins-up": at > 0,
      "data-joins-down": at < seats.length - 1,
    })),
  );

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
  /** @param {BracketSeat[]} seats @param {Record<string, boolean>} [joins] */
  const table = (seats, joins = {}) =>
    h(
      "li",
      joins,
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
    rounds.map(({ round, tables }, at) => {
      const joins = joinsTo(rounds[at + 1]);
      return h(
        "section",
        { "data-now": round === view.round },
        h("h3", {}, roundTitle(view, round)),
        h(
          "ol",
          {},
          tables.map((seats, own) => table(seats, joins[own])),
        ),
      );
    }),
  );
}
