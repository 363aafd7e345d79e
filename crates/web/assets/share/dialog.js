// Sharing a game, a position or a deal as a link that holds the record.
/** @import { TableView } from "/protocol" */
/** @import { LivePage } from "../live/page.js" */
/** @import { Kind } from "./fragment.js" */
import { fullAddress } from "../lib/address.js";
import { request } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { isLoopback, linkRow } from "../online/link.js";
import { hadHelp } from "../progress/history.js";
import { linkPath } from "./fragment.js";

/** @typedef {{ kind: Kind, title: string, about: string, details?: Record<string, string>, page?: string }} Offer */

/** What a friend needs to face the same bots from the same seat. @param {TableView} view */
const seating = ({ room, seat }) =>
  room.seats
    .map(({ bot }, index) => (index + 1 === seat ? "person" : bot))
    .join("-");

/** @param {string} table @param {TableView} view @param {{ at: number, seat: number | null }} [place] in a replay @returns {Offer[]} */
function offers(table, view, place) {
  /** @type {Record<string, string>} */
  const details = place?.at ? { at: String(place.at) } : {};
  if (place?.seat) details.seat = String(place.seat);
  const isDealt = ["dealt", "daily"].includes(view.room.origin.kind);
  /** @type {(Offer | false | undefined)[]} */
  const all = [
    view.over && {
      kind: "game",
      title: t("share-game"),
      about: t("share-game.about"),
      details,
    },
    place &&
      (!view.over || place.at < view.decisions) && {
        kind: "position",
        title: place.at
          ? t("share-position", { number: place.at })
          : t("share-position.first"),
        about: t("share-position.about"),
        details: { ...details, at: String(place.at) },
      },
    view.room.deal !== null &&
      view.seat !== null &&
      !view.room.seats.some(({ bot }, at) => !bot && at + 1 !== view.seat) &&
      isDealt && {
        kind: "challenge",
        title: t("share-challenge"),
        about: t("share-challenge.about"),
        details: {
          seats: seating(view),
          help: hadHelp(table, view) ? "yes" : "no",
        },
      },
  ];
  return all.filter((offer) => !!offer);
}

/** @param {LivePage} page @param {{ at: number, seat: number | null }} [place] */
export async function share({ session }, place) {
  /** @type {TableView} */
  const view = await session.ask("");
  const { id, token } = session;
  const record = await (
    await request(`/tables/${id}/record`, { token })
  ).blob();
  await showLinks(
    offers(id, view, place).map((offer) => ({ ...offer, record })),
  );
}

/** @param {(Offer & { record: Blob })[]} links */
export async function showLinks(links) {
  /** @param {(typeof links)[number]} link */
  const section = async ({ kind, title, about, details = {}, record, page }) =>
    h(
      "section",
      { class: "shared-link", "data-kind": kind },
      h("h3", {}, title),
      h("p", { class: "muted" }, about),
      linkRow(fullAddress(await linkPath(kind, record, details, page)), title),
    );
  const dialog = openDialog(
    t("share-link"),
    await Promise.all(links.map(section)),
    isLoopback() && h("p", { class: "muted" }, t("share-link.local")),
  );
  dialog.querySelector("button")?.focus();
}
