// What the club adds to a live table.
/** @import { Profile } from "/protocol" */
/** @import { Feature, LivePage } from "../live/page.js" */
import { attempt } from "../lib/dialog.js";
import { loadStyles, button, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { storedPlayer } from "../lib/player.js";
import { follow } from "../lib/socket.js";
import { isWaiting, meetAt, setWaiting, withdraw } from "./going.js";
import { asPlayer } from "./identity.js";
import { matchLine } from "./match.js";
import { onward } from "./onward.js";
import { linkButton, ratingText, signed } from "./parts.js";
import { adopt } from "./sync.js";

const ignore = () => {};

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
  const match = matchLine(page);
  const { outlook, way, goOn } = onward(page, match.show);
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
    if (club?.tournament) {
      loadStyles("/assets/club/at-table.css");
      match.find(club.tournament, club.round ?? undefined);
    }
    if (!player || seat === null) return;
    if (club?.tournament) goOn(club.tournament);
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
            ? way(club.tournament)
            : linkButton(t("club-back"), "/club"),
        ),
    ];
  });
}
