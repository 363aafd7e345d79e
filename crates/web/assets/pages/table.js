// A live table.
import { gameInfo } from "../lib/api.js";
import { showFailure } from "../lib/dialog.js";
import { find, h, pageSubject } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { FEATURES } from "../live/features.js";
import { seatPlayers } from "../live/handover.js";
import { LivePage } from "../live/page.js";
import { Session } from "../live/session.js";
import { showViews } from "../live/show-views.js";
import { createTable } from "../table/table.js";

try {
  const session = await Session.open(pageSubject());
  const game = await gameInfo(session.store.summary.game);
  const stage = find("main").appendChild(h("div", { class: "stage" }));
  const table = await createTable(stage, game, {
    onMove: (move) => session.move(move),
  });
  const page = new LivePage(game, session, table, stage);
  showViews(page);
  for (const feature of FEATURES) {
    try {
      feature(page);
    } catch (error) {
      reportError(error);
    }
  }
  // No view comes until a seat is taken, so no feature misses one.
  seatPlayers(page);
  if (document.activeElement === document.body) table.dock.prompt.focus();
} catch (error) {
  showFailure(t("live-not-opened"), error);
}
