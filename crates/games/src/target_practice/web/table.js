// Target Practice's table: the floor, the thrower, and a scoreboard with a plan of each side's targets.
/** @import { Event as GameEvent, Scene, View } from "/protocol" */
/** @import { MakeSkin } from "../../assets/skin-api.js" */
import {
  assign,
  attempt,
  button,
  fill,
  h,
  play,
  setVariables,
  svg,
  t,
} from "../../assets/skin-api.js";
import { fly } from "./flight.js";
import {
  CARD,
  halfSpan,
  is,
  isSpeed,
  isWide,
  lying,
  middle,
  opponent,
  spotOf,
} from "./floor.js";
import { practise } from "./practice.js";
import { FloorView } from "./floor-view.js";
import { Stopwatch } from "./stopwatch.js";
import { Thrower } from "./thrower.js";

const FLIGHT = { classic: 900, speed: 520 };
/** @type {Record<string, number>} */
const PAUSES = { throw: 0, capture: 900, miss: 800, pickup: 200 };

/** A seat's floor from above, the way round that the viewer sees it. @param {SVGElement} plan @param {Scene} scene @param {number} seat @param {boolean} isOwn */
function drawPlan(plan, scene, seat, isOwn) {
  const { width, length: height } = CARD;
  const cards = lying(scene, seat).map((piece) =>
    svg("rect", {
      x: -width / 2,
      y: -height / 2,
      width,
      height,
      rx: 8,
      class: ["thrown", "captured"].find((mark) => is(piece, mark)),
      transform: `rotate(${isOwn ? 180 : 0}) translate(${piece.at.x} ${middle(scene) - piece.at.y}) rotate(${-piece.at.angle})`,
    }),
  );
  const half = halfSpan(scene);
  assign(plan, { viewBox: `${-half} -150 ${2 * half} 300` });
  fill(plan, cards);
}

/** Where a throw was aimed, where it comes down and what it strikes. @param {GameEvent} event @param {View} view */
function outcomeOf(event, view) {
  const next = view.events[view.events.indexOf(event) + 1];
  const aim = spotOf(event.scene ?? view.scene, "aim");
  const struck = next?.focus ?? [];
  const card = (next?.scene ?? view.scene).zones
    .flatMap(({ cards }) => cards)
    .find(({ id }) => id === struck[0]);
  return { aim, landing: card?.at ?? aim, struck, next };
}

/** @type {MakeSkin} */
export default function floorTable(table) {
  const { board } = table;
  setVariables(board.element, {
    "word-collect": JSON.stringify(t("target-table-collect")),
    "word-cards": JSON.stringify(t("target-table-cards")),
  });
  const [floorView, stopwatch] = [new FloorView(board), new Stopwatch()];
  const thrower = new Thrower(table, floorView, stopwatch);
  const plans = [1, 2].map(() =>
    svg("svg", {
      class: "plan",
      "aria-hidden": "true",
    }),
  );
  const practice = assign(
    button(
      t("target-table-practice"),
      attempt(() =>
        practise(table.game, {
          distance: floorView.distance / 1000,
          gaps: isWide(board.scene) ? "printed" : "close",
        }),
      ),
      "practise",
    ),
    { hidden: true },
  );
  /** @type {WeakMap<GameEvent, View>} */
  const views = new WeakMap();
  /** Whether the viewer has ever been offered a throw, which in a replay or a picture they are not. */
  let takesPart = false;
  const inRealTime = () => Boolean(board.scene && isSpeed(board.scene));

  /** @param {GameEvent} event @param {View} view */
  async function showThrow(event, view) {
    const [seat, { aim, landing, struck, next }] = [
      event.seat ?? 1,
      outcomeOf(event, view),
    ];
    const launch = seat === floorView.viewer ? thrower.launch : undefined;
    if (launch) thrower.launch = undefined;
    for (const id of struck) floorView.pending.add(id);
    await fly(floorView, {
      seat,
      launch,
      aim: floorView.place(aim, opponent(seat)),
      landing: floorView.place(landing, opponent(seat)),
      milliseconds: inRealTime() ? FLIGHT.speed : FLIGHT.classic,
    });
    for (const id of struck) floorView.pending.delete(id);
    play(struck.length > 1 ? "capture" : "place");
    floorView.draw();
    // For effects.js. In real time the landing has been told long before it is seen.
    if (next?.kind === "capture")
      board.element.dispatchEvent(
        new CustomEvent("hit", { detail: { event: next, view } }),
      );
  }

  return {
    owns: ["floor"],
    noSecrets: true,
    cardWidth: [20, 20],
    sounds: { throw: "whoosh", capture: "", miss: "" },
    arrange({ seats, zone, plate }) {
      const [own = 1] = seats;
      floorView.seat(
        own,
        seats.map((seat) => zone(`floor-${seat}`)),
      );
      assign(thrower.hand, { "data-deck": own });
      const scores = seats.map((seat) =>
        h(
          "div",
          { class: "score", "data-deck": seat },
          plate(seat),
          plans[seat - 1],
          zone(`deck-${seat}`),
        ),
      );
      return [
        floorView.element,
        thrower.element,
        h("div", { class: "scores" }, scores),
        practice,
        stopwatch.element,
      ];
    },
    received(view) {
      for (const event of view.events) views.set(event, view);
      takesPart ||= view.menu !== null;
      stopwatch.follow(view);
      practice.hidden =
        !("room" in view) ||
        view.seat === null ||
        (view.timing !== null && !view.over);
    },
    drawn(scene) {
      floorView.draw();
      plans.forEach((plan, index) =>
        drawPlan(plan, scene, index + 1, index + 1 === floorView.viewer),
      );
      const hasThrow =
        (isSpeed(scene) || scene.turn === floorView.viewer) &&
        !scene.players.some(({ out }) => out);
      thrower.element.toggleAttribute("data-armed", hasThrow && takesPart);
    },
    offered: (menu) => thrower.offer(menu),
    // In real time nothing waits for a flight, and several cards may be in the air.
    pause: ({ kind }) => (inRealTime() ? 0 : PAUSES[kind]),
    effect(event) {
      const view = views.get(event);
      const shown =
        event.kind === "throw" && view
          ? showThrow(event, view)
          : floorView.arrival;
      return inRealTime() ? undefined : shown;
    },
  };
}
