// Notices of a game by the day: asking for them, and sparing them to someone who is looking.
/** @import { Feature, LivePage } from "../live/page.js" */
/** @import { DeviceLink } from "/protocol" */
/** @import { Session } from "../live/session.js" */
import { attempt, openDialog, toast } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { linkRow } from "./link.js";
import {
  clearNotice,
  noticesState,
  subscribe,
  turnOn,
} from "./subscription.js";

/** Long enough that someone who moves and leaves is still told, and well within the wait before a notice is sent. */
const SEEN_AFTER = 6000;

/** The app has a storage of its own, so the seat goes to it by a link. @param {Session} session */
async function leadToInstall(session) {
  /** @type {DeviceLink} */
  const { code } = await session.ask("/links", { method: "POST" });
  const link = new URL(`/join/${session.id}#link=${code}`, location.href).href;
  openDialog(
    t("days-install"),
    h("p", {}, t("days-install.why")),
    h(
      "ol",
      { class: "steps" },
      h("li", {}, t("days-install.copy"), linkRow(link)),
      h("li", {}, t("days-install.add")),
      h("li", {}, t("days-install.paste")),
    ),
  );
}

/** The button that turns notices on, unless they are on or cannot be. @param {Session} session @param {() => void} done @param {string} [kind] */
export function notifyButton(session, done, kind) {
  const state = noticesState();
  const press = attempt(async () => {
    if (state === "needs-app") return leadToInstall(session);
    try {
      await turnOn(session);
    } catch {
      toast(t("days-notices-failed"));
    }
    done();
  });
  return (
    state !== "on" &&
    state !== "impossible" &&
    button(t("days-notify-me"), press, kind)
  );
}

/** The button, with the question that it answers. @param {Session} session */
export function noticeOffer(session) {
  const own = notifyButton(
    session,
    () => (offer.hidden = noticesState() === "on"),
  );
  /** @type {HTMLElement} */
  const offer = h("p", { class: "field" }, h("span", {}, t("days-ask")), own);
  return own && offer;
}

/** @param {LivePage} page */
function sayWhenSeen({ store, session }) {
  let timer = 0;
  function look() {
    if (document.hidden || !store.view?.room.notice_due)
      timer = (clearTimeout(timer), 0);
    else timer ||= window.setTimeout(tell, SEEN_AFTER);
  }
  function tell() {
    timer = 0;
    // If it is lost, a notice comes, which does no harm.
    session.ask("/seen", { method: "POST" }).catch(() => {});
  }
  store.on("view", look);
  document.addEventListener("visibilitychange", look);
}

/** @type {Feature} */
export function notices(page) {
  const { store, session } = page;
  sayWhenSeen(page);
  store.on("first", () => {
    if (!store.derived.playsByTheDay || noticesState() !== "on") return;
    Promise.all([subscribe(session), clearNotice(store.id)]).catch(() =>
      toast(t("days-notices-failed")),
    );
  });
}
