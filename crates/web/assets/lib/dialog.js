// Dialogs, toasts and notices.
/** @import { Child } from "./dom.js" */
import { reason } from "./api.js";
import { button, fill, find, h } from "./dom.js";
import { iconButton } from "./icons.js";
import { t } from "./messages.js";
import { withCards } from "./words.js";

const TOAST_MILLISECONDS = 6000;

/**
 * Opens a modal dialog, which removes itself when it closes.
 * @param {string} title
 * @param {(Child | Child[])[]} content
 */
export function openDialog(title, ...content) {
  const dialog = h("dialog", { class: "dialog", "aria-label": title });
  const close = iconButton("close", t("general-close"), () => dialog.close());
  fill(
    dialog,
    h("div", { class: "dialog-body" }, h("h2", {}, title), ...content, close),
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener(
    "mousedown",
    (event) => event.target === dialog && dialog.close(),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that is hard to take back. The safe answer has the focus.
 * @param {string} title
 * @param {string} text
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function confirmed(title, text, yes) {
  const answers = h("div", { class: "actions" });
  const dialog = openDialog(title, h("p", {}, withCards(text)), answers);
  const back = button(t("general-go-back"), () => dialog.close());
  answers.append(
    back,
    button(h("span", {}, withCards(yes)), () => dialog.close("yes"), "danger"),
  );
  back.focus();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () =>
      resolve(dialog.returnValue === "yes"),
    ),
  );
}

/** A passing message, shown above any dialog. @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const element = h("p", { class: "toast", role: "alert" }, withCards(text));
  const topmost = [...document.querySelectorAll("dialog[open]")].at(-1);
  (topmost ?? document.body).append(element);
  setTimeout(() => element.remove(), TOAST_MILLISECONDS);
}

/** Takes every dialog and toast out of the page, at once. */
export function dismissAll() {
  for (const each of document.querySelectorAll(".dialog, .toast")) {
    if (each instanceof HTMLDialogElement) each.close();
    each.remove();
  }
}

/**
 * Makes a listener of some work, which runs once at a time and reports its failure in a toast.
 * @param {() => Promise<unknown>} work
 */
export function attempt(work) {
  let running = false;
  return async () => {
    if (running) return;
    running = true;
    await work().catch((error) => toast(reason(error)));
    running = false;
  };
}

/** Fills the page with the reason that it cannot be shown. @param {string} title @param {unknown} error */
export function showFailure(title, error) {
  const home = h(
    "a",
    { class: "button primary", href: "/" },
    t("general-choose-game"),
  );
  fill(
    find("main"),
    h(
      "section",
      { class: "notice" },
      h("h1", {}, title),
      h("p", {}, reason(error)),
      home,
    ),
  );
}
