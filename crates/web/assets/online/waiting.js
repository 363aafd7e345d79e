// The waiting room, until everyone has come, and the host's power to open a seat again.
/** @import { SeatView, TableView } from "/protocol" */
/** @import { Feature, LivePage } from "../live/page.js" */
/** @import { Session } from "../live/session.js" */
import { nextBot } from "../ladder/opponents.js";
import { gameInfo } from "../lib/api.js";
import { goTo } from "../lib/address.js";
import { attempt, confirmed, openDialog } from "../lib/dialog.js";
import { assign, button, fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { forget } from "../lib/tables.js";
import { isOpen } from "../lib/seats.js";
import { linkBox } from "./link.js";
import { noticeOffer } from "./notices.js";
import { terms } from "./terms.js";

/** @param {Session} session @param {TableView} view @param {SeatView} seat @param {number} number */
function seatRow(session, { names, seat: own }, seat, number) {
  const name = names[number - 1];
  const giveToBot = attempt(async () => {
    const bot = nextBot(await gameInfo(session.store.summary.game));
    await session.act({ action: "stand_in", seat: number, bot });
  });
  const reopen = attempt(async () => {
    const warning = t("online-reopen-about", { name });
    if (
      await confirmed(
        t("online-reopen-ask", { number }),
        warning,
        t("online-reopen-yes"),
      )
    )
      await session.act({ action: "reopen", seat: number });
  });
  if (isOpen(seat))
    return h(
      "li",
      { class: "muted" },
      h("span", {}, t("online-seat-open", { number })),
      own !== null && button(t("online-seat-bot"), giveToBot, "quiet"),
    );
  return h(
    "li",
    {},
    h("span", {}, number === own ? t("online-seat-own", { name }) : name),
    seat.can_reopen
      ? assign(button(t("online-reopen"), reopen, "quiet"), {
          "aria-label": t("online-reopen-label", { name }),
        })
      : h(
          "small",
          {},
          seat.expected ? t("online-not-here") : t("online-seat", { number }),
        ),
  );
}

/** Who sits where, kept up to date. @param {Session} session */
function seatList(session) {
  const list = h("ul", { class: "seats", "aria-live": "polite" });
  let drawn = "";
  session.store.on("view", (view) => {
    const { seats } = view.room;
    const states = seats.map((seat) => [
      isOpen(seat),
      seat.can_reopen,
      seat.expected,
    ]);
    const seating = JSON.stringify([view.names, view.seat, states]);
    if (seating !== drawn)
      fill(
        list,
        seats.map((seat, index) => seatRow(session, view, seat, index + 1)),
      );
    drawn = seating;
  });
  return list;
}

/** The dialog with the link, which opens by itself for a host who is alone. @param {LivePage} page */
function invitation({ store, session, game }) {
  const seats = seatList(session);
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  let refreshLink = async () => {};

  function open() {
    const room = store.view?.room;
    if (!room?.invitation || dialog?.open) return;
    // After the #, so that the code reaches no log and no link preview.
    const path = `/join/${session.id}#invitation=${room.invitation}`;
    const about = h("p", {}, t("online-invite-about"));
    const link = linkBox(path, (origin) => (about.hidden = !origin));
    refreshLink = link.refresh;
    dialog = openDialog(
      t("online-invite"),
      about,
      link.element,
      seats,
      terms(game, room),
      store.derived.playsByTheDay && noticeOffer(session),
    );
  }

  store.watch("isInviting", (isInviting) => {
    const people = store.view?.room.seats.filter(({ person }) => person);
    if (!isInviting) dialog?.close();
    else if (people?.length === store.tokens.size) open();
  });
  // The server may have been started again with a public address.
  let wasConnected = true;
  store.on("connected", (connected) => {
    if (connected && !wasConnected && dialog?.open) refreshLink();
    wasConnected = connected;
  });
  return open;
}

/** @type {Feature} */
export function waitingRoom(page) {
  const { store, session, game, table, notices } = page;
  const invite = invitation(page);
  const [heading, conditions] = [h("h2"), h("div")];
  const inviteButton = button(t("online-show-invitation"), invite, "primary");
  const withdraw = attempt(async () => {
    const about = store.view?.room.club
      ? t("online-leave-arranged")
      : t("online-leave-invited");
    if (!(await confirmed(t("online-leave-ask"), about, t("online-leave"))))
      return;
    await session.move("resign");
    forget(session.id);
    goTo(store.view?.room.club ? "/club" : "/");
  });
  const withdrawButton = button(t("general-cancel"), withdraw, "quiet");
  const screen = h(
    "section",
    {
      class: "waiting-room",
      "aria-label": t("online-waiting-room"),
      hidden: true,
    },
    h("img", { src: `/games/${game.id}/emblem.svg`, alt: "" }),
    heading,
    h("p", {}, t("online-no-deal-yet")),
    seatList(session),
    h("p", { class: "actions" }, inviteButton, withdrawButton),
    conditions,
  );
  // A stored table may be one that showed its cards meanwhile.
  const banner = h(
    "p",
    { class: "banner", hidden: true },
    t("online-waiting"),
    button(t("online-show-invitation"), invite),
  );
  notices.put("invitation", banner);
  table.element.append(screen);

  store.on("view", ({ room }) => {
    const { isInviting, isPlayer, isTournament = false } = store.derived;
    const hadFocus = screen.contains(document.activeElement);
    banner.hidden = !isInviting || room.waiting;
    screen.hidden = !room.waiting;
    if (!room.waiting) return hadFocus && table.dock.prompt.focus();
    const missing = room.seats.filter(
      (each) => isOpen(each) || each.expected,
    ).length;
    fill(heading, t("online-waiting-for", { count: missing }));
    fill(conditions, terms(game, room));
    inviteButton.hidden = !room.invitation;
    withdrawButton.hidden = !isPlayer || isTournament;
  });
}

/** @type {Feature} */
export function reopening({ store, session, actions }) {
  const seats = seatList(session);
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  const tool = button(
    t("online-reopen-title"),
    () => {
      tool.closest("dialog")?.close();
      dialog = openDialog(
        t("online-reopen-title"),
        h("p", {}, t("online-reopen-why")),
        seats,
      );
    },
    "quiet",
  );
  actions.put("reopen", assign(tool, { hidden: true }));
  store.watch("canReopenSeat", (can) => {
    tool.hidden = !can;
    if (tool.hidden) dialog?.close();
  });
}
