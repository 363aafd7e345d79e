// The link that holds a player's key: saving it, and becoming that player by it.
import { address, fullAddress } from "../lib/address.js";
import { confirmed, openDialog, toast } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { t } from "../lib/messages.js";
import { playersKey, storedPlayer } from "../lib/player.js";
import { linkBox } from "../online/link.js";
import { accountOf, noteKeySaved, ownAccount, signIn } from "./identity.js";
import { dialogButton, lineForm } from "./parts.js";

/** @param {string} key @returns {Promise<boolean>} false if it is no player's */
async function becomeHolder(key) {
  const own = await ownAccount();
  const account = await accountOf(key);
  if (!account) return false;
  if (
    !own ||
    own.player === account.player ||
    (await confirmed(
      t("club-change-player-ask", { name: account.name }),
      t("club-change-player-about"),
      t("club-change-player"),
    ))
  ) {
    signIn({ player: account.player, key });
    noteKeySaved(true);
  }
  return true;
}

/** Becomes the player whose key is in this page's address. */
export async function takeCarriedKey() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  history.replaceState(history.state, "", address("/club"));
  if (!(await becomeHolder(key))) toast(t("club-link-replaced"));
}

export function showKey() {
  // After the #, so that the key reaches no log and no link preview.
  const path = `/club#key=${playersKey()}`;
  const text = `${t("club-key-file")}\n${fullAddress(path)}\n`;
  openDialog(
    t("club-key"),
    h("p", {}, t("club-key-about")),
    linkBox(path).element,
    button(t("club-key-save-file"), () =>
      download(new Blob([text], { type: "text/plain" }), "cardfray-key.txt"),
    ),
  );
  noteKeySaved(true);
}

/** Shown until the player has seen the link. */
export function keyReminder() {
  if (storedPlayer()?.isSaved) return undefined;
  const save = () => {
    reminder.remove();
    showKey();
  };
  const reminder = h(
    "p",
    { class: "muted key-reminder" },
    t("club-key-reminder"),
    dialogButton("key", t("club-key-save"), save, "quiet link"),
  );
  return reminder;
}

/** For a saved link, which may be to an address that the server no longer has. */
export function comeBackButton() {
  /** @param {string} text */
  async function submit(text) {
    const [key] = text.match(/(?<=^|[=\s])key-[!-~]+/) ?? [];
    if (!key) throw new Error(t("club-not-a-key"));
    if (!(await becomeHolder(key))) throw new Error(t("club-key-unknown"));
    location.reload();
  }
  const about = t("club-come-back-about");
  return dialogButton(
    "come-back",
    t("club-come-back"),
    () =>
      openDialog(
        t("club-come-back-title"),
        h("p", {}, about),
        lineForm(t("club-key-link"), t("club-key-use"), submit),
      ),
    "quiet link",
  );
}
