// The battlefield: creatures face each other across the turn's track, with each side's gems behind them.
/** @import { Scene } from "/protocol" */
/** @import { Board, MakeSkin, Parts } from "../../assets/skin-api.js" */
import { assign, h, loadStyles, setVariables } from "../../assets/skin-api.js";
import { effect } from "./effects.js";
import { print } from "./print.js";

await loadStyles(new URL("print.css", import.meta.url).pathname);

/** The steps of a turn, by stage. */
const STEPS = {
  main: "Main",
  blocks: "Blocks",
  damage: "Damage",
  "second-main": "Second main",
  end: "End",
};

const SOUNDS = {
  turn: "",
  fireball: "whoosh",
  ace: "whoosh",
  destroy: "whoosh",
  counter: "whoosh",
  wound: "hit",
  shatter: "hit",
  countered: "hit",
  heal: "capture",
  charge: "capture",
  superjack: "capture",
  out: "fall",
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

/** @param {Parts} parts @param {HTMLElement} track */
function arrange({ seats: [own = 1, ...others], zone, plate }, track) {
  /** @param {number} seat @param {string} place */
  function camp(seat, place) {
    /** @param {string} role */
    const its = (role) => zone(`${role}-${seat}`);
    const isOwn = seat === own;
    const stores = h(
      "div",
      { class: "stores" },
      !isOwn && its("hand"),
      its("deck"),
      its("graveyard"),
    );
    return h(
      "div",
      { class: `camp ${place}` },
      isOwn && its("hand"),
      its("creatures"),
      its("gems"),
      plate(seat),
      stores,
    );
  }
  return [
    h(
      "div",
      { class: "rivals" },
      others.map((seat) => camp(seat, "rival")),
    ),
    h("div", { class: "front" }, track, zone("spells")),
    camp(own, "own"),
  ];
}

/** Tells the styles how much room the attached cards and the waiting spells need. @param {Board} board @param {Scene} scene */
function measure(board, scene) {
  for (const { id, role, cards } of scene.zones) {
    const element = board.zones.get(id)?.element;
    if (role === "spells")
      setVariables(board.layout, { waiting: cards.length });
    if (role === "creatures" && element)
      setVariables(element, { tucked: cards.filter(({ on }) => on).length });
  }
}

/** @type {MakeSkin} */
export default function battlefield(table) {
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
  return {
    passes: true,
    cardWidth: [44, 118],
    sounds: SOUNDS,
    arrange: (parts) => arrange(parts, track),
    decorate: print,
    drawn(scene) {
      measure(table.board, scene);
      for (const { stage, element } of steps)
        assign(element, { "data-now": stage === scene.stage });
    },
    pause: ({ kind }) => PAUSES[kind],
    effect: (event) => effect(table.board, event),
  };
}
