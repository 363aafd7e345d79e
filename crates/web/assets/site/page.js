// What every page of the static site has, and the server's have not.
import { canInvite, pageSubject } from "../lib/address.js";
import { api, games, request } from "../lib/api.js";
import { find, h } from "../lib/dom.js";
import { showNotLoaded } from "../lib/language-switch.js";
import { language, rich, t } from "../lib/messages.js";
import { storedTable } from "../lib/tables.js";
import { heldTables } from "../progress/archive.js";
import { loadSkin } from "../table/skin.js";
import { loadPagesFromHistory, showTablesInPlace } from "./in-place.js";
import { offerToMoveIn } from "./moving-in.js";
import { keepGame, keepOffline, takeUpdate } from "./offline.js";
import { opening } from "./opened.js";
import { offerOnFirstPage } from "./safekeeping.js";
import { expectPart, loading, start } from "./transport.js";
import { unkeptRevisions } from "./unkept.js";
import { firstChoice, showWait } from "./waiting.js";

const ignore = () => {};

function howToPlayAFriend() {
  const { server } = document.documentElement.dataset;
  const link = h("a", { href: server }, t("site-friend-or-server.link"));
  return h(
    "p",
    { class: "no-server" },
    server ? rich("site-friend-or-server", { link }) : t("site-friend"),
  );
}

/** A game's files set out at the press, which may come before the core does. @param {Event} click */
function expectGame({ target }) {
  const pressed = target instanceof Element ? target.closest("button") : null;
  const game = pressed?.closest("[data-game]")?.getAttribute("data-game");
  if (!game) return;
  expectPart(game);
  keepGame(game, pressed?.dataset.action !== "options").catch(ignore);
}

const { page } = document.body.dataset;
const started = start();
loading.on("waiting", showWait);
if (opening.wanted !== language.tag) showNotLoaded(opening.wanted);
// Its worker has not seen what later pages of this tab could not store.
addEventListener(
  "pageshow",
  ({ persisted }) => persisted && unkeptRevisions().size && location.reload(),
);

function prepareTable() {
  keepOffline(start().then(firstChoice)).catch(ignore);
  // The game's files come together, and not one after another once the worker has answered.
  const { game } = storedTable(pageSubject());
  if (!game) return;
  expectPart(game);
  loadSkin(game).catch(ignore);
}

/** A worker's first view is slow, for code to compile and Target Practice's odds. It can pass while the page makes the table. */
function warmUpView() {
  const id = pageSubject();
  const [token] = storedTable(id).tokens;
  request(`/tables/${id}`, { token }).catch(ignore);
}

// Plain HTTP has no service workers, and nor has a browser whose storage is blocked.
if (page === "table") prepareTable();
else keepOffline(started).catch(ignore);
if (page === "table" || page === "home") loadPagesFromHistory();

if (page === "home") {
  if (!canInvite) find(".games").after(howToPlayAFriend());
  for (const each of document.querySelectorAll(".game, .daily"))
    each.addEventListener("click", expectGame);
  offerToMoveIn();
  offerOnFirstPage();
  showTablesInPlace(() => {
    prepareTable();
    // After the page's own requests.
    setTimeout(warmUpView);
  });
  takeUpdate().catch(ignore);
  started.then(games).catch(ignore);
  started
    .then(() => api("/archive/sweep", { body: heldTables() }))
    .catch(ignore);
}
