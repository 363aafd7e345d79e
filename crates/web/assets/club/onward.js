// After a tournament's game: says what comes next, and takes the player on to their next table or the final standings.
/** @import { TournamentPage } from "/protocol" */
/** @import { LivePage } from "../live/page.js" */
import { goTo } from "../lib/address.js";
import { coverCallsAbout } from "../lib/calls.js";
import { assign, fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { onCalls } from "../lib/socket.js";
import { stored } from "../lib/storage.js";
import { followTournament } from "./follow-tournament.js";
import { awakeWhile, sendTo } from "./going.js";
import { gameNumber, pairingAt, scoreOf } from "./match.js";
import { ownTable } from "./taking-part.js";
import { isInPlay, victory } from "./tournament-words.js";

/** Long enough to read a result. */
const RESULT_MILLISECONDS = 3000;
/** A hidden page may never finish showing the last move. */
const LONGEST_ENDING = 4000;
/** @param {number} milliseconds */
const after = (milliseconds) =>
  new Promise((done) => setTimeout(done, milliseconds));

/** @param {TournamentPage} view @param {string} table @returns {[outlook: string, button: string]} the button is for a table that waits */
function nextAfter(view, table) {
  const pairing = pairingAt(view, table);
  const number = pairing ? gameNumber(pairing, table) : 0;
  const go = t("tournament-go-to-table");
  if (view.over) return [victory(view) || t("tournament-over"), go];
  if (view.own_line?.knocked_out) return [t("tournament-you-are-out"), go];
  if (!pairing || !number)
    return [
      ownTable(view) ? t("tournament-call-table") : t("tournament-stay"),
      go,
    ];
  const { score } = scoreOf(view, pairing);
  if (pairing.over) return [t("tournament-match-ended", { score }), go];
  const played = pairing.games?.filter(({ over }) => over).length ?? 0;
  const decider = Math.max(played, number) >= view.games;
  return [
    t("tournament-match-goes-on", { score, decider }),
    t("tournament-next-game", { decider }),
  ];
}

/** @param {LivePage} page @param {(view: TournamentPage) => void} onView */
export function onward({ store, session, table }, onView) {
  const outlook = h("p", { role: "status" }, t("tournament-stay"));
  const link = h("a", { class: "button primary" }, t("tournament-standings"));

  /** @param {string} tournament @param {TournamentPage} view */
  function show(tournament, view) {
    const next = ownTable(view);
    const isCalled = next !== null && next !== session.id;
    const [words, label] = nextAfter(view, session.id);
    const isChampion = victory(view) !== "" && view.own_line?.rank === 1;
    fill(outlook, isChampion ? h("b", { class: "champion" }, words) : words);
    link.textContent = isCalled ? label : t("tournament-standings");
    assign(link, {
      href: isCalled ? `/table/${next}` : `/tournament/${tournament}`,
    });
    onView(view);
  }

  /** @param {string} tournament */
  function goOn(tournament) {
    // While the others move, too: a phone that sleeps is soon taken to be gone.
    const keepAwake = awakeWhile();
    keepAwake(true);
    const isShown = new Promise((shown) =>
      table.on("settled", () => store.view?.over && shown(true)),
    );
    function begin() {
      const isRead = Promise.race([isShown, after(LONGEST_ENDING)]).then(() =>
        after(RESULT_MILLISECONDS),
      );
      // No notice is needed of a table to which this page is about to go.
      onCalls(
        ({ table: next }) =>
          next && next !== stored.sentTo.get() && coverCallsAbout(next),
      );
      isRead.then(() =>
        onCalls(
          ({ table: next }) => next && next !== session.id && sendTo(next),
        ),
      );
      followTournament(
        tournament,
        async (view) => {
          show(tournament, view);
          keepAwake(isInPlay(view));
          if (!view.over) return;
          await isRead;
          // A table that was opened after its end is being looked back at.
          if (!store.summary.over) goTo(`/tournament/${tournament}`);
        },
        () => {},
      );
    }
    store.watch("isOver", (isOver) => isOver && begin());
  }

  /** The result's main button. @param {string} tournament */
  const way = (tournament) =>
    link.href ? link : assign(link, { href: `/tournament/${tournament}` });
  return { outlook, way, goOn };
}
