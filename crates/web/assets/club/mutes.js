// Muting and blocking. The server keeps the list, so it follows the player's key.
/** @import { Mute, MuteLevel, Mutes } from "/protocol" */
import { reason } from "../lib/api.js";
import { openDialog, toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { t } from "../lib/messages.js";
import { asPlayer } from "./identity.js";
import { nameOf } from "./parts.js";

/** @type {Mute[]} */
let known = [];

/** @param {{ player: string, level: string }} [change] */
async function ask(change) {
  /** @type {Mutes} */
  const { mutes } = await asPlayer("/me/mutes", { body: change });
  known = mutes;
}

export const loadMutes = () => ask();

/** @param {string | null | undefined} player @returns {MuteLevel} */
export const muteLevel = (player) =>
  known.find((mute) => mute.player === player)?.level ?? "none";

/** @param {string} player @param {string} label @param {() => void} [changed] */
export function muteField(player, label, changed) {
  const control = select(
    [
      ["none", t("club-mute-none")],
      ["muted", t("club-mute-muted")],
      ["blocked", t("club-mute-blocked")],
    ],
    muteLevel(player),
    (level) =>
      ask({ player, level }).then(changed, (error) => {
        control.value = muteLevel(player);
        toast(reason(error));
      }),
  );
  return field(label, control);
}

/** For one player, or else for all who are muted or blocked. @param {Pick<Mute, "player" | "name" | "nameless">} [who] */
export async function openMutes(who) {
  await loadMutes();
  const people = who ? [who] : known;
  openDialog(
    t("club-mutes"),
    h("p", { class: "muted" }, t("club-mutes-about")),
    !people.length && h("p", {}, t("club-mutes-empty")),
    people.map((each) => muteField(each.player ?? "", nameOf(each))),
  );
}
