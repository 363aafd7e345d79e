// Commander's moments: the duel in the centre, and the taking of a Commander.
/** @import { Event as GameEvent } from "/protocol" */
/** @import { MakeEffects } from "../../assets/effects-api.js" */
/** @import { Table } from "../../assets/skin-api.js" */
import {
  burst,
  buzz,
  flash,
  spotlight,
  wait,
} from "../../assets/effects-api.js";
import { animate, h, loadStyles, play, t } from "../../assets/skin-api.js";
import { Duel } from "./duel.js";
import { isFatal } from "./words.js";

/** A duel's pause counts only where it is not held, as in a replay. @type {Record<string, number>} */
const PAUSES = { reveal: 2300, tie: 2300, capture: 800, fall: 0 };
const ATTACK_PAUSE = { own: 150, theirs: 650 };

/** The beaten side's standard sinks, and its crown is knocked off. @param {Table} table @param {GameEvent} event @param {(value?: unknown) => void} onBlow */
async function takeCommander(table, { seat }, onBlow) {
  const isOwn = seat === table.board.viewer.seat;
  const crown = h("div", { class: "lost-crown" });
  const standard = h("div", { class: "lost-standard" });
  const shown = spotlight(
    table,
    [
      h("div", { class: "spoils", "data-seat": seat }, standard, crown),
      t("commander-table-captured"),
    ],
    { ms: 2200, rays: !isOwn },
  );
  /** @type {KeyframeAnimationOptions} */
  const struck = { delay: 480, fill: "both" };
  const tumbling = [
    { transform: "none", easing: "ease-out" },
    { transform: "translate(22%, -42%) rotate(24deg)", easing: "ease-in" },
    { transform: "translate(44%, 92%) rotate(32deg)", easing: "ease-out" },
    { transform: "translate(50%, 76%) rotate(12deg)", easing: "ease-in" },
    { transform: "translate(54%, 92%) rotate(20deg)" },
  ];
  animate(crown, tumbling, 900, { ...struck, easing: "linear" });
  const sinking = ["none", "translate(-16%, 6%) rotate(-15deg)"];
  animate(standard, { transform: sinking }, 700, struck);
  play("drum");
  await wait(table, 480);
  onBlow();
  play(isOwn ? "crumble" : "fanfare");
  buzz(isOwn ? "heavy" : "win");
  if (isOwn) flash(table, "#c4170e");
  burst(table, null, { kind: "sparks", size: 1.3 });
  await shown;
}

/** @type {MakeEffects} */
export default (table) => {
  const { board } = table;
  let isStyled = false;
  loadStyles("/games/capture-the-commander/effects.css").then(
    () => (isStyled = true),
  );
  /** @type {Duel | undefined} */
  let duel;
  /** @type {Promise<void> | undefined} */
  let leaving;
  /** @type {Promise<void> | undefined} */
  let taking;

  function endDuel() {
    leaving = duel?.element.isConnected ? duel.leave() : undefined;
    duel = undefined;
  }

  table.on("settled", endDuel);
  table.on("event", (event) => {
    // A Commander's duel stands until its fall takes the stage.
    if (isFatal(table, event)) return;
    endDuel();
    const places = (event.focus ?? [])
      .flatMap((id) => board.pieces.get(id) ?? [])
      .filter(({ piece }) => piece.marks?.includes("shown"));
    if (isStyled && event.weight === "held" && places.length === 2)
      duel = new Duel(table, event, places);
  });

  return {
    sounds: {
      attack: "lunge",
      reveal: "",
      tie: "",
      pick: "tick",
      count: "hit",
      capture: "thud",
      fall: "",
    },

    pause(event) {
      const { kind, seat } = event;
      if (isFatal(table, event)) return 0;
      if (kind !== "attack") return PAUSES[kind];
      return ATTACK_PAUSE[seat === board.viewer.seat ? "own" : "theirs"];
    },

    lead(event) {
      if (event.kind !== "fall") return undefined;
      endDuel();
      return new Promise((onBlow) => {
        taking = takeCommander(table, event, onBlow);
      });
    },

    async effect(event) {
      if (isFatal(table, event)) return;
      const { kind, seat } = event;
      const count = board.locate(`seat-${seat}`)?.querySelector("b");
      if (kind === "capture" && count)
        animate(count, { scale: [1, 1.5, 1] }, 520, { easing: "ease-out" });
      if (kind === "fall") await taking;
      await Promise.all([leaving, duel?.enter()]);
    },
  };
};
