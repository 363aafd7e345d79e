// A tournament's files.
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @param {string} id @param {boolean} hasRecords */
export function openExports(id, hasRecords) {
  /** @param {string} label @param {string} name */
  const file = (label, name) =>
    h(
      "a",
      {
        class: "button",
        href: `/api/tournaments/${id}/${name}`,
        download: true,
      },
      label,
    );
  openDialog(
    t("tournament-export"),
    file(t("tournament-export-standings"), "standings.csv"),
    file(t("tournament-export-results"), "games.csv"),
    hasRecords && file(t("tournament-export-records"), "records.zip"),
  );
}
