// What the table does as each event is told. blows.js has the fighting, and feats.js the rare events.
/** @import { Event as GameEvent, Scene } from "/protocol" */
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
import {
  fall,
  hideFlights,
  isFireball,
  knockOut,
  strike,
  suffer,
} from "./blows.js";
import {
  countered,
  killingBlow,
  steal,
  superjack,
  superjackIn,
  yourTurn,
} from "./feats.js";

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
  fall: "",
  shatter: "",
  countered: "",
  heal: "heal",
  revive: "heal",
  steal: "steal",
  royal: "clash",
  superjack: "",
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
  hit: 550,
  fall: 320,
  "instant-fireball": 200,
  superjack: 900,
};
/** These are never the player's own doing, whoever's seat they name. */
const SUFFERED = ["wound", "hit", "fall"];
const OWN_MOVE = 380;
const BURNING = 600;
/** How long a card takes to glide to its place. */
const LANDING = 230;

/** @type {MakeEffects} */
export default function effects(table) {
  loadStyles("/games/superjack/effects.css");
  const past = new Aftermath(table);
  /** It begins as the fourth Jack is stacked. @type {Promise<void> | undefined} */
  let fusion;
  /** @param {string} id */
  const at = (id) => anchorOf(table, id);

  /** @param {string} id @param {"arcane" | "dust"} kind @param {number} size @param {string} [sound] */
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
        return void land(id, "arcane", 0.55, "gem");
      case "summon":
        return void land(id, "dust", 0.8, "thud");
      case "charge":
        floatText(table, at(id), t("superjack-label-charged"));
        return void land(id, "arcane", 1.1);
      case "stack":
      case "equip":
      case "revive":
        rivals.forEach((rival) => table.react(rival, "worried"));
        swell(id);
        return void land(id, "arcane", 1);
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
        burst(table, past.orbOf(id), { kind: "arcane", size: 0.8 });
        floatText(table, past.orbOf(id), `+${amount}`, { tone: "gain" });
        return;
      case "wound":
      case "hit":
        return suffer(table, past, event);
      case "out":
        return (table.board.scene?.players[Number(seat) - 1]?.standing ?? 1) > 0
          ? knockOut(table, past, id)
          : killingBlow(table, event);
      case "royal":
        buzz("hit");
        return void burst(table, at(id), { size: 1.4 });
      case "fall":
      case "shatter":
        if (seat) table.react(seat, "hurt");
        return hideFlights(table);
      case "countered":
        return countered(table, past, event);
      case "steal":
        return steal(table, past, event);
      case "superjack":
        return fusion;
    }
  }

  /** @param {GameEvent} event @param {Scene} next */
  function lead(event, next) {
    const { kind, focus: [id = ""] = [] } = event;
    past.turnTo(event);
    if (kind === "wound" || kind === "hit")
      return strike(table, past, event, next);
    if (kind === "fall" || kind === "shatter") return fall(table, past, id);
    const made = kind === "stack" && superjackIn(next, event);
    if (!made) return;
    return new Promise((fused) => {
      fusion = superjack(table, past, event, made, fused);
    });
  }

  return {
    sounds: SOUNDS,
    lead,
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
