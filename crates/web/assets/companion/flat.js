// The screen that lies flat among the players.
/** @import { GameInfo } from "/protocol" */
/** @import { Ways } from "./menu.js" */
/** @import { Sitting } from "./sitting.js" */
import { reason } from "../lib/api.js";
import { dismissAll, toast } from "../lib/dialog.js";
import { assign, fill, find, h } from "../lib/dom.js";
import { endingView } from "./ending.js";
import { toolbar } from "./menu.js";
import { playerPanel } from "./panel.js";
import { resultsOf } from "./results.js";
import { sheetView } from "./sheet.js";
import { strayTaps } from "./stray-taps.js";

/** Where the seats are, going clockwise, on a phone that stands upright. The style turns this with the phone. */
const SIDES = [
  ["near"],
  ["near", "far"],
  ["near", "left", "right"],
  ["near", "left", "far", "right"],
];

/** @param {HTMLElement} content @param {string | undefined} side */
const facing = (content, side) =>
  h(
    "div",
    { class: "side", "data-side": side },
    h("div", { class: "facing" }, content),
  );

/** @param {GameInfo} game @param {Sitting} sitting @param {Ways} ways */
export function flatScreen(game, sitting, ways) {
  const { players } = sitting.saved;
  const sides = SIDES[players.length - 1] ?? [];
  const panels = players.map((_, index) => playerPanel(index + 1));
  const seats = h(
    "div",
    { class: "sides" },
    panels.map((panel, index) => facing(panel.element, sides[index])),
  );
  const sheet = sheetView();
  const [whole, result] = [
    facing(sheet.element, "near"),
    h("div", { class: "result" }),
  ];
  const tools = toolbar(game, sitting, ways, () => send(sitting.undo()));
  const element = h(
    "div",
    { class: "flat", "data-players": players.length },
    h("h1", { class: "unseen" }, game.title),
    seats,
    whole,
    result,
    tools.element,
  );

  let waiting = 0;
  /** @param {Promise<unknown>} change */
  async function send(change) {
    // Why the last tap was refused no longer matters.
    dismissAll();
    assign(element, { "data-waiting": ++waiting > 0 });
    await change.catch((error) => toast(reason(error)));
    assign(element, { "data-waiting": --waiting > 0 });
  }

  /** Keeps the keyboard on the key that it was on, or else near it. @param {string | null | undefined} entry */
  function refocus(entry) {
    if (!entry) return;
    const keys = [...element.querySelectorAll("button[data-entry]")].filter(
      (key) => !key.closest("[hidden]"),
    );
    const key =
      keys.find((each) => each.getAttribute("data-entry") === entry) ??
      keys.find((each) => each.matches(".primary")) ??
      keys[0];
    if (key instanceof HTMLElement) key.focus({ preventScroll: true });
  }

  function draw() {
    const { screen, saved } = sitting;
    const focused = document.activeElement?.getAttribute("data-entry");
    const series = resultsOf(game.id).filter(
      (each) => each.series === saved.series,
    );
    assign(element, {
      "data-stage": screen.stage,
      "data-flat": saved.isFlat && players.length > 1,
    });
    seats.hidden = Boolean(screen.sheet ?? screen.ending);
    [whole.hidden, result.hidden] = [!screen.sheet, !screen.ending];
    screen.panels.forEach((panel, index) => {
      const wins = series.filter(({ winner }) => winner === index + 1).length;
      panels[index]?.show(panel, series.length ? wins : undefined);
    });
    if (screen.sheet) {
      assign(whole, { "data-side": sides[screen.sheet.seat - 1] });
      sheet.show(screen.sheet);
    }
    fill(
      result,
      screen.ending && endingView(game, sitting, screen.ending, ways),
    );
    tools.update();
    if (screen.ending && focused) find("h2", result).focus();
    else refocus(focused);
  }

  const guard = strayTaps(element);
  element.addEventListener("click", ({ target }) => {
    const key = target instanceof Element && target.closest("[data-entry]");
    if (!key) return;
    guard.noteTap(key);
    send(sitting.enter(key.getAttribute("data-entry") ?? ""));
  });
  const stop = sitting.on("changed", () => guard.around(draw));
  draw();
  return { element, stop };
}
