// Tells a player, on whichever page they are, of a table that waits for them, a bye, or a round that is theirs to start.
/** @import { Calls } from "/protocol" */
import { pageSubject } from "./address.js";
import { h, redraw } from "./dom.js";
import { iconOnly } from "./icons.js";
import { t } from "./messages.js";
import { showOnTop, takeDown } from "./on-top.js";
import { onCalls } from "./socket.js";
import { stored } from "./storage.js";

/**
 * @typedef {object} Call
 * @property {string} id
 * @property {string} about the table or tournament
 * @property {string} text
 * @property {string} link its label
 * @property {string} href
 */

const MAX_DISMISSED = 20;

const notice = h("div", { class: "club-call", role: "alert" });
/** The tables and tournaments whose news this page gives by itself. @type {Set<string>} */
const covered = new Set();
/** @type {Call[]} */
let calls = [];

/** The most pressing first. @param {Calls} calls @returns {Call[]} */
const inWords = ({ table, to_start: toStart, byes }) => [
  ...(table ? [table] : []).map((id) => ({
    id,
    about: id,
    text: t("tournament-call-table"),
    link: t("tournament-go-to-table"),
    href: `/table/${id}`,
  })),
  ...toStart.map(({ tournament, round }) => ({
    id: `start/${tournament}/${round}`,
    about: tournament,
    text: t("tournament-call-start", { round }),
    link: t("tournament-call-open"),
    href: `/tournament/${tournament}`,
  })),
  ...byes.map(({ tournament, round }) => ({
    id: `bye/${tournament}/${round}`,
    about: tournament,
    text: t("tournament-call-bye", { round }),
    link: t("tournament-standings"),
    href: `/tournament/${tournament}`,
  })),
];

/** @param {Call} call */
function dismiss({ id, about }) {
  const dismissed = [...stored.dismissedCalls.get(), id];
  // To forget a table is to forfeit, so the next page tells of it again.
  if (id === about) covered.add(about);
  else stored.dismissedCalls.set(dismissed.slice(-MAX_DISMISSED));
  draw();
}

function draw() {
  const dismissed = stored.dismissedCalls.get();
  const call = calls.find(
    ({ id, about }) => !covered.has(about) && !dismissed.includes(id),
  );
  if (!call) return takeDown(notice);
  redraw(notice, call.id, () => [
    h("p", {}, call.text),
    h("a", { class: "button primary", href: call.href }, call.link),
    iconOnly("close", t("general-dismiss"), () => dismiss(call)),
  ]);
  showOnTop(notice);
}

/** Says that this page gives the news of a table or tournament by itself. @param {string} id */
export function coverCallsAbout(id) {
  covered.add(id);
  draw();
}

export function showCalls() {
  const { page } = document.body.dataset;
  if (page === "table" || page === "tournament") covered.add(pageSubject());
  onCalls((latest) => {
    calls = inWords(latest);
    draw();
  });
}
