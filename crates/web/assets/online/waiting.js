// The waiting room, until every seat is taken; and the links that bring in a spectator or another device.
/** @import { SeatView, TableView } from "/protocol" */
/** @import { Feature } from "../live/page.js" */
import { attempt, openDialog } from "../lib/dialog.js";
import { button, fill, h } from "../lib/dom.js";
import { settings } from "../lib/settings.js";
import { linkBox } from "./link.js";
import { terms } from "./terms.js";

/** @param {SeatView} seat */
export const isOpen = ({ person, bot }) => !person && !bot;

/** @type {Feature} */
export function waitingRoom({ session, game, notices }) {
  const seats = h("ul", { class: "seats", "aria-live": "polite" });
  const banner = h(
    "p",
    { class: "banner", hidden: true },
    "Waiting for players.",
    button("Show the invitation", open),
  );
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  let refreshLink = async () => {};

  function open() {
    const room = session.view?.room;
    if (!room?.invitation) return;
    // After the #, so that the code reaches no log and no link preview.
    const link = linkBox(`/join/${session.id}#invitation=${room.invitation}`);
    refreshLink = link.refresh;
    dialog = openDialog(
      "Invite your friends",
      h("p", {}, "Send this link. The game begins when every seat is taken."),
      link.element,
      seats,
      terms(game, room),
    );
  }

  /** @param {TableView} view */
  function list({ room, names, seat: own }) {
    return room.seats.map((seat, index) => {
      const giveToBot = attempt(() =>
        session.act({ action: "stand_in", seat: index + 1, bot: settings.bot }),
      );
      if (isOpen(seat))
        return h(
          "li",
          { class: "muted" },
          h("span", {}, `Seat ${index + 1} is open`),
          button("Seat a bot", giveToBot, "quiet"),
        );
      return h(
        "li",
        {},
        h("span", {}, names[index], index + 1 === own && " (you)"),
        h("small", {}, `Seat ${index + 1}`),
      );
    });
  }

  let seating = "";
  notices.append(banner);
  session.on("view", (view) => {
    banner.hidden = !view.room.invitation || view.over;
    if (banner.hidden) return dialog?.close();
    const now = JSON.stringify([view.names, view.room.seats.map(isOpen)]);
    if (now !== seating) fill(seats, list(view));
    seating = now;
    if (!dialog) open();
  });
  // The server may have been started again with a public address.
  let wasConnected = true;
  session.on("connected", (connected) => {
    if (connected && !wasConnected && dialog?.open) refreshLink();
    wasConnected = connected;
  });
}

/** @type {Feature} */
export function otherDevices({ session, actions }) {
  /** @param {string} title @param {string} about @param {() => string} path */
  const offer = (title, about, path) =>
    button(
      title,
      () => openDialog(title, h("p", {}, about), linkBox(path()).element),
      "quiet",
    );
  const carry = offer(
    "Move to another device",
    "Open this on your other device. Keep it to yourself: whoever has it can play your seat.",
    () => `/join/${session.id}#seat=${session.token}`,
  );
  const watch = offer(
    "Link to watch",
    "Anyone with this link can watch. They see only what is public.",
    () => `/table/${session.id}`,
  );
  actions.append(carry, watch);
  session.on("view", ({ seat, over, room }) => {
    carry.hidden = seat === null || over || session.tokens.size > 1;
    watch.hidden = !room.online || over;
  });
}
