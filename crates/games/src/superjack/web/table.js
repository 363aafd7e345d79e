// The battlefield: creatures face each other across the turn's track, with each side's gems behind them.
/** @import { Link } from "/protocol" */
/** @import { MakeSkin } from "../../assets/skin-api.js" */
import { assign, h, setVariables, t } from "../../assets/skin-api.js";
import { label } from "./labels.js";
import { Side } from "./sides.js";

/** The steps of a turn, by stage. */
const STEPS = {
  main: t("superjack-step-main"),
  blocks: t("superjack-step-blocks"),
  damage: t("superjack-step-damage"),
  "second-main": t("superjack-step-second-main"),
  end: t("superjack-step-end"),
};

/** The words that field.css shows, as CSS strings. */
const CAPTIONS = {
  "no-creatures": JSON.stringify(t("superjack-empty-creatures")),
  "no-gems": JSON.stringify(t("superjack-empty-gems")),
  "no-hand": JSON.stringify(t("superjack-empty-hand")),
  "next-spell": JSON.stringify(t("superjack-label-next")),
};

/** Routine events, which need less time than a sentence takes to read. @type {Record<string, number>} */
const PAUSES = {
  pass: 0,
  end: 0,
  turn: 450,
  draw: 380,
  gem: 450,
  unblocked: 450,
  keep: 450,
};

/** @type {MakeSkin} */
export default function battlefield(table) {
  const { board } = table;
  setVariables(board.element, CAPTIONS);
  const steps = Object.entries(STEPS).map(([stage, name]) => ({
    stage,
    element: h("li", {}, name),
  }));
  // The phase is already named above the table.
  const track = h(
    "ol",
    { class: "track", "aria-hidden": "true" },
    steps.map(({ element }) => element),
  );
  /** @type {Side[]} */
  let sides = [];
  /** Those of a half-built move. @type {Link[]} */
  let draftLinks = [];

  /** The rivals whose creatures matter now: those in a fight, or else the one on turn, or else the strongest. */
  function featured() {
    const { links = [], turn, zones = [] } = board.scene ?? {};
    const rivals = sides.slice(1).map(({ seat }) => seat);
    const fighting = [...draftLinks, ...links].flatMap(({ from, to }) =>
      [from, to].map((id) => board.seatOf(id)),
    );
    const concerned = [...new Set([turn, ...fighting])].flatMap((seat) =>
      seat && rivals.includes(seat) ? seat : [],
    );
    if (concerned.length) return concerned;
    const [largest] = zones
      .filter(
        ({ role, seat }) => role === "creatures" && rivals.includes(seat ?? 0),
      )
      .sort((a, b) => b.cards.length - a.cards.length);
    // It is only usual, and gives way to anything else.
    return [0, largest?.seat ?? 0];
  }

  return {
    passes: true,
    cardWidth: [26, 168],
    arrange(parts) {
      sides = parts.seats.map((seat) => new Side(board, parts, seat, featured));
      const [own, ...rivals] = sides.map(({ element }) => element);
      return [
        h("div", { class: "rivals" }, rivals),
        h("div", { class: "front" }, track, parts.zone("spells")),
        own ?? h("div"),
      ];
    },
    decorate: label,
    drawn(scene) {
      for (const side of sides) side.update(scene);
      const spells = scene.zones.find(({ role }) => role === "spells");
      setVariables(board.layout, { waiting: spells?.cards.length ?? 0 });
      for (const { stage, element } of steps)
        assign(element, { "data-now": stage === scene.stage });
    },
    offered(menu) {
      draftLinks = menu?.prompt.links ?? [];
      table.dock.buttons
        .querySelector("[data-kind=attack]")
        ?.setAttribute("data-important", "");
    },
    pause: ({ kind }) => PAUSES[kind],
  };
}
