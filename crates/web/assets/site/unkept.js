// Games that the browser's database has refused. They last as long as the tab, so that they outlive the page that dealt them.
/** @import { Feature } from "../live/page.js" */
/** @import { Revision } from "./database.js" */
import { h } from "../lib/dom.js";
import { iconOnly } from "../lib/icons.js";
import { t } from "../lib/messages.js";
import { stored } from "../lib/storage.js";
import { isKeptForTabOnly } from "../lib/tables.js";

/** By table. @returns {Map<string, Revision[]>} */
export const unkeptRevisions = () =>
  new Map(
    stored.revisions.ids().map((id) => [id, stored.revisions.of(id).get()]),
  );

/** @param {string} table @param {Revision[]} revisions */
export const setUnkept = (table, revisions) =>
  revisions.length
    ? stored.revisions.of(table).set(revisions)
    : stored.revisions.of(table).remove();

/** Says so once in a tab. @type {Feature} */
export function storageWarning({ store, table, notices }) {
  store.on("view", () => {
    const isUnkept =
      stored.revisions.of(store.id).isInTabOnly() || isKeptForTabOnly(store.id);
    if (!isUnkept || stored.warnedOfStorage.get()) return;
    stored.warnedOfStorage.set(true);
    const banner = h(
      "div",
      { class: "banner seat-warning", role: "status" },
      h("p", {}, t("keeping-no-storage")),
      iconOnly("close", t("general-dismiss"), () => {
        table.dock.prompt.focus();
        banner.remove();
      }),
    );
    notices.put("storage", banner);
  });
}
