// What a player can do with their name, their key and their data.
/** @import { Account } from "/protocol" */
import { api, request } from "../lib/api.js";
import { attempt, confirmed, openDialog, toast } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { t } from "../lib/messages.js";
import { playersKey } from "../lib/player.js";
import { asPlayer, noteName, replaceKey, signOut } from "./identity.js";
import { showKey } from "./key-link.js";
import { openMutes } from "./mutes.js";
import { lineForm } from "./parts.js";
import { adopt, adoptable } from "./sync.js";

async function replace() {
  if (
    !(await confirmed(
      t("club-replace-key-ask"),
      t("club-replace-key-about"),
      t("club-replace-key-yes"),
    ))
  )
    return;
  await replaceKey();
  toast(t("club-replace-key-done"));
}

async function exportData() {
  const answer = await request("/me/export", { token: playersKey() });
  download(await answer.blob(), "cardfray-player.json");
}

/** @param {boolean} removesName */
async function leave(removesName) {
  const isSure = removesName
    ? confirmed(
        t("club-remove-name-ask"),
        t("club-remove-name-about"),
        t("club-remove-name-yes"),
      )
    : confirmed(
        t("club-sign-out-ask"),
        t("club-loses-key"),
        t("club-sign-out"),
      );
  if (!(await isSure)) return;
  if (removesName) {
    await asPlayer("/me", { method: "DELETE" });
    noteName("");
  }
  await api("/me/cookie", { method: "DELETE" });
  signOut();
  location.reload();
}

/** @param {string} name */
export async function rename(name) {
  await asPlayer("/me/name", { body: { name } });
  noteName(name.trim());
  location.reload();
}

/** @param {Account} account */
export function openAccount({ name, tables }) {
  const earlier = adoptable(tables);
  const adoptAll = button(
    t("club-adopt", { count: earlier.length }),
    attempt(async () => {
      await adopt(earlier);
      adoptAll.remove();
      toast(t("club-adopted"));
    }),
  );
  openDialog(
    t("club-account"),
    lineForm(t("online-your-name"), t("club-rename"), rename, name),
    earlier.length > 0 && adoptAll,
    button(t("club-carry-key"), showKey),
    button(t("club-replace-key"), attempt(replace)),
    button(
      t("club-mutes"),
      attempt(() => openMutes()),
    ),
    button(t("club-export"), attempt(exportData)),
    h(
      "div",
      { class: "actions" },
      button(
        t("club-sign-out"),
        attempt(() => leave(false)),
        "quiet",
      ),
      button(
        t("club-remove-name"),
        attempt(() => leave(true)),
        "quiet",
      ),
    ),
  );
}
