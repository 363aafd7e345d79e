// Who is at an online table: connections, clocks, the running score, and what to do about someone who has gone.
/** @import { SeatView, TableView } from "/protocol" */
/** @import { Feature } from "../live/page.js" */
/** @import { Store } from "../live/store.js" */
import { attempt } from "../lib/dialog.js";
import { button, fill, h } from "../lib/dom.js";
import { duration } from "../lib/duration.js";
import { t } from "../lib/messages.js";
import { settings } from "../lib/settings.js";
import { isOpen } from "../lib/seats.js";

const TICK = 250;
const SHORT_OF_TIME = 20_000;

/** Calls `draw` on each view and as time passes, with the milliseconds since the view came. */
const ticking = (
  /** @type {Store} */ store,
  /** @type {(view: TableView, age: number) => void} */ draw,
) => {
  let [received, timer] = [0, 0];
  const tick = () =>
    store.view && draw(store.view, performance.now() - received);
  store.on("view", ({ room, over }) => {
    received = performance.now();
    clearInterval(timer);
    if (!over && (room.online || room.clock))
      timer = window.setInterval(tick, TICK);
    tick();
  });
};

/** @param {SeatView} seat */
function presenceOf(seat) {
  if (seat.bot) return seat.person ? "bot-standing-in" : "bot";
  if (isOpen(seat)) return "open";
  return seat.connected ? "here" : "away";
}

/** @type {Feature} */
export function presence({ store, notices }) {
  const strip = h("ul", {
    class: "presence",
    "aria-label": t("online-presence"),
    hidden: true,
  });
  notices.put("presence", strip);
  let drawn = "";
  ticking(store, ({ room, names }, age) => {
    strip.hidden = !room.online && !room.clock;
    const hasScore =
      !store.derived.isTournament && room.seats.some(({ score }) => score > 0);
    const left = room.seats.map(({ time_left: time, on_the_clock: running }) =>
      // By the day, a clock that is not running is always full.
      time === null || (room.clock?.days && !running)
        ? null
        : time - (running ? age : 0),
    );
    const entries = room.seats.map((seat, index) => {
      const [state, time] = [presenceOf(seat), left[index] ?? null];
      return h(
        "li",
        { "data-state": state },
        h(
          "span",
          { class: "presence-name" },
          isOpen(seat) ? t("online-seat", { number: index + 1 }) : names[index],
        ),
        seat.program && h("small", {}, t("online-program")),
        h(
          "small",
          {
            class:
              state === "here" ||
              state === "bot" ||
              (state === "away" && room.clock?.days)
                ? "unseen"
                : "",
          },
          t("online-state", { state }),
        ),
        hasScore && h("small", {}, t("online-won", { count: seat.score })),
        time !== null &&
          h(
            "b",
            {
              role: "timer",
              "data-running": seat.on_the_clock,
              "data-short": time < SHORT_OF_TIME,
            },
            t("plain", { value: duration(time) }),
          ),
      );
    });
    if (room.spectators)
      entries.push(
        h(
          "li",
          {},
          h("small", {}, t("online-watching", { count: room.spectators })),
        ),
      );
    const html = entries.map(({ outerHTML }) => outerHTML).join();
    if (html !== drawn) fill(strip, entries);
    drawn = html;
  });
}

/** @type {Feature} */
export function absence({ store, session, notices }) {
  const banner = h("div", { class: "banner", role: "status", hidden: true });
  const wait = h("span", { role: "timer" });
  notices.put("absence", banner);
  /** The `seq` at which the player chose to go on waiting. */
  let waitingAt = -1;
  let drawn = "";

  /** @param {string} key @param {() => import("../lib/dom.js").Child[]} content */
  function show(key, content) {
    banner.hidden = !key;
    if (key !== drawn) fill(banner, content());
    drawn = key;
  }

  ticking(store, ({ room, names, seat: own, seq, over }, age) => {
    if (own === null || over) return show("", () => []);
    if (store.derived.isReplaced) {
      return show("covered", () => [
        t("online-replaced"),
        button(
          t("online-return"),
          attempt(() => session.act({ action: "return" })),
          "primary",
        ),
      ]);
    }
    const index = room.seats.findIndex(
      ({ claimable_in: time, connected }, at) =>
        at + 1 !== own && time !== null && (!connected || time <= age),
    );
    const [seat, name, left] = [
      index + 1,
      names[index],
      (room.seats[index]?.claimable_in ?? 0) - age,
    ];
    if (index < 0) return show("", () => []);
    if (room.club?.arranged) {
      const isAwaited = room.club.awaited.includes(seat);
      wait.textContent = t("online-forfeit-in", { time: duration(left) });
      return show(`due ${seat} ${isAwaited}`, () => [
        isAwaited
          ? t("online-not-seated", { name })
          : t("online-away", { name }),
        wait,
      ]);
    }
    if (left > 0 || waitingAt === seq) {
      wait.textContent =
        left > 0 ? t("online-claim-in", { time: duration(left) }) : "";
      return show(`away ${seat} ${left > 0}`, () => [
        t("online-away", { name }),
        wait,
        left <= 0 && button(t("online-stop-waiting"), () => (waitingAt = -1)),
      ]);
    }
    return show(`gone ${seat}`, () => [
      t("online-gone", { name }),
      h(
        "span",
        { class: "actions" },
        button(t("online-wait"), () => (waitingAt = seq)),
        button(
          t("online-let-bot"),
          attempt(() =>
            session.act({ action: "stand_in", seat, bot: settings.bot }),
          ),
        ),
        button(
          room.seats.length > 2 ? t("online-play-on") : t("online-claim"),
          attempt(() => session.act({ action: "claim", seat })),
        ),
      ),
    ]);
  });
}
