// Gives a dialog an entry in the history, so that Back closes it and stays on the page.
import { redirectTo } from "../lib/address.js";

/** @param {HTMLDialogElement} dialog */
export function closeOnBack(dialog) {
  const hasEntry = new AbortController();
  const { signal } = hasEntry;
  function leave() {
    hasEntry.abort();
    dialog.close();
  }
  history.pushState(history.state, "");
  addEventListener("popstate", leave, { signal });
  dialog.addEventListener(
    "close",
    () => {
      hasEntry.abort();
      history.back();
    },
    { signal },
  );
  // A link takes over the entry, since going back would call its navigation off.
  dialog.addEventListener("click", (click) => {
    const { target, ctrlKey, metaKey, shiftKey, altKey } = click;
    if (!(target instanceof HTMLAnchorElement)) return;
    if (ctrlKey || metaKey || shiftKey || altKey) return;
    click.preventDefault();
    leave();
    redirectTo(target.href);
  });
}
