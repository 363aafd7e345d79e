// The tab's title and a sound say when it is your move.
/** @import { Feature } from "../live/page.js" */
import { t } from "../lib/messages.js";
import { play } from "../sound.js";

/** @type {Feature} */
export function turnAlert({ store }) {
  const title = document.title;
  store.watch("isYourMove", (isYours) => {
    if (!store.view?.room.online) return;
    document.title = isYours ? t("online-your-move", { title }) : title;
    if (isYours && store.previous) play("your-move");
  });
}
