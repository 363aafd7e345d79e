// A browser that blocks all storage still keeps a page's history entry, which no other site can read. Values that are
// kept there survive a reload, and are copied to the entry of each page that this one leads to.

const FIELD = "unsaved";

export const entryHoldsValues = () => Boolean(history.state?.[FIELD]);

/** @param {string} url @param {"push" | "replace"} how what becomes of this page's entry */
export function navigate(url, how) {
  const text = history.state?.[FIELD];
  if (!text) return location[how === "push" ? "assign" : "replace"](url);
  // An ordinary navigation starts with an empty entry.
  history[`${how}State`]({ [FIELD]: text }, "", url);
  location.reload();
}

/** @param {MouseEvent} click */
function followOwnLink(click) {
  const { target, ctrlKey, metaKey, shiftKey, altKey } = click;
  const link = target instanceof Element && target.closest("a");
  if (!link || ctrlKey || metaKey || shiftKey || altKey) return;
  if (click.defaultPrevented || link.target || link.download || link.hash)
    return;
  if (!link.href.startsWith(`${location.origin}/`)) return;
  click.preventDefault();
  navigate(link.href, "push");
}

/** A place for one text, in place of `sessionStorage`. */
export function historyEntry() {
  const page = () => location.pathname + location.search;
  const opened = page();
  /** @type {string | null} */
  let kept = history.state?.[FIELD] ?? null;
  /** @param {string | null} text */
  const write = (text) =>
    history.replaceState({ ...history.state, [FIELD]: (kept = text) }, "");
  addEventListener("click", followOwnLink);
  // After `navigate`, Back changes only the address. A link within the page makes an empty entry.
  addEventListener("popstate", () =>
    page() === opened ? write(kept) : location.reload(),
  );
  return { read: () => kept, write };
}
