// A first visit's wait for the WebAssembly.
/** @import { Feature } from "../live/page.js" */
import { toast } from "../lib/dialog.js";
import { find } from "../lib/dom.js";
import { load, save, saveForTab } from "../lib/storage.js";

const WAITED = "waited";

/** @param {Promise<unknown>} loaded */
export async function showWait(loaded) {
  toast("Loading the games, for this first visit…");
  const shown = find(".toast");
  await Promise.allSettled([loaded]);
  shown.remove();
}

export const noteWait = () => saveForTab(WAITED, true);

/** Whoever has pressed Play and waited is not made to watch the deal too. The log tells it. @type {Feature} */
export function skipDealAfterWait({ session }) {
  if (!load(WAITED, false)) return;
  save(WAITED, null);
  const stop = session.on("view", () => {
    stop();
    session.watched = Math.max(session.watched, 0);
  });
}
