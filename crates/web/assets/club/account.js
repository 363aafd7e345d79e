// What a player can do with their name, their key and their data.
/** @import { Account } from "/protocol" */
import { address } from "../lib/address.js";
import { request } from "../lib/api.js";
import { attempt, confirmed, openDialog, toast } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { playersKey } from "../lib/player.js";
import { counted } from "../lib/words.js";
import { linkBox } from "../online/link.js";
import {
  accountOf,
  asPlayer,
  replaceKey,
  signIn,
  signOut,
} from "./identity.js";
import { lineForm } from "./parts.js";
import { adopt, adoptable } from "./sync.js";

const LOSES_KEY =
  "Unless you have carried your key to another device, nobody can be that player again.";

/** Becomes the player whose key is in this page's address. */
export async function takeCarriedKey() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  history.replaceState(history.state, "", address("/club"));
  const account = await accountOf(key);
  if (!account) return toast("That link's key has been replaced.");
  const isOther = playersKey() && playersKey() !== key;
  if (
    !isOther ||
    (await confirmed(
      `Be ${account.name} here?`,
      `This browser has another player's key. ${LOSES_KEY}`,
      "Change player",
    ))
  )
    signIn({ player: account.player, key });
}

function showKey() {
  const warning =
    "Open this on your other device, or keep it somewhere safe. Whoever has it can play as you, until you replace your key.";
  // After the #, so that the key reaches no log and no link preview.
  openDialog(
    "Your key",
    h("p", {}, warning),
    linkBox(`/club#key=${playersKey()}`).element,
  );
}

async function replace() {
  if (
    !(await confirmed(
      "Replace your key?",
      "Your other devices will be signed out, and the old link will stop working.",
      "Replace it",
    ))
  )
    return;
  await replaceKey();
  toast("Your key has been replaced.");
}

async function exportData() {
  const answer = await request("/me/export", { token: playersKey() });
  download(await answer.blob(), "cardfray-player.json");
}

/** @param {boolean} removesName */
async function leave(removesName) {
  const isSure = removesName
    ? confirmed(
        "Remove your name?",
        "It goes from every table, tournament and leaderboard, and your key stops working. This cannot be undone.",
        "Remove it",
      )
    : confirmed("Sign out?", LOSES_KEY, "Sign out");
  if (!(await isSure)) return;
  if (removesName) await asPlayer("/me", { method: "DELETE" });
  signOut();
  location.reload();
}

/** @param {string} name */
export async function rename(name) {
  await asPlayer("/me/name", { body: { name } });
  location.reload();
}

/** @param {Account} account */
export function openAccount({ name, tables }) {
  const earlier = adoptable(tables);
  const adoptAll = button(
    `Add this browser's ${counted(earlier.length, "earlier game")}`,
    attempt(async () => {
      await adopt(earlier);
      adoptAll.remove();
      toast("They follow your key now.");
    }),
  );
  openDialog(
    "Your name and key",
    lineForm("Your name", "Rename", rename, name),
    earlier.length > 0 && adoptAll,
    button("Carry my key to another device", showKey),
    button("Replace my key", attempt(replace)),
    button("Export my data", attempt(exportData)),
    h(
      "div",
      { class: "actions" },
      button(
        "Sign out",
        attempt(() => leave(false)),
        "quiet",
      ),
      button(
        "Remove my name",
        attempt(() => leave(true)),
        "quiet",
      ),
    ),
  );
}
