// The replay of a table. Its address always names the move and the seat on show.
/** @import { TableView } from "/protocol" */
import { gameInfo } from "../lib/api.js";
import { noteDeal } from "../lib/deals.js";
import { showFailure } from "../lib/dialog.js";
import { find, h, pageSubject } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { rules } from "../live/help.js";
import { LivePage } from "../live/page.js";
import { Session } from "../live/session.js";
import { moveList, playOn, sides, transport } from "../replay/controls.js";
import { review, solutionBanner, solver } from "../replay/study.js";
import { Viewer } from "../replay/viewer.js";
import { createTable } from "../table/table.js";

const FEATURES = [
  transport,
  playOn,
  sides,
  solutionBanner,
  solver,
  review,
  moveList,
  rules,
];
/** Browsers refuse to change the address very often. */
const ADDRESS_DELAY = 250;

const address = new URL(location.href);

/** @param {string} name @param {number} most */
function asked(name, most) {
  const number = Number.parseInt(address.searchParams.get(name) ?? "");
  return number > 0 ? Math.min(number, most) : 0;
}

/** @param {Viewer} viewer */
function keepAddress(viewer) {
  let timer = 0;
  viewer.on("moved", (at) => {
    address.searchParams.set("at", String(at));
    if (viewer.seat) address.searchParams.set("seat", String(viewer.seat));
    else address.searchParams.delete("seat");
    clearTimeout(timer);
    timer = window.setTimeout(
      () => history.replaceState(history.state, "", address),
      ADDRESS_DELAY,
    );
  });
}

try {
  const session = await Session.open(pageSubject());
  const { store } = session;
  const seat = asked("seat", store.summary.names.length) || null;
  store.setSeat(seat && store.tokens.has(seat) ? seat : store.summary.seat);
  const game = await gameInfo(store.summary.game);
  /** @type {TableView} */
  const { room } = await session.ask("");
  noteDeal(game.id, room.deal, session.id);
  const stage = find("main").appendChild(h("div", { class: "stage" }));
  const table = await createTable(stage, game, { holds: false });
  const viewer = new Viewer(session, table);
  await viewer.open(asked("at", Number.MAX_SAFE_INTEGER), seat);
  const page = new LivePage(game, session, table, stage, t("replay-menu"));
  document.title = t("general-title", {
    page: t("replay-title", { game: game.title }),
  });
  for (const feature of FEATURES) feature(page, viewer);
  viewer.emit("moved", viewer.at);
  keepAddress(viewer);
} catch (error) {
  showFailure(t("replay-not-opened"), error);
}
