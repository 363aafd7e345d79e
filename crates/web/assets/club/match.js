// Which game of a match a table is, and how the match stands.
/** @import { PairingView, TournamentPage } from "/protocol" */
/** @import { LivePage } from "../live/page.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { follow } from "../lib/socket.js";
import { inHalves } from "./parts.js";

/** @param {TournamentPage} view @param {string} table */
export const pairingAt = (view, table) =>
  [view.own_pairing, ...view.pairings].find(
    (own) =>
      own?.table === table || own?.games?.some((game) => game.table === table),
  );

/** From 1, or 0 for a game that is no part of a match. @param {PairingView} pairing @param {string} table */
export const gameNumber = ({ games = [] }, table) =>
  games.findIndex((game) => game.table === table) + 1;

/** With the reader's own points first, if they play in it. @param {TournamentPage} view @param {PairingView} pairing */
export function scoreOf(view, { players, over, score = [] }) {
  const at = players.indexOf(view.own_line?.player ?? "");
  const others = score.filter((_, index) => index !== at);
  const own = score[at];
  const text = (own === undefined ? others : [own, ...others])
    .map(inHalves)
    .join("–");
  if (over) return { score: text, standing: "ended" };
  if (own === undefined) return { score: text, standing: "watching" };
  const best = Math.max(...others);
  const standing = own > best ? "ahead" : own < best ? "behind" : "level";
  return { score: text, standing };
}

/** A line above the table. @param {LivePage} page */
export function matchLine({ session, store, notices }) {
  const line = h("p", { class: "match-line" });

  /** @param {TournamentPage} view */
  function show(view) {
    const pairing = pairingAt(view, session.id);
    const number = pairing && gameNumber(pairing, session.id);
    if (!number) return;
    const { score, standing } = scoreOf(view, pairing);
    line.textContent = [
      number > view.games
        ? t("tournament-decider", { number })
        : t("tournament-game-of", { number, games: view.games }),
      pairing.score?.some(Boolean) &&
        t("tournament-match-standing", { score, standing }),
    ]
      .filter(Boolean)
      .join(" · ");
    notices.put("presence", line);
  }

  /** The score stands still during a game, so the tournament is followed only until it is known. @param {string} tournament @param {number} [round] */
  function find(tournament, round) {
    let at = 0;
    const following = follow({
      topic: () => ({
        topic: "tournament",
        tournament,
        round,
        tables_page: at,
      }),
      push(push) {
        if (push.type !== "tournament") return;
        const view = push.tournament;
        show(view);
        if (pairingAt(view, session.id)) return following.stop();
        // A player's own comes with every page, as soon as its table is known to be open.
        if (store.seat !== null && view.round === round) return;
        at = view.tables_page.at + 1;
        if (at < view.tables_page.of) following.renew();
        else following.stop();
      },
      refused() {},
    });
  }
  return { show, find };
}
