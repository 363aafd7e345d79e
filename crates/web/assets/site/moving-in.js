// An app that Safari has installed starts empty. This takes in the games that the player has in the browser.
import { attempt } from "../lib/dialog.js";
import { button, find, h } from "../lib/dom.js";
import { opensFile } from "../lib/files.js";
import { iconOnly } from "../lib/icons.js";
import { notLoaded, t } from "../lib/messages.js";
import { stored } from "../lib/storage.js";
import { isApplesApp } from "./risk.js";

const transfer = () => import("../progress/transfer.js").catch(notLoaded);

/** @param {Blob} games */
async function takeIn(games) {
  const { importHistory } = await transfer();
  await importHistory(games);
  stored.movedIn.set(true);
  location.reload();
}

async function paste() {
  const text = await navigator.clipboard?.readText?.().catch(() => "");
  const { isHistoryText } = await transfer();
  if (!text || !isHistoryText(text))
    throw new Error(t("keeping-nothing-pasted"));
  await takeIn(new Blob([text]));
}

export function offerToMoveIn() {
  if (!isApplesApp || stored.movedIn.get()) return;
  const opener = h(
    "button",
    { type: "button", class: "button" },
    t("keeping-open-file"),
  );
  const banner = h(
    "div",
    { class: "banner safekeeping moving-in" },
    h("p", {}, t("keeping-move-in")),
    h(
      "div",
      { class: "actions" },
      button(t("keeping-paste"), attempt(paste), "primary"),
      opener,
    ),
    iconOnly("close", t("keeping-start-afresh"), () => {
      stored.movedIn.set(true);
      find(".brand").focus();
      banner.remove();
    }),
  );
  opensFile(opener, ".json,application/json", takeIn);
  find(".hero").after(banner);
}
