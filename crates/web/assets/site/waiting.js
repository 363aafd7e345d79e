// A first visit's wait for the WebAssembly.
import { toast } from "../lib/dialog.js";
import { find } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** In milliseconds. A table that is only watched never offers a choice. */
const LONGEST_DEAL = 8000;

let waits = 0;
/** @type {Element | undefined} */
let notice;

/** One notice lasts until every download has ended, and never takes the place of another message. @param {Promise<unknown>} loaded */
export async function showWait(loaded) {
  if (!document.querySelector(".toast")) {
    toast(t("site-loading"));
    notice = find(".toast");
  }
  waits++;
  await Promise.allSettled([loaded]);
  if (!--waits) notice?.remove();
}

/** Until then, a table wants the link to itself. @returns {Promise<unknown>} */
export const firstChoice = () =>
  new Promise((done) => {
    setTimeout(done, LONGEST_DEAL);
    new MutationObserver((_, observer) => done(observer.disconnect())).observe(
      document.body,
      { subtree: true, attributeFilter: ["data-choosing"] },
    );
  });
