// The lobby: offers to make and take, and games to watch.
/** @import { GameInfo, LobbyPage, NewOffer, OfferView, Waiting } from "/protocol" */
import { quickPlay } from "../ladder/opponents.js";
import { attempt, showFailure } from "../lib/dialog.js";
import { assign, button, h, redraw } from "../lib/dom.js";
import { iconOnly } from "../lib/icons.js";
import { t } from "../lib/messages.js";
import { playersKey } from "../lib/player.js";
import { follow } from "../lib/socket.js";
import { termsText } from "../online/terms.js";
import { openOffer } from "./forms.js";
import {
  awakeWhile,
  isWaiting,
  meetAt,
  setWaiting,
  withdraw,
} from "./going.js";
import { asPlayer } from "./identity.js";
import { openMutes } from "./mutes.js";
import {
  dialogButton,
  emblem,
  linkButton,
  nameOf,
  pager,
  playerLink,
  row,
  rows,
  sheet,
  titleOf,
  versus,
} from "./parts.js";

const QUICK_CLOCK = { seconds: 600, increment: 5 };

/** @param {GameInfo[]} games @param {(view: LobbyPage) => void} onChange */
export function lobby(games, onChange) {
  const [own, offers] = [h("div", { "aria-live": "polite" }), h("div")];
  const watched = h("div");
  let [hasOffer, page] = [false, 0];
  const keepAwake = awakeWhile();
  setWaiting(false);

  /** @param {string} path @param {object} body */
  async function ask(path, body) {
    /** @type {Waiting} */
    const { table } = await asPlayer(path, { body });
    if (table) await meetAt(table);
  }
  /** @param {NewOffer} offer */
  const make = (offer) => ask("/lobby/offers", offer);

  function choices() {
    const quick = games
      .filter((game) => game.max_players > 1)
      .map(({ id, title }) =>
        button(
          [emblem(id), title],
          attempt(() =>
            make({ game: id, clock: QUICK_CLOCK, near_rating: true }),
          ),
        ),
      );
    return [
      h(
        "p",
        { class: "muted" },
        t("lobby-quick", { minutes: QUICK_CLOCK.seconds / 60 }),
      ),
      h("div", { class: "quick" }, quick),
      dialogButton(
        "offer",
        t("lobby-offer-own"),
        () => openOffer(games, make),
        "quiet link",
      ),
    ];
  }

  /** @param {GameInfo} game */
  const playBot = (game) =>
    attempt(async () => {
      setWaiting(true);
      await quickPlay(game);
    });

  /** @param {OfferView} offer @param {GameInfo} game */
  function waiting({ seats, players }, game) {
    const stop = attempt(withdraw);
    return [
      h(
        "p",
        { class: "status" },
        t("lobby-waiting", { count: seats - players.length, game: game.title }),
      ),
      h(
        "div",
        { class: "buttons" },
        button(t("lobby-play-bot"), playBot(game), "primary"),
        button(t("online-stop-waiting"), stop),
      ),
    ];
  }

  /** @param {OfferView} offer */
  function offerRow(offer) {
    const game = games.find(({ id }) => id === offer.game);
    const [maker] = offer.players;
    if (!game || !maker) return [];
    const take = button(
      t("lobby-play"),
      attempt(() => ask(`/lobby/offers/${offer.offer}/seats`, {})),
      "primary",
    );
    const name = nameOf(maker);
    assign(take, { "aria-label": t("lobby-play-against", { name }) });
    const block = iconOnly(
      "muted",
      t("club-mute-one", { name }),
      attempt(() => openMutes(maker)),
    );
    const detail = [
      game.title,
      offer.seats > 2 &&
        t("lobby-seats-taken", {
          taken: offer.players.length,
          seats: offer.seats,
        }),
      offer.rated ? t("club-rated") : t("club-not-rated"),
      termsText(game, offer),
    ];
    const title = [playerLink(maker), ` (${offer.rating})`];
    return [
      row(
        game.id,
        title,
        detail.filter(Boolean).join(" · "),
        playersKey() && h("div", { class: "offer-tools" }, block, take),
      ),
    ];
  }

  /** @param {LobbyPage} view */
  function draw(view) {
    const mine = view.own_offer;
    const game = games.find(({ id }) => id === mine?.game);
    const others = view.offers.filter(({ offer }) => offer !== mine?.offer);
    hasOffer = Boolean(mine);
    keepAwake(hasOffer);
    redraw(own, mine, () =>
      mine && game ? waiting(mine, game) : playersKey() ? choices() : [],
    );
    redraw(offers, [others, hasOffer, view.page], () => [
      others.length
        ? rows(others.flatMap(offerRow))
        : !mine && h("p", { class: "muted" }, t("lobby-empty")),
      pager(t("lobby-pages"), view.page, (wanted) => {
        page = wanted;
        following.renew();
      }),
    ]);
    watched.hidden = !view.games.length;
    redraw(watched, view.games, () => [
      sheet(
        t("lobby-being-played"),
        rows(
          view.games.map(({ game, seats, table }) =>
            row(
              game,
              versus(seats.map(playerLink)),
              titleOf(games, game),
              linkButton(t("lobby-watch"), `/table/${table}`),
            ),
          ),
        ),
      ),
    ]);
  }

  const following = follow({
    topic: () => ({ topic: "lobby", page }),
    async push(push) {
      if (push.type !== "lobby") return;
      if (push.lobby.table && (await meetAt(push.lobby.table))) return;
      draw(push.lobby);
      onChange(push.lobby);
    },
    refused: (error) => showFailure(t("lobby-failed"), error),
  });
  addEventListener("pagehide", () => {
    const headers = { authorization: `Bearer ${playersKey()}` };
    if (hasOffer && !isWaiting())
      fetch("/api/lobby/offers", {
        method: "DELETE",
        headers,
        keepalive: true,
      }).catch(() => {});
  });
  return {
    offers: sheet(t("lobby-title"), own, offers),
    watched,
  };
}
