// A tournament in words.
/** @import { GameInfo, TournamentPage } from "/protocol" */
import { t } from "../lib/messages.js";
import { duration, termsText } from "../online/terms.js";

const LONGEST_COUNTDOWN = 3_600_000;

/** @param {TournamentPage} view @param {GameInfo} game */
export const headline = (view, game) =>
  view.title || t("tournament-untitled", { game: game.title });

/** @param {TournamentPage} view @param {GameInfo} game */
export function conditions(view, game) {
  const format =
    view.seats === 1
      ? t("tournament-race")
      : view.format === "swiss"
        ? t("tournament-swiss")
        : t("tournament-round-robin");
  const parts = [
    view.title && game.title,
    format,
    view.same_deal && t("tournament-same-deal"),
    view.rated && t("club-rated"),
    termsText(game, view),
  ];
  // No line may begin with a dot.
  return parts.filter(Boolean).join(" · ").replaceAll(" ·", "\u00A0·");
}

/** Whether it has no place for a latecomer. @param {TournamentPage} view */
export const isClosed = ({ format, seats, started }) =>
  started && format === "round-robin" && seats > 1;

/** @param {TournamentPage} view */
export function progress({
  over,
  started,
  round,
  rounds,
  next_round_in: wait,
  entrants,
  playing,
}) {
  if (over) return t("tournament-final", { count: round });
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
  if (playing)
    return t("tournament-round-playing", { round, rounds, count: playing });
  return round < (rounds ?? 0)
    ? t("tournament-round-waits", { round: next, rounds })
    : t("tournament-round-of", { round, rounds });
}
