// What the table does as each event is told. blows.js has the fighting, and feats.js the rare events.
/** @import { Event as GameEvent } from "/protocol" */
/** @import { MakeEffects } from "../../assets/effects-api.js" */
import {
  anchorOf,
  burst,
  buzz,
  floatText,
  wait,
} from "../../assets/effects-api.js";
import { animate, loadStyles, play, t } from "../../assets/skin-api.js";
import { Aftermath } from "./aftermath.js";
import { blow, fall, isFireball } from "./blows.js";
import { countered, steal, superjack, yourTurn } from "./feats.js";

/** An empty name leaves the sound to the effect, which plays it in time. */
const SOUNDS = {
  turn: "",
  gem: "",
  summon: "whoosh",
  charge: "lunge",
  fireball: "fire",
  "instant-fireball": "",
  ace: "whoosh",
  destroy: "whoosh",
  counter: "whoosh",
  mine: "gem",
  equip: "gem",
  attack: "drum",
  block: "thud",
  wound: "",
  hit: "",
  fall: "crumble",
  shatter: "crumble",
  countered: "",
  heal: "heal",
  revive: "heal",
  steal: "steal",
  royal: "clash",
  superjack: "drum",
  out: "fall",
};
/** What can be seen needs less time than its sentence takes to read. @type {Record<string, number>} */
const PAUSES = {
  summon: 600,
  charge: 700,
  mine: 550,
  equip: 600,
  fireball: 600,
  attack: 550,
  block: 600,
  unblocked: 150,
  wound: 450,
  hit: 650,
  fall: 620,
  "instant-fireball": 200,
};
/** These are never the player's own doing, whoever's seat they name. */
const SUFFERED = ["wound", "hit", "fall"];
const OWN_MOVE = 380;
const BURNING = 850;
/** How long a card takes to glide to its place. */
const LANDING = 230;

/** @type {MakeEffects} */
export default function effects(table) {
  loadStyles("/games/superjack/effects.css");
  const past = new Aftermath(table);
  /** @param {string} id */
  const at = (id) => anchorOf(table, id);

  /** @param {string} id @param {"gold" | "dust" | "sparks"} kind @param {number} size @param {string} [sound] */
  async function land(id, kind, size, sound) {
    await wait(table, LANDING);
    if (sound) play(sound);
    burst(table, at(id), { kind, size });
  }

  /** @param {string} id */
  function swell(id) {
    const body = table.board.pieces.get(id)?.body;
    if (body)
      animate(body, { transform: ["none", "scale(1.16)", "none"] }, 380);
  }

  /** @param {GameEvent} event */
  function show(event) {
    const { kind, seat, amount, focus = [] } = event;
    const [id = ""] = focus;
    const rivals = past.rivalsOf(seat);
    switch (kind) {
      case "turn":
        if (seat === table.board.viewer.seat) yourTurn(table);
        return;
      case "gem":
        return void land(id, "gold", 0.55, "gem");
      case "summon":
        return void land(id, "dust", 1.1, "thud");
      case "charge":
        floatText(table, at(id), t("superjack-label-charged"));
        return void land(id, "gold", 1.1);
      case "stack":
      case "equip":
      case "revive":
        rivals.forEach((rival) => table.react(rival, "worried"));
        swell(id);
        return void land(id, "gold", 1);
      case "mine":
      case "sacrifice":
        return void burst(table, past.rectOf(id), { size: 0.7 });
      case "fireball":
        return void burst(table, at(id), { kind: "fire", size: 0.7 });
      case "attack":
        rivals.forEach((rival) => table.react(rival, "worried"));
        return focus.forEach(swell);
      case "block":
        return focus.slice(0, -1).forEach(swell);
      case "heal":
      case "later":
        if (!amount) return;
        burst(table, past.orbOf(id), { kind: "gold", size: 0.8 });
        floatText(table, past.orbOf(id), `+${amount}`, { tone: "gain" });
        return;
      case "wound":
      case "hit":
        return blow(table, past, event);
      case "royal":
        buzz("hit");
        return void burst(table, at(id), { size: 1.4 });
      case "fall":
      case "shatter":
        if (seat) table.react(seat, "hurt");
        return fall(table, past, id);
      case "countered":
        return countered(table, past, event);
      case "steal":
        return steal(table, past, event);
      case "superjack":
        return superjack(table, past, event);
    }
  }

  return {
    sounds: SOUNDS,
    pause({ kind, seat }) {
      const pause = PAUSES[kind];
      if (kind === "wound" && isFireball(past)) return BURNING;
      const isOwn =
        seat === table.board.viewer.seat && !SUFFERED.includes(kind);
      return pause && isOwn ? Math.min(pause, OWN_MOVE) : pause;
    },
    effect(event) {
      const shown = show(event);
      past.note();
      return shown;
    },
  };
}
