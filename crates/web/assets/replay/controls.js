// The replay's controls: the transport, the list of moves, whose cards are shown, and what can be done from here.
/** @import { ToldMove } from "/protocol" */
/** @import { LivePage } from "../live/page.js" */
/** @import { Viewer } from "./viewer.js" */
import { fullAddress, hasServer } from "../lib/address.js";
import { copyText } from "../lib/clipboard.js";
import { attempt, openDialog, toast } from "../lib/dialog.js";
import { assign, button, fill, h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { icon, iconButton, iconOnly } from "../lib/icons.js";
import { t } from "../lib/messages.js";
import { settings } from "../lib/settings.js";
import { sitDown } from "../lib/tables.js";
import { withSymbols } from "../lib/words.js";
import { saveRecord } from "../live/ending.js";
import { shareButton } from "../share/dialog.js";

/** @typedef {(page: LivePage, viewer: Viewer) => void} ReplayFeature */

/** @param {LivePage} page @returns {[string, string][]} */
const seatChoices = ({ store }) =>
  store.summary.names.map((name, index) => [`${index + 1}`, name]);

/** @type {ReplayFeature} */
export function transport({ table }, viewer) {
  const [first, previous] = [
    () => viewer.seek(0),
    () => viewer.seek(viewer.beside(-1)),
  ];
  const [next, last] = [
    () => viewer.seek(viewer.beside(1)),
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
  const play = button([], () => viewer.togglePlay(), "primary");
  const slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": t("replay-controls.slider"),
  });
  slider.addEventListener("input", () => viewer.seek(slider.valueAsNumber));
  const place = h("span", { class: "place" });
  table.element.after(
    h(
      "div",
      { class: "transport", role: "group", "aria-label": t("replay-controls") },
      back,
      play,
      forward,
      slider,
      place,
    ),
  );

  viewer.on("moved", (at) => {
    const { length, playing } = viewer;
    assign(slider, {
      max: length,
      "aria-valuetext": t("replay-place", { number: at, count: length }),
    }).valueAsNumber = at;
    place.textContent = t("replay-place.short", { number: at, count: length });
    assign(play, {
      "aria-label": playing
        ? t("replay-controls.pause")
        : t("replay-controls.play"),
    });
    if (play.dataset.playing !== String(playing))
      fill(play, icon(playing ? "pause" : "play")).dataset.playing =
        String(playing);
    for (const control of back)
      assign(control, { "aria-disabled": String(at === 0) });
    for (const control of forward)
      assign(control, { "aria-disabled": String(at === length) });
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

/** @type {ReplayFeature} */
export function sides(page, viewer) {
  const choice = select(
    [["", t("replay-seen-as.all")], ...seatChoices(page)],
    "",
    (seat) => viewer.seek(viewer.at, Number(seat) || null),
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

/** @type {ReplayFeature} */
export function playOn(page, viewer) {
  const { store, session, table } = page;
  function choose() {
    if (table.view?.over) return toast(t("replay-play-on.over"));
    viewer.seek(viewer.at);
    const seats = seatChoices(page);
    const seat = select(
      seats,
      String(viewer.seat ?? table.view?.to_move[0] ?? 1),
    );
    const bot = select(
      ["easy", "medium", "hard"].map((kind) => [
        kind,
        t("general-opponent", { kind }),
      ]),
      settings.bot,
    );
    const start = attempt(async () =>
      sitDown(
        await session.ask("/forks", {
          body: { seat: Number(seat.value), bot: bot.value, at: viewer.at },
        }),
      ),
    );
    if (seats.length === 1) return start();
    openDialog(
      t("replay-play-on.title", { number: viewer.at }),
      field(t("replay-play-on.seat"), seat),
      field(t("replay-play-on.against"), bot),
      h(
        "div",
        { class: "actions" },
        button(t("replay-play-on.start"), start, "primary"),
      ),
    );
  }
  const copyLink = attempt(async () => {
    const link = fullAddress(
      `/replay/${session.id}?at=${viewer.at}${viewer.seat ? `&seat=${viewer.seat}` : ""}`,
    );
    toast(
      (await copyText(link))
        ? t("replay-copy-link.done", { number: viewer.at })
        : link,
    );
  });
  // Until a game is over, only its own player may look through it.
  const offers = [
    button(t("replay-play-on"), choose),
    hasServer && store.summary.over && button(t("replay-copy-link"), copyLink),
    shareButton(page, viewer),
  ];
  page.panels.put(
    "play-on",
    h("div", { class: "actions replay-actions" }, offers),
  );
  page.actions.put(
    "download",
    iconButton(
      "download",
      t("replay-download"),
      attempt(() => saveRecord(page)),
    ),
  );
}
