// A rules page's folded parts, which open for a link, a search and the printer.
import { button, fill } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** Opens the fold that a fragment names, or lies in. @param {string} hash */
function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  const own = target?.querySelector(":scope > details:first-child") ?? target;
  let fold = own?.closest("details");
  for (; fold; fold = fold.parentElement?.closest("details")) fold.open = true;
  target?.scrollIntoView();
}

/** @param {HTMLElement} rules @returns {HTMLElement} a button that opens or closes them all */
export function manageFolds(rules) {
  const folds = [...rules.querySelectorAll("details")];
  const closed = () => folds.filter(({ open }) => !open);
  /** @param {HTMLDetailsElement[]} some @param {boolean} open */
  const set = (some, open) => some.forEach((fold) => (fold.open = open));

  reveal(location.hash);
  addEventListener("hashchange", () => reveal(location.hash));
  // A link to where the reader already is changes no address.
  addEventListener("click", ({ target }) => {
    if (target instanceof HTMLAnchorElement && target.hash === location.hash)
      reveal(target.hash);
  });

  // Not every browser's search looks into a fold.
  addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "F3" || (key === "f" && (ctrlKey || metaKey))) set(folds, true);
  });

  /** @type {HTMLDetailsElement[]} */
  const openedToPrint = [];
  addEventListener("beforeprint", () => {
    openedToPrint.push(...closed());
    set(folds, true);
  });
  addEventListener("afterprint", () => set(openedToPrint.splice(0), false));

  const all = button("", () => set(folds, closed().length > 0), "quiet unfold");
  const label = () =>
    fill(
      all,
      closed().length ? t("rulings-folds.open") : t("rulings-folds.close"),
    );
  rules.addEventListener("toggle", label, { capture: true });
  all.hidden = !folds.length;
  return label();
}
