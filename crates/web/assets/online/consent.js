// Take-backs and rematches, which every person must agree to.
/** @import { TableView } from "/protocol" */
/** @import { Feature } from "../live/page.js" */
import { attempt, toast } from "../lib/dialog.js";
import { button, fill, h } from "../lib/dom.js";
import { sitDown } from "../lib/tables.js";
import { play } from "../sound.js";

const WISHES = {
  take_back: "to take back a move",
  rematch: "for a rematch",
  same_deal: "to play this deal again",
};

/** @type {Feature} */
export function consent({ session, notices, endings }) {
  const banner = h("div", { class: "banner", role: "status", hidden: true });
  // The result's dialog covers the banner, so it has its own copy.
  const inResult = h("div", { class: "banner", role: "status", hidden: true });
  notices.append(banner);
  endings.push(() => [inResult, session.view && score(session.view)]);

  /** @param {TableView} view */
  function question({
    room: { proposal, next_table: next, online },
    names,
    seat,
  }) {
    if (next && online)
      return [
        "The rematch has begun.",
        button("Go to it", () => follow(next), "primary"),
      ];
    if (!proposal || !online || seat === null) return [];
    const decline = attempt(() => session.act({ action: "decline" }));
    if (proposal.agreed.includes(seat))
      return [
        `You have asked ${WISHES[proposal.wish]}.`,
        button("Withdraw", decline),
      ];
    const agree = button(
      "Agree",
      attempt(() => session.propose(proposal.wish)),
      "primary",
    );
    return [
      `${names[(proposal.agreed[0] ?? 1) - 1]} asks ${WISHES[proposal.wish]}.`,
      agree,
      button("Decline", decline),
    ];
  }

  /** @param {string} table */
  const follow = (table) =>
    sitDown({ table, tokens: [...session.tokens.values()] });

  /** @type {TableView | undefined} */
  let before;
  session.on("view", (view) => {
    const [{ proposal, next_table: next, online }, was] = [view.room, before];
    before = view;
    if (
      !online ||
      (was &&
        JSON.stringify([was.room.proposal, was.room.next_table]) ===
          JSON.stringify([proposal, next]))
    )
      return;
    if (next && was) return follow(next);
    for (const place of [banner, inResult])
      fill(place, question(view)).hidden = !place.firstChild;
    if (proposal && view.seat !== null && !proposal.agreed.includes(view.seat))
      play("chat");
    if (was?.room.proposal && !proposal && was.seq === view.seq)
      toast(
        `The request ${WISHES[was.room.proposal.wish]} was declined or withdrawn.`,
      );
  });
}

/** @param {TableView} view */
function score({ room, names }) {
  return (
    room.online &&
    h(
      "p",
      { class: "muted" },
      "Games won: ",
      room.seats
        .map((seat, index) => `${names[index]} ${seat.score}`)
        .join(" · "),
    )
  );
}
