// The controls of a replay and of the analysis board: the transport, whose cards are shown, and the list of moves.
/** @import { ToldMove } from "/protocol" */
/** @import { Frame } from "../live/frame.js" */
/** @import { LivePage } from "../live/page.js" */
/** @import { Viewer } from "./viewer.js" */
import { attempt } from "../lib/dialog.js";
import { assign, button, fill, h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { icon, iconOnly } from "../lib/icons.js";
import { t } from "../lib/messages.js";
import { withSymbols } from "../lib/words.js";

/** @typedef {(page: Frame, viewer: Viewer) => void} BoardFeature */
/** @typedef {(page: LivePage, viewer: Viewer) => void} ReplayFeature one that needs the game's table */

/** @param {Viewer} viewer @returns {[string, string][]} */
export const seatChoices = ({ source }) =>
  source.names.map((name, index) => [`${index + 1}`, name]);

/** @type {BoardFeature} */
export function transport({ table }, viewer) {
  const [first, previous] = [() => viewer.seek(0), () => viewer.advance(-1)];
  const [next, last] = [
    () => viewer.advance(1),
    () => viewer.seek(viewer.length),
  ];
  /** @type {Record<string, () => void>} */
  const keys = {
    Home: first,
    ArrowLeft: previous,
    ArrowRight: next,
    End: last,
  };
  const back = [
    iconOnly("first", t("replay-controls.first"), first),
    iconOnly("previous", t("replay-controls.previous"), previous),
  ];
  const forward = [
    iconOnly("next", t("replay-controls.next"), next),
    iconOnly("last", t("replay-controls.last"), last),
  ];
  back[0]?.classList.add("to-end");
  forward[1]?.classList.add("to-end");
  const play = button([], () => viewer.togglePlay(), "primary");
  const slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": t("replay-controls.slider"),
  });
  slider.addEventListener("input", () => viewer.seek(slider.valueAsNumber));
  const place = h("span", { class: "place" });
  const leave = button(
    viewer.length ? t("analysis-back") : t("analysis-back.start"),
    () => {
      viewer.seek(viewer.at);
      back[1]?.focus();
    },
    "leave-line",
  );
  const bar = h(
    "div",
    { class: "transport", role: "group", "aria-label": t("replay-controls") },
    back,
    play,
    forward,
    slider,
    leave,
    place,
  );
  table.element.after(bar);

  viewer.on("moved", (at) => {
    const { length, playing, line, step } = viewer;
    assign(bar, { "data-line": line.length > 0, "data-empty": length === 0 });
    slider.hidden = line.length > 0 || length === 0;
    leave.hidden = !line.length;
    assign(slider, {
      max: length,
      "aria-valuetext": t("replay-place", { number: at, count: length }),
    }).valueAsNumber = at;
    place.textContent = line.length
      ? t("analysis-line-place", { number: step, count: line.length })
      : length
        ? t("replay-place.short", { number: at, count: length })
        : t("analysis-try");
    assign(play, {
      "aria-label": playing
        ? t("replay-controls.pause")
        : t("replay-controls.play"),
    });
    if (play.dataset.playing !== String(playing))
      fill(play, icon(playing ? "pause" : "play")).dataset.playing =
        String(playing);
    for (const control of back)
      assign(control, { "aria-disabled": String(at + step === 0) });
    for (const control of forward)
      assign(control, {
        "aria-disabled": String(
          line.length && control === forward[0]
            ? step === line.length
            : at === length && !line.length,
        ),
      });
  });
  addEventListener("keydown", (event) => {
    const isTaken =
      event.target instanceof Element &&
      event.target.closest("input, select, dialog");
    if (
      isTaken ||
      event.defaultPrevented ||
      event.altKey ||
      event.ctrlKey ||
      event.metaKey ||
      !keys[event.key]
    )
      return;
    event.preventDefault();
    keys[event.key]?.();
  });
}

/** @type {BoardFeature} */
export function sides(page, viewer) {
  const choice = select(
    [["", t("replay-seen-as.all")], ...seatChoices(viewer)],
    "",
    (seat) => viewer.seeAs(Number(seat) || null),
  );
  page.panels.put("seen-as", field(t("replay-seen-as"), choice));
  viewer.on("moved", () => (choice.value = String(viewer.seat ?? "")));
}

/** @type {ReplayFeature} */
export function moveList(page, viewer) {
  const { session } = page;
  const list = assign(
    select([], "", (at) => viewer.seek(Number(at))),
    { size: 6, class: "moves", "aria-label": t("replay-moves") },
  );
  // Where the list is in a drawer, it covers the table.
  list.addEventListener("click", () => list.closest("dialog")?.close());
  page.addPanel("moves", t("replay-moves"), list).classList.add("log-panel");
  function follow() {
    const row = [...list.options].findLastIndex(
      ({ value }) => Number(value) <= viewer.at,
    );
    if (list.selectedIndex === row && document.activeElement === list) return;
    list.selectedIndex = row;
    // Rows wrap, except in Safari, where they cannot be measured either.
    const { top = 0, height = 0 } =
      list.options[row]?.getBoundingClientRect() ?? {};
    const middle = height
      ? list.scrollTop + top + height / 2 - list.getBoundingClientRect().top
      : (list.scrollHeight * (row + 0.5)) / list.length;
    list.scrollTop = middle - list.clientHeight / 2;
  }
  viewer.on("moved", follow);
  // It has no height to scroll in until its drawer opens.
  new ResizeObserver(follow).observe(list);
  attempt(async () => {
    /** @type {ToldMove[]} */
    const moves = await session.ask("/replay/moves");
    viewer.routine = new Set(
      moves.flatMap(({ routine }, index) => (routine ? index + 1 : [])),
    );
    const labels = [
      t("replay-moves.deal"),
      ...moves.map(({ text }, index) =>
        t("replay-moves.move", { number: index + 1, move: withSymbols(text) }),
      ),
    ];
    fill(
      list,
      labels.map(
        (label, at) =>
          !viewer.routine.has(at) &&
          h("option", { value: at, title: label }, label),
      ),
    );
    follow();
  })();
}
