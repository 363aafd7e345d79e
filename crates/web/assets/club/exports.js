// A tournament's files.
import { request } from "../lib/api.js";
import { attempt, openDialog } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { t } from "../lib/messages.js";

/** @param {string} id */
export function openExports(id) {
  const path = `/tournaments/${id}`;
  /** A link would get its headings in the browser's language, and not in the chosen one. @param {string} label @param {string} name */
  const spreadsheet = (label, name) =>
    button(
      label,
      attempt(async () => {
        const answer = await request(`${path}/${name}`);
        download(await answer.blob(), `${id}-${name}`);
      }),
    );
  openDialog(
    t("tournament-export"),
    spreadsheet(t("tournament-export-standings"), "standings.csv"),
    spreadsheet(t("tournament-export-results"), "games.csv"),
    h(
      "a",
      { class: "button", href: `/api${path}/records.zip`, download: true },
      t("tournament-export-records"),
    ),
  );
}
