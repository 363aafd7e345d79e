// What can be done from the place on show, in the game or in a tried line: play on, share it, save it, set up another.
/** @import { Frame } from "../live/frame.js" */
/** @import { Viewer } from "./viewer.js" */
import { botChoices } from "../ladder/choices.js";
import { nextBot } from "../ladder/opponents.js";
import { viewOf } from "../analysis/api.js";
import { fullAddress, goTo, hasServer } from "../lib/address.js";
import { copyText } from "../lib/clipboard.js";
import { attempt, openDialog, toast } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { field, select } from "../lib/forms.js";
import { iconButton } from "../lib/icons.js";
import { t } from "../lib/messages.js";
import { sitDown } from "../lib/tables.js";
import { LivePage } from "../live/page.js";
import { share, showLinks } from "../share/dialog.js";
import { takeUp } from "../share/take-up.js";
import { seatChoices } from "./controls.js";
import { placeDetails } from "./place.js";

/** The record up to the place on show. @param {Viewer} viewer */
const recordSoFar = async ({ variation }) =>
  new Blob([(await viewOf(variation)).record]);

/** @param {Frame} page @param {Viewer} viewer @param {string} seat @param {string} bot */
async function sitAgainst(page, viewer, seat, bot) {
  if (page instanceof LivePage && !viewer.step) {
    const body = { seat: Number(seat), bot, at: viewer.at };
    return sitDown(await page.session.ask("/forks", { body }));
  }
  const query = new URLSearchParams({ seat, bot });
  goTo(`/table/${await takeUp(await recordSoFar(viewer), query)}`);
}

/** @param {Frame} page @param {Viewer} viewer */
function playOn(page, viewer) {
  const { view } = page.table;
  if (view?.over) return toast(t("replay-play-on.over"));
  if (viewer.playing) viewer.togglePlay();
  const seats = seatChoices(viewer);
  const seat = select(seats, String(viewer.seat ?? view?.to_move[0] ?? 1));
  const bot = select(botChoices(page.game), nextBot(page.game));
  const start = attempt(() => sitAgainst(page, viewer, seat.value, bot.value));
  if (seats.length === 1) return start();
  openDialog(
    viewer.step || !viewer.length
      ? t("replay-play-on")
      : t("replay-play-on.title", { number: viewer.at }),
    field(t("replay-play-on.seat"), seat),
    field(t("replay-play-on.against"), bot),
    h(
      "div",
      { class: "actions" },
      button(t("replay-play-on.start"), start, "primary"),
    ),
  );
}

/** @param {Frame} page @param {Viewer} viewer */
async function shareAnalysis({ table }, viewer) {
  const { record, over } = viewer.source;
  /** A finished game opens as a replay, which has its list of moves. @type {Parameters<typeof showLinks>[0]} */
  const links = [
    {
      kind: "game",
      page: over ? "open" : "analysis",
      title: t("analysis-share"),
      about: t("analysis-share.about"),
      record: new Blob([record]),
      details: placeDetails(viewer),
    },
  ];
  if (!table.view?.over)
    links.push({
      kind: "position",
      title: t("analysis-share.position"),
      about: t("share-position.about"),
      record: await recordSoFar(viewer),
      details: viewer.seat ? { seat: String(viewer.seat) } : {},
    });
  return showLinks(links);
}

/** @param {string} table @param {Viewer} viewer */
async function copyLink(table, viewer) {
  const query = new URLSearchParams(placeDetails(viewer));
  const link = fullAddress(`/replay/${table}?${query}`);
  const done = t("replay-copy-link.done", { number: viewer.at });
  toast((await copyText(link)) ? done : link);
}

/** @type {import("./controls.js").BoardFeature} */
export function onward(page, viewer) {
  const live = page instanceof LivePage ? page : undefined;
  const offers = [
    button(t("replay-play-on"), () => playOn(page, viewer)),
    // Until a game is over, only its own player may look through it.
    hasServer &&
      live?.store.summary.over &&
      button(
        t("replay-copy-link"),
        attempt(() => copyLink(live.session.id, viewer)),
      ),
    button(
      t("share-link"),
      attempt(() =>
        live && !viewer.analysing
          ? share(live, viewer)
          : shareAnalysis(page, viewer),
      ),
    ),
    h(
      "a",
      { class: "button", href: `/setup/${page.game.id}` },
      t("analysis-set-up"),
    ),
  ];
  page.panels.put(
    "play-on",
    h("div", { class: "actions replay-actions" }, offers),
  );

  async function save() {
    const name = [page.game.id, live?.session.id, viewer.step && "line"];
    download(
      viewer.step
        ? await recordSoFar(viewer)
        : new Blob([viewer.source.record]),
      `${name.filter(Boolean).join("-")}.fray`,
    );
  }
  page.actions.put(
    "download",
    iconButton("download", t("replay-download"), attempt(save)),
  );
}
