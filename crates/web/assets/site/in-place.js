// Shows a new table in the first page's own document, whose worker is running and has the game.
import { address, setShortcut } from "../lib/address.js";
import { dismissAll } from "../lib/dialog.js";
import { assign, fill, find, loadStyles } from "../lib/dom.js";
import { entryHoldsValues } from "../lib/history-entry.js";
import { stored } from "../lib/storage.js";

const pageAddress = () => location.href.split("#")[0];
let shown = pageAddress();

/** The two pages share one document in the history, even after a reload, so Back and Forward change only the address. */
export function loadPagesFromHistory() {
  addEventListener(
    "popstate",
    () => pageAddress() !== shown && location.reload(),
  );
}

/** They are relative to an address that is about to change. A style sheet has loaded, and would load again. */
function fixAddresses() {
  for (const name of ["href", "src"])
    for (const element of document.querySelectorAll(
      `[${name}^="."]:not([rel=stylesheet], [rel=preload])`,
    ))
      assign(element, {
        [name]: new URL(element.getAttribute(name) ?? "", shown).href,
      });
}

const topOfGames = () => find(".games").getBoundingClientRect().top;

/** The browser would remember how far the table was scrolled. */
function keepScroll() {
  if (!scrollY) return;
  history.scrollRestoration = "manual";
  history.replaceState({ gamesAt: topOfGames() }, "");
}

/** The list of the player's games comes in above, so the place is held until the reader takes over. */
function restoreScroll() {
  const { gamesAt, ...rest } = history.state ?? {};
  if (gamesAt === undefined) return;
  history.replaceState(rest, "");
  const holder = new ResizeObserver(() =>
    scrollBy({ top: topOfGames() - gamesAt, behavior: "instant" }),
  );
  holder.observe(find("main"));
  const held = new AbortController();
  function letGo() {
    held.abort();
    holder.disconnect();
    history.scrollRestoration = "auto";
  }
  for (const type of ["pointerdown", "click", "keydown", "wheel", "pagehide"])
    addEventListener(type, letGo, { signal: held.signal, capture: true });
}

/** @param {string} path @param {() => void} onShown */
async function showTable(path, onShown) {
  (await import("../home/resume.js")).stopShowingGames();
  keepScroll();
  dismissAll();
  fill(find("main"));
  fixAddresses();
  history.pushState(null, "", address(path));
  shown = pageAddress();
  document.body.dataset.page = "table";
  document.documentElement.dataset.path = "table/index.html";
  document.querySelector('link[href$="pages/home.css"]')?.remove();
  // It must come before the game's own sheets, as on a table's page.
  loadStyles("/assets/pages/table.css");
  onShown();
  await import("../pages/table.js");
}

/** For the first page. @param {() => void} onShown called once the document is a table's */
export function showTablesInPlace(onShown) {
  restoreScroll();
  setShortcut((path) => {
    if (!path.startsWith("/table/")) return false;
    stored.skipsDeal.set(true);
    if (entryHoldsValues()) return false;
    setShortcut(() => false);
    showTable(path, onShown).catch(reportError);
    return true;
  });
}
