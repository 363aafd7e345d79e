// What the club adds to a live table.
/** @import { Profile, TournamentPage } from "/protocol" */
/** @import { Feature, LivePage } from "../live/page.js" */
import { goTo } from "../lib/address.js";
import { attempt } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { storedPlayer } from "../lib/player.js";
import { follow, onCalls } from "../lib/socket.js";
import { followTournament } from "./follow-tournament.js";
import {
  awakeWhile,
  isWaiting,
  meetAt,
  sendTo,
  setWaiting,
  withdraw,
} from "./going.js";
import { asPlayer } from "./identity.js";
import { inHalves, linkButton, ratingText, signed } from "./parts.js";
import { adopt } from "./sync.js";
import { isInPlay } from "./tournament-words.js";

/** Long enough to read a result. */
const RESULT_MILLISECONDS = 3000;
/** A hidden page may never finish showing the last move. */
const LONGEST_ENDING = 4000;
const ignore = () => {};
/** @param {number} milliseconds */
const after = (milliseconds) =>
  new Promise((done) => setTimeout(done, milliseconds));

/** What comes next for the reader. @param {TournamentPage} view */
function outlookOf({ over, own_pairing: pairing, own_line: line }) {
  if (over) return t("tournament-over");
  if (line?.knocked_out) return t("tournament-you-are-out");
  if (!pairing?.score || !line) return t("tournament-stay");
  const others = [...pairing.score];
  const own = others.splice(pairing.players.indexOf(line.player), 1);
  const score = [...own, ...others].map(inHalves).join("–");
  return t("tournament-match-score", { score, over: pairing.over });
}

/**
 * After the result, takes the player on to their next table, or to the final standings.
 * @param {LivePage} page @param {string} tournament @param {HTMLElement} outlook says what comes next
 */
function goOn({ store, session, table }, tournament, outlook) {
  outlook.textContent = t("tournament-stay");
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
    isRead.then(() =>
      onCalls(({ table: next }) => next && next !== session.id && sendTo(next)),
    );
    followTournament(
      tournament,
      async (view) => {
        outlook.textContent = outlookOf(view);
        keepAwake(isInPlay(view));
        if (!view.over) return;
        await isRead;
        // A table that was opened after its end is being looked back at.
        if (!store.summary.over) goTo(`/tournament/${tournament}`);
      },
      ignore,
    );
  }
  store.watch("isOver", (isOver) => isOver && begin());
}

/** @param {LivePage} page @param {string} player */
function ratingChange({ session, game }, player) {
  const line = h("p", { class: "muted", role: "status" });
  /** @type {Promise<Profile>} */ (asPlayer(`/players/${player}`)).then(
    ({ games, ratings }) => {
      const { change, corrected } =
        games.find(({ table }) => table === session.id) ?? {};
      const now = ratings[game.id];
      if (!now || typeof change !== "number") return;
      line.textContent = t("club-your-rating", {
        rating: ratingText(now),
        change: signed(change),
        corrected: Boolean(corrected),
      });
    },
    ignore,
  );
  return line;
}

/** @param {LivePage} page */
function keepOffer({ notices }) {
  const banner = h(
    "div",
    { class: "banner", role: "status" },
    t("lobby-still-looking"),
    button(t("lobby-stop-looking"), attempt(withdraw), "quiet"),
  );
  notices.put("club", banner);
  function end() {
    setWaiting(false);
    banner.remove();
    following.stop();
  }
  // An offer lasts while its maker follows the lobby.
  const following = follow({
    topic: () => ({ topic: "lobby" }),
    async push(push) {
      if (push.type !== "lobby") return;
      if (push.lobby.table) await meetAt(push.lobby.table);
      if (!push.lobby.offer) end();
    },
    refused: end,
  });
}

/** @type {Feature} */
export function clubTable(page) {
  const { store, session, notices, panels, actions, result } = page;
  const player = storedPlayer();
  const secret = h(
    "p",
    { class: "banner", role: "status" },
    t("tournament-sealed"),
  );
  const paused = h(
    "p",
    { class: "banner", role: "status" },
    t("tournament-paused"),
  );
  const state = h("p", { class: "muted" });
  const outlook = h("p");
  store.on("view", ({ seat, room: { club } }) => {
    if (club?.sealed && seat === null) notices.put("sealed", secret);
    else secret.remove();
    if (club?.paused) notices.put("club", paused);
    else paused.remove();
    page.table.element.toggleAttribute("data-paused", Boolean(club?.paused));
    state.textContent = [
      club?.tournament && t("tournament-round-numbered", { round: club.round }),
      club?.rated ? t("club-rated") : t("club-not-rated"),
    ]
      .filter(Boolean)
      .join(" · ");
  });
  store.on("first", ({ seat, over, room }) => {
    const { club } = room;
    if (club) panels.put("club", state);
    if (club?.tournament)
      actions.put(
        "standings",
        linkButton(
          t("tournament-standings"),
          `/tournament/${club.tournament}`,
          "quiet",
        ),
      );
    if (!player || seat === null) return;
    if (club?.tournament) goOn(page, club.tournament, outlook);
    else if (isWaiting()) keepOffer(page);
    const isOwn =
      store.tokens.size === 1 && !over && room.origin.kind !== "puzzle";
    if (isOwn && !room.seats[seat - 1]?.player)
      adopt([session.id]).catch(ignore);
  });
  result.put("club", () => {
    const { club } = store.view?.room ?? {};
    const isPlaying = player && store.seat !== null;
    return [
      isPlaying && club?.rated && ratingChange(page, player.player),
      isPlaying && club?.tournament && outlook,
      club?.arranged &&
        h(
          "div",
          { class: "actions" },
          club.tournament
            ? linkButton(
                t("tournament-standings"),
                `/tournament/${club.tournament}`,
                "primary",
              )
            : linkButton(t("club-back"), "/club"),
        ),
    ];
  });
}
