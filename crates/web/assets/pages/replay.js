// The replay of a table. Its address always names the place on show.
/** @import { Replay, TableView } from "/protocol" */
import { VariationTable } from "../analysis/variation.js";
import { gameInfo, request } from "../lib/api.js";
import { noteDeal } from "../lib/deals.js";
import { showFailure } from "../lib/dialog.js";
import { find, h, pageSubject } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { rules } from "../live/help.js";
import { showHouseRules } from "../live/house-rules.js";
import { LivePage } from "../live/page.js";
import { Session } from "../live/session.js";
import { analysis, analysisSwitch } from "../replay/analysis.js";
import { moveList, sides, transport } from "../replay/controls.js";
import { onward } from "../replay/onward.js";
import { keepAddress, readPlace } from "../replay/place.js";
import { review } from "../replay/review.js";
import { solutionBanner, solver } from "../replay/study.js";
import { Viewer } from "../replay/viewer.js";

const FEATURES = [
  transport,
  analysis,
  analysisSwitch,
  onward,
  sides,
  solutionBanner,
  solver,
  review,
  moveList,
  rules,
];

/** @param {Session} session @returns {Promise<import("../replay/viewer.js").Source>} */
async function sourceOf(session) {
  const { id, token, store } = session;
  /** @param {number} at @param {number | null} seat @returns {Promise<Replay>} */
  const replay = (at, seat) =>
    session.ask(`/replay?at=${at}${seat ? `&seat=${seat}` : ""}`);
  const { decisions } = await replay(0, null);
  return {
    record: await (await request(`/tables/${id}/record`, { token })).text(),
    length: decisions,
    names: store.summary.names,
    over: store.summary.over,
    watch: async (at, seat) => (await replay(at, seat)).view,
  };
}

try {
  const session = await Session.open(pageSubject());
  const { store } = session;
  const place = readPlace(new URLSearchParams(location.search), 0);
  const { seat } = place;
  store.setSeat(seat && store.tokens.has(seat) ? seat : store.summary.seat);
  /** @type {Promise<TableView>} */
  const latest = session.ask("");
  const [game, source, { room }] = await Promise.all([
    gameInfo(store.summary.game),
    sourceOf(session),
    latest,
  ]);
  noteDeal(game.id, room.deal, session.id);
  const stage = find("main").appendChild(h("div", { class: "stage" }));
  const board = await VariationTable.create(stage, game);
  const viewer = new Viewer(source, board);
  const page = new LivePage(
    game,
    session,
    board.table,
    stage,
    t("replay-menu"),
  );
  document.title = t("general-title", {
    page: t("replay-title", { game: game.title }),
  });
  for (const feature of FEATURES) feature(page, viewer);
  showHouseRules(page, room.rules);
  keepAddress(viewer, "search");
  await viewer.open(place);
} catch (error) {
  showFailure(t("replay-not-opened"), error);
}
