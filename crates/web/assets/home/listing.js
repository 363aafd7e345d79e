// What the list of the player's games says about one table.
/** @import { Summary } from "/protocol" */
import { duration } from "../lib/duration.js";
import { t } from "../lib/messages.js";
import { ownResult } from "../progress/history.js";

/**
 * @typedef {object} Listing
 * @property {"playing" | "ended" | "rematch" | "unseated"} kind
 * @property {string} state
 * @property {boolean} yours whether it waits for the player
 */

/** @param {Summary} summary @param {number[]} seats */
function result(summary, seats) {
  const { names, winner, out, seat } = summary;
  const unwon = summary.places?.includes(1)
    ? t("home-drawn")
    : t("home-nobody-won");
  const won =
    winner === null ? unwon : t("home-won-by", { name: names[winner - 1] });
  if (summary.open_seats || !summary.places) return t("home-called-off");
  if (seats.length > 1) return won;
  const exit = out[(seat ?? 0) - 1];
  if (exit && exit !== "rules") return t("home-lost-by", { exit });
  return t("home-own-result", { result: ownResult(summary) });
}

/** @param {Summary} summary @param {number[]} seats @returns {[state: string, yours?: boolean]} */
function progress({ names, out, to_move: toMove, ...table }, seats) {
  const exits = seats.map((seat) => out[seat - 1]);
  if (table.open_seats || !toMove.length) return [t("home-waiting")];
  if (exits[0] && exits.every(Boolean))
    return [t("home-others-play-on", { exit: exits[0] })];
  if (table.stood_in) return [t("home-stood-in"), true];
  const [proposer] = table.proposal?.agreed ?? [];
  if (proposer && !seats.some((seat) => table.proposal?.agreed.includes(seat)))
    return [t("home-asks-take-back", { name: names[proposer - 1] }), true];
  if (table.deadline)
    return [
      t("home-your-move-by", { time: duration(table.deadline - Date.now()) }),
      true,
    ];
  if (seats.some((seat) => toMove.includes(seat)))
    return [t("home-your-move"), true];
  return [
    t("home-their-move", { names: toMove.map((seat) => names[seat - 1]) }),
  ];
}

/**
 * @param {Summary} summary
 * @param {number[]} seats those held by this browser
 * @param {boolean} isSeen whether the player has seen the game's end
 * @returns {Listing | undefined} nothing for a game that needs no more attention
 */
export function listing(summary, seats, isSeen) {
  if (!seats.length)
    return isSeen
      ? undefined
      : { kind: "unseated", state: t("home-unseated"), yours: false };
  if (!summary.over) {
    const [state, yours = false] = progress(summary, seats);
    return { kind: "playing", state, yours };
  }
  const { agreed = [] } = summary.proposal ?? {};
  if (agreed[0]) {
    const yours = !seats.some((seat) => agreed.includes(seat));
    const request = yours
      ? t("home-asks-rematch", { name: summary.names[agreed[0] - 1] })
      : t("home-awaits-rematch");
    const state = isSeen ? request : `${result(summary, seats)} · ${request}`;
    return { kind: "rematch", state, yours };
  }
  return isSeen
    ? undefined
    : { kind: "ended", state: result(summary, seats), yours: false };
}
