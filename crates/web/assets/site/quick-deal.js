// Whoever has pressed Play on the site's first page may move at once. The log tells the deal.
/** @import { Feature } from "../live/page.js" */
import { stored } from "../lib/storage.js";

/** @type {Feature} */
export function quickDeal({ store }) {
  if (!stored.skipsDeal.get()) return;
  stored.skipsDeal.remove();
  store.skipDeal();
}
