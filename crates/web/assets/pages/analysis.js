// The analysis board for the record in the address's fragment, which needs no table.
import { viewOf } from "../analysis/api.js";
import { VariationTable } from "../analysis/variation.js";
import { ApiError, gameInfo, games } from "../lib/api.js";
import { showFailure } from "../lib/dialog.js";
import { button, fill, find, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { Frame } from "../live/frame.js";
import { rules } from "../live/help.js";
import { analysis } from "../replay/analysis.js";
import { sides, transport } from "../replay/controls.js";
import { onward } from "../replay/onward.js";
import { keepAddress, readPlace } from "../replay/place.js";
import { Viewer } from "../replay/viewer.js";
import { readLink } from "../share/fragment.js";
import { noteDealOf } from "../share/take-up.js";

const FEATURES = [transport, analysis, onward, sides, rules];
const TOO_OFTEN = 429;

/** @param {string} fragment */
async function openBoard(fragment) {
  const link = await readLink(fragment);
  const record = await link.record.text();
  const { game: id, decisions, names, over } = await viewOf({ record });
  const game = await gameInfo(id);
  noteDealOf(record, "analysis");
  const stage = find("main").appendChild(h("div", { class: "stage" }));
  const board = await VariationTable.create(stage, game);
  const viewer = new Viewer({ record, length: decisions, names, over }, board);
  const page = new Frame(game, board.table, stage, t("analysis-menu"));
  document.title = t("general-title", {
    page: t("analysis-title", { game: game.title }),
  });
  for (const feature of FEATURES) feature(page, viewer);
  keepAddress(viewer, "hash");
  const place = readPlace(link.details, over ? 0 : decisions);
  await viewer.open({ ...place, analysing: true });
}

/** With no record, the way to one. */
async function offerSetUp() {
  const links = (await games()).map(({ id, title }) =>
    h("a", { class: "button", href: `/setup/${id}` }, title),
  );
  fill(
    find("main"),
    h(
      "section",
      { class: "notice" },
      h("h1", {}, t("analysis-board")),
      h("p", {}, t("analysis-set-up.choose")),
      h("div", { class: "actions" }, links),
    ),
  );
}

// Another link, pasted over this one, loads no new page.
addEventListener("hashchange", () => location.reload());
try {
  const fragment = location.hash.slice(1);
  await (fragment ? openBoard(fragment) : offerSetUp());
} catch (error) {
  showFailure(t("analysis-not-opened"), error);
  const status = error instanceof ApiError ? error.status : undefined;
  if (status === 0 || (status ?? 0) >= TOO_OFTEN)
    find(".notice").append(button(t("general-retry"), () => location.reload()));
}
