// A tournament in words.
/** @import { GameInfo, TournamentPage } from "/protocol" */
import { duration } from "../lib/duration.js";
import { t } from "../lib/messages.js";
import { rulesText, termsText } from "../online/terms.js";
import { nameOf } from "./parts.js";

const LONGEST_COUNTDOWN = 3_600_000;
const MOST_WINNERS_NAMED = 4;

/** @param {{ title: string }} view @param {GameInfo} game */
export const headline = (view, game) =>
  view.title || t("tournament-untitled", { game: game.title });

/** @param {TournamentPage} view @param {GameInfo} game */
export function conditions(view, game) {
  const format =
    view.seats === 1
      ? t("tournament-race")
      : {
          swiss: t("tournament-swiss"),
          "round-robin": t("tournament-round-robin"),
          knockout: t("tournament-knockout"),
        }[view.format];
  const parts = [
    view.title && game.title,
    view.real_cards && t("tournament-real"),
    format,
    view.cut && t("tournament-then-cut", { count: view.cut }),
    view.seats > 2 && t("tournament-tables-of", { count: view.seats }),
    view.games > 1 && t("tournament-matches-of", { count: view.games }),
    view.same_deal && t("tournament-same-deal"),
    view.rated && t("club-rated"),
    view.real_cards ? rulesText(game, view.rules) : termsText(game, view),
  ];
  // No line may begin with a dot.
  return parts.filter(Boolean).join(" · ").replaceAll(" ·", "\u00A0·");
}

/** Whether the reader may yet be called to a table. @param {TournamentPage} view */
export const isInPlay = ({ over, own_status: status, own_line: line }) =>
  !over && status === "in" && !line?.knocked_out;

/** Whether the points count a round that the tie-breaks do not yet. @param {TournamentPage} view */
export const isMidRound = ({ over, playing, knockout_from: from }) =>
  !over && playing > 0 && from === null;

/** Only the first page of the standings has them. @param {TournamentPage} view */
const winnersOf = ({ over, standings }) =>
  standings.filter(
    ({ rank, points, knockout }) => over && rank === 1 && (points || knockout),
  );

/** Who has won it, or nothing if nobody has. @param {TournamentPage} view */
export function victory(view) {
  const winners = winnersOf(view);
  if (!winners.length) return "";
  if (view.own_line?.rank === 1)
    return t("tournament-you-win", { count: winners.length });
  return winners.length > MOST_WINNERS_NAMED
    ? t("tournament-many-win")
    : t("tournament-wins", {
        count: winners.length,
        names: winners.map(nameOf).join(" · "),
      });
}

/** Whether it has no place for a latecomer. @param {TournamentPage} view */
export const isClosed = ({ format, seats, started, knockout_from: from }) =>
  from !== null || (started && format === "round-robin" && seats > 1);

/** @param {TournamentPage} view */
export function progress({
  over,
  started,
  round,
  rounds,
  next_round_in: wait,
  entrants,
  playing,
  paused,
  games,
}) {
  if (over) return t("tournament-final", { count: round });
  if (paused) return t("tournament-paused");
  if (!started) return t("tournament-not-started", { count: entrants });
  const next = round + 1;
  if (wait !== null)
    return wait > LONGEST_COUNTDOWN
      ? t("tournament-on-break", { round, rounds })
      : t("tournament-round-soon", {
          round: next,
          rounds,
          time: duration(wait),
        });
  if (playing && games > 1)
    return t("tournament-round-matches", { round, rounds, count: playing });
  if (playing)
    return t("tournament-round-playing", { round, rounds, count: playing });
  return round < (rounds ?? 0)
    ? t("tournament-round-waits", { round: next, rounds })
    : t("tournament-round-of", { round, rounds });
}
