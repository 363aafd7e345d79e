// What a table that goes by the day offers once the move has passed to someone else, and in its sidebar.
/** @import { TableView } from "/protocol" */
/** @import { Feature, LivePage } from "../live/page.js" */
import { copyText } from "../lib/clipboard.js";
import { attempt, toast } from "../lib/dialog.js";
import { button, h, redraw } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { changeSettings } from "../lib/settings.js";
import { nextGame } from "./next-game.js";
import { notifyButton } from "./notices.js";
import { openOrders } from "./orders.js";
import { noticesState, turnOff } from "./subscription.js";

/** Those who are to move, and whom no notice will tell. @param {TableView} view */
const untold = ({ to_move: toMove, room, names }) =>
  names.filter((_, index) => {
    const seat = room.seats[index];
    return (
      toMove.includes(index + 1) &&
      !seat?.bot &&
      !seat?.subscribed &&
      !seat?.connected
    );
  });

/** A line for any messenger. Its link holds no secret. @param {LivePage} page */
async function nudge({ game, store }) {
  const link = new URL(`/table/${store.id}`, location.href).href;
  const text = `${t("days-nudge.line", { game: game.title })} ${link}`;
  // Closing the share sheet rejects, and is no failure.
  if ("share" in navigator) return navigator.share({ text }).catch(() => {});
  toast((await copyText(text)) ? t("days-nudge.copied") : text);
}

/** @type {Feature} */
export function byTheDay(page) {
  const { store, session, table } = page;
  const banner = h("div", {
    class: "banner by-the-day",
    role: "status",
    hidden: true,
  });
  const controls = h("div", { class: "actions by-the-day-controls" });
  const panel = page.addPanel("days", t("days-panel"), controls);
  const watching = h(
    "p",
    { class: "banner", hidden: true },
    t("days-watching"),
  );
  page.notices.put("watching", watching);
  page.notices.put("days", banner);
  panel.hidden = true;
  /** @type {string | undefined} */
  let next;
  let hasDeclined = false;

  /** @param {string} label */
  const ordersButton = (label) =>
    table.skin.passes &&
    button(
      label,
      attempt(() => openOrders(session)),
    );

  function askAboutNotices() {
    const decline = () => {
      hasDeclined = true;
      changeSettings({ notices: false });
      draw();
    };
    return [
      h("p", {}, t("days-ask")),
      notifyButton(session, draw, "primary"),
      button(t("days-ask.no"), decline, "quiet"),
    ];
  }

  /** @param {string[]} names */
  const waysOn = (names) => [
    !next &&
      h(
        "p",
        {},
        noticesState() === "on" ? t("days-leave.told") : t("days-leave"),
      ),
    names.length > 0 && button(t("days-nudge", { names }), () => nudge(page)),
    ordersButton(t("days-orders.short")),
    next &&
      h(
        "a",
        { class: "button primary", href: `/table/${next}` },
        t("days-next"),
      ),
  ];

  function draw() {
    const { view, derived } = store;
    panel.hidden = !derived.playsByTheDay;
    if (!view) return void (banner.hidden = true);
    const { clock, proposal } = view.room;
    // A messenger opens a link in a browser of its own, which has no seat.
    watching.hidden = !clock?.days || view.over || store.tokens.size > 0;
    banner.hidden =
      panel.hidden || view.over || Boolean(derived.isYourMove || proposal);
    if (panel.hidden) return;
    const state = noticesState();
    const asks = !hasDeclined && (state === "unasked" || state === "needs-app");
    const names = untold(view);
    redraw(banner, [state, asks, names, next], () =>
      asks ? askAboutNotices() : waysOn(names),
    );
    const stop = attempt(() => turnOff(session).finally(draw));
    redraw(controls, state, () => [
      ordersButton(t("days-orders")),
      state === "on"
        ? button(t("days-stop-notices"), stop)
        : notifyButton(session, draw),
    ]);
  }

  store.on("view", draw);
  store.watch("isYourMove", async (isYours) => {
    if (!store.derived.playsByTheDay) return;
    store.save({ byTheDay: true });
    next = isYours ? undefined : await nextGame(store.id);
    draw();
  });
}
