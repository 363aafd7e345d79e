// Take-backs and rematches, which every person must agree to.
/** @import { Proposal, TableView } from "/protocol" */
/** @import { Feature } from "../live/page.js" */
/** @import { Store } from "../live/store.js" */
import { goTo } from "../lib/address.js";
import { attempt, toast } from "../lib/dialog.js";
import { button, fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { carryTokens } from "../lib/tables.js";
import { play } from "../sound.js";
import { whenVisible } from "./arrival.js";

/** What the proposal waits for, as this seat should hear it. @param {TableView} view @param {Proposal} proposal */
function request({ room, names, seat: own }, { wish, agreed }) {
  const { seats, clock } = room;
  const [proposer = 1] = agreed;
  const name = names[proposer - 1];
  if (!agreed.includes(own ?? 0))
    return seats[proposer - 1]?.connected || clock?.days
      ? t("online-asks", { name, wish })
      : t("online-asked-and-left", { name, wish });
  const asked =
    proposer === own
      ? t("online-you-asked", { wish })
      : t("online-you-agreed", { name, wish });
  if (wish === "take_back" || (clock?.days && seats.length === 2)) return asked;
  /** @param {boolean} isHere */
  const silent = (isHere) =>
    names.filter(
      (_, index) =>
        !agreed.includes(index + 1) &&
        !seats[index]?.bot &&
        seats[index]?.connected === isHere,
    );
  const [here, gone] = [silent(true), silent(false)];
  // A game of two waits for ever; a larger one goes on with bots.
  const outlook =
    seats.length === 2
      ? t("online-left-can-agree", { names: gone })
      : t("online-left-bots-play", { names: gone });
  const sentences = [
    asked,
    ...(here.length ? [t("online-awaiting", { names: here })] : []),
    ...(gone.length ? [outlook] : []),
  ];
  return t("sentences", { sentences });
}

/** Why a proposal has gone, when this device did not end it. @param {TableView} view @param {Proposal} proposal */
function refusal({ room: { seats }, names, seat: own }, { wish, agreed }) {
  const others = names.filter(
    (_, index) => index + 1 !== own && !seats[index]?.bot,
  );
  if (others.length !== 1) return t("online-request-ended", { wish });
  return agreed.includes(own ?? 0)
    ? t("online-declined", { name: others[0], wish })
    : t("online-withdrew", { name: others[0], wish });
}

/** @type {Feature} */
export function consent({ store, session, notices, result }) {
  const banner = h("div", {
    class: "banner asked",
    role: "status",
    hidden: true,
  });
  // The result's dialog covers the banner, so it has its own copy.
  const inResult = h("div", {
    class: "banner asked",
    role: "status",
    hidden: true,
  });
  notices.put("proposal", banner);
  result.put("rematch", () => [inResult, score(store)]);

  let isDeclining = false;
  const decline = attempt(() => {
    isDeclining = true;
    return session
      .act({ action: "decline" })
      .finally(() => (isDeclining = false));
  });

  /** @param {string} table */
  function goToRematch(table) {
    carryTokens(store.id, table, store.tokens.values());
    goTo(`/table/${table}`);
  }

  /** Its words, and then its buttons. @param {TableView} view */
  function question(view) {
    const { proposal, next_table: next } = view.room;
    if (next)
      return [
        t("online-rematch-begun"),
        button(t("online-go-to-rematch"), () => goToRematch(next), "primary"),
      ];
    if (!proposal || view.seat === null) return [];
    const agree = attempt(() => session.propose(proposal.wish));
    return proposal.agreed.includes(view.seat)
      ? [request(view, proposal), button(t("online-withdraw"), decline)]
      : [
          request(view, proposal),
          button(t("online-agree"), agree, "primary"),
          button(t("online-decline"), decline),
        ];
  }

  store.on("view", (view) => {
    const { proposal, next_table: next, online } = view.room;
    const was = store.previous;
    if (!online) return;
    if (next && was && !was.room.next_table)
      return void whenVisible().then(() => goToRematch(next));
    for (const place of [banner, inResult]) {
      const content = question(view);
      if (content[0] !== place.firstChild?.textContent)
        fill(place, content).hidden = !content.length;
    }
    if (view.seat === null) return;
    const old = was?.room.proposal;
    if (proposal && !old && !proposal.agreed.includes(view.seat)) play("chat");
    /** A move, or a bot that comes or goes, ends a proposal too. @param {TableView} each */
    const state = ({ seq, room }) =>
      JSON.stringify([seq, room.seats.map(({ bot }) => bot)]);
    if (old && !proposal && !isDeclining && state(was) === state(view))
      toast(refusal(view, old));
  });
}

/** @param {Store} store */
function score({ view, derived }) {
  if (!view) return undefined;
  const { room, names } = view;
  const scores = room.seats.map((seat, index) =>
    t("online-score", { name: names[index], count: seat.score }),
  );
  return (
    room.online &&
    !derived.isTournament &&
    h(
      "p",
      { class: "muted" },
      t("online-games-won", { scores: scores.join(" · ") }),
    )
  );
}
