// This seat on other devices, links for spectators, and what the player must know about keeping the seat.
/** @import { DeviceLink } from "/protocol" */
/** @import { Feature } from "../live/page.js" */
/** @import { Session } from "../live/session.js" */
/** @import { Store } from "../live/store.js" */
import { reason } from "../lib/api.js";
import { attempt, confirmed, openDialog, toast } from "../lib/dialog.js";
import { button, fill, h } from "../lib/dom.js";
import { iconOnly } from "../lib/icons.js";
import { t } from "../lib/messages.js";
import { isKeptForTabOnly } from "../lib/tables.js";
import { linkBox } from "./link.js";

/** @param {Session} session */
function openDevices(session) {
  const { store } = session;
  const link = h("div", { class: "link-box", "aria-live": "polite" });
  const count = h("span", { class: "muted" });
  let [devices, expiry] = [store.view?.room.other_devices ?? 0, 0];

  /** @param {string} why */
  function withdrawLink(why) {
    clearTimeout(expiry);
    fill(link, h("p", {}, why), button(t("online-new-link"), makeLink));
  }

  async function makeLink() {
    fill(link);
    try {
      /** @type {DeviceLink} */
      const { code, seconds } = await session.ask("/links", { method: "POST" });
      const about = t("online-device-link", {
        minutes: Math.round(seconds / 60),
      });
      // After the #, so that the code reaches no log and no link preview.
      const { element } = linkBox(`/join/${session.id}#link=${code}`);
      fill(link, h("p", {}, about), element);
      expiry = window.setTimeout(
        () => withdrawLink(t("online-link-expired")),
        seconds * 1000,
      );
    } catch (error) {
      withdrawLink(reason(error));
    }
  }

  const signOut = attempt(async () => {
    const warning = t("online-sign-out-about");
    if (
      !(await confirmed(
        t("online-sign-out-ask"),
        warning,
        t("online-sign-out-yes"),
      ))
    )
      return;
    await session.signOutOthers();
    dialog.close();
    toast(t("online-signed-out"));
  });

  const showCount = () =>
    fill(count, devices > 0 && t("online-devices", { count: devices }));
  const stop = store.on("view", ({ room }) => {
    if (room.other_devices > devices) withdrawLink(t("online-link-used"));
    devices = room.other_devices;
    showCount();
  });
  // Always offered: a device that holds a copy of this browser's own token is not counted.
  const dialog = openDialog(
    t("online-move-device"),
    link,
    h(
      "div",
      { class: "sign-out" },
      showCount(),
      button(t("online-sign-out"), signOut),
    ),
  );
  dialog.addEventListener("close", () => {
    stop();
    clearTimeout(expiry);
  });
  makeLink();
}

/** @type {Feature} */
export function otherDevices({ store, session, actions }) {
  const carry = button(
    t("online-move-device"),
    () => openDevices(session),
    "quiet",
  );
  const watch = button(
    t("online-watch-link"),
    () =>
      openDialog(
        t("online-watch-link"),
        h("p", {}, t("online-watch-about")),
        linkBox(`/table/${session.id}`).element,
      ),
    "quiet",
  );
  actions.put("device", carry);
  actions.put("watch", watch);
  store.watch("canChangeDevice", (can) => (carry.hidden = !can));
  store.watch("canBeWatched", (can) => (watch.hidden = !can));
}

/** @param {Store} store */
function seatWarning({ id, tokens, summary, saved }) {
  if (!tokens.size && saved.tokens.length) return t("online-seat-lost");
  if (tokens.size && !summary.over && isKeptForTabOnly(id))
    return t("online-seat-unsaved");
  return undefined;
}

/** @type {Feature} */
export function seatWarnings({ store, table, notices }) {
  const warning = seatWarning(store);
  if (!warning) return;
  const banner = h(
    "div",
    { class: "banner seat-warning", role: "status" },
    h("p", {}, warning),
    iconOnly("close", t("general-dismiss"), () => {
      table.dock.prompt.focus();
      banner.remove();
    }),
  );
  notices.put("storage", banner);
}
