// Leads a player whose games the browser may clear to install the site, or to export them.
/** @import { Feature } from "../live/page.js" */
import { copyText } from "../lib/clipboard.js";
import { attempt, openDialog } from "../lib/dialog.js";
import { button, fill, find, h } from "../lib/dom.js";
import { iconOnly } from "../lib/icons.js";
import { notLoaded, rich, t } from "../lib/messages.js";
import { stored } from "../lib/storage.js";
import { heldTables } from "../progress/archive.js";
import { isApplesTab, isAtRisk, riskIsKnown } from "./risk.js";

/** Whoever has saved their games, or waved the offer away, is asked again after this many more. */
const GAMES_BETWEEN_OFFERS = 5;
/** A game that has gone this far is worth keeping. */
const DECISIONS_WORTH_KEEPING = 10;

const danger = () =>
  isApplesTab ? t("keeping-will-erase") : t("keeping-may-erase");

/** The browser's own offer to install, where it makes one. @type {Event & { prompt?: () => Promise<unknown> } | undefined} */
let installer;
addEventListener("beforeinstallprompt", (event) => (installer = event));
// There the app shares this storage, and is granted what a tab is refused.
addEventListener("appinstalled", () => navigator.storage?.persist?.());

const isOfferDue = () =>
  isAtRisk() && heldTables().length >= stored.nextOfferToKeep.get();
const putOffOffer = () =>
  stored.nextOfferToKeep.set(heldTables().length + GAMES_BETWEEN_OFFERS);

/** Apple's app starts empty, so the games go by the clipboard. @param {string} games made beforehand, since copying must follow the tap at once */
function stepsToApplesApp(games) {
  const said = h("span", { "aria-live": "polite" }, t("keeping-copy"));
  const copy = attempt(async () => {
    if (!(await copyText(games))) throw new Error(t("keeping-copy-failed"));
    fill(said, t("general-copied"));
  });
  const add = navigator.maxTouchPoints
    ? t("keeping-add-home")
    : t("keeping-add-dock");
  return h(
    "ol",
    { class: "install-steps" },
    h("li", {}, button(said, copy, "primary")),
    h("li", {}, rich("keeping-step-add", { command: h("b", {}, add) })),
    h(
      "li",
      {},
      rich("keeping-step-paste", { button: h("b", {}, t("keeping-paste")) }),
    ),
  );
}

/** @param {() => void} [done] */
async function openWays(done) {
  const { exportHistory, historyText } =
    await import("../progress/transfer.js").catch(notLoaded);
  // A page inside another site's cannot be installed.
  const steps =
    isApplesTab && top === window && stepsToApplesApp(await historyText());
  /** @param {() => Promise<unknown> | undefined} work */
  const finish = (work) =>
    attempt(async () => {
      await work();
      putOffOffer();
      dialog.close();
      done?.();
    });
  const canInstall = steps || installer;
  const dialog = openDialog(
    t("keeping-title"),
    h("p", {}, danger(), canInstall && [" ", t("keeping-app-keeps")]),
    steps,
    h(
      "div",
      { class: "actions" },
      installer &&
        button(
          t("keeping-install"),
          finish(() => installer?.prompt?.()),
          "primary",
        ),
      button(
        canInstall ? t("keeping-file-instead") : t("keeping-file"),
        finish(exportHistory),
        canInstall ? "" : "primary",
      ),
    ),
    h("p", { class: "muted" }, t("keeping-import")),
  );
  dialog.classList.add("ways-to-keep");
}

/** @param {() => void} [done] */
const warning = (done) =>
  h(
    "div",
    { class: "banner safekeeping" },
    h("p", {}, danger()),
    button(
      t("keeping-keep"),
      attempt(() => openWays(done)),
    ),
  );

/** @param {() => void} [closed] */
function offer(closed) {
  function close() {
    closed?.();
    banner.remove();
  }
  const banner = warning(close);
  banner.append(
    iconOnly("close", t("keeping-not-now"), () => {
      putOffOffer();
      close();
    }),
  );
  return banner;
}

export async function offerOnFirstPage() {
  await riskIsKnown;
  if (isOfferDue()) find("#resume").before(offer(() => find(".brand").focus()));
}

/** The statistics' page has the way at all times. */
export async function standingWarning() {
  await riskIsKnown;
  return isAtRisk() && heldTables().length > 0 && warning();
}

/** With the result; and where the loss is certain, during a game too, since its player may never see the end. @type {Feature} */
export function offerAtTable({ store, table, notices, result }) {
  /** @type {HTMLElement | undefined} */
  let banner;
  store.on("view", ({ decisions, over, timing }) => {
    if (over) banner?.remove();
    else if (
      isApplesTab &&
      !timing &&
      decisions >= DECISIONS_WORTH_KEEPING &&
      !banner &&
      isOfferDue()
    )
      banner = notices.put(
        "safekeeping",
        offer(() => table.dock.prompt.focus()),
      );
  });
  result.put("safekeeping", () => isOfferDue() && offer());
}
