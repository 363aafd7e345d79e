// Gives each event its moment, and sounds the alarm when a high card reaches the gate.
/** @import { MakeEffects } from "../../assets/effects-api.js" */
/** @import { Table } from "../../assets/skin-api.js" */
/** @import { Ghost, Place } from "./ghosts.js" */
import {
  anchorOf,
  burst,
  buzz,
  flash,
  shake,
  spotlight,
  wait,
} from "../../assets/effects-api.js";
import {
  animate,
  h,
  loadStyles,
  motion,
  play,
  t,
} from "../../assets/skin-api.js";
import { dropFlights, placesOn, raise } from "./ghosts.js";
import { bury, capture, cry, sacrifice, yieldTo } from "./moments.js";

/** Each plays its sounds in time with what is seen, or only this one if nothing moves. @type {Record<string, string>} */
const STAGED = {
  capture: "capture",
  sacrifice: "burn",
  bury: "crumble",
  yield: "fall",
};
const ALARM = "#d0281aa0";
/** For the row to close up. */
const GLIDE = 260;

/** @param {Table} table @param {string} selector */
const part = (table, selector) => table.board.layout.querySelector(selector);

/** @param {Table} table */
const gateOf = (table) =>
  part(table, ".gate")?.getBoundingClientRect() ?? new DOMRect();

/** @param {Table} table @param {string} mark */
const enemyMarked = (table, mark) =>
  table.board.scene?.zones
    .find(({ role }) => role === "row")
    ?.cards.find(({ marks }) => marks?.includes(mark))?.id;

/** @param {Table} table */
const enemiesLeft = (table) => table.board.scene?.players[0]?.standing;

/** It rears up, and falls on the gate. @param {Table} table @param {string} id @param {string} words */
async function batter(table, id, words) {
  const [body, rect] = [table.board.pieces.get(id)?.body, anchorOf(table, id)];
  if (!body || !rect) return;
  const blow = [
    { transform: "none", easing: "ease-out" },
    {
      transform: "translate(-16%, -8%) rotate(-9deg) scale(1.22)",
      offset: 0.45,
      easing: "cubic-bezier(.7,0,1,.6)",
    },
    {
      transform: "translate(10%, 0) rotate(5deg) scale(.95)",
      offset: 0.62,
      easing: "ease-out",
    },
    { transform: "none" },
  ];
  await wait(table, GLIDE);
  play("drum");
  animate(body, blow, 560, { easing: "linear" });
  await wait(table, 350);
  play("thud");
  buzz("heavy");
  flash(table, ALARM);
  shake(part(table, ".gate"), 1.2);
  burst(
    table,
    new DOMRect(rect.right - rect.width / 2, rect.y, rect.width, rect.height),
    { kind: "dust" },
  );
  cry(table, words, "harm");
  await wait(table, 300);
}

/** @param {Table} table @param {string} words @param {boolean} isWon */
function finale(table, words, isWon) {
  const gate = h("div", { class: "gatehouse", "data-fallen": !isWon });
  play(isWon ? "fanfare" : "crumble");
  buzz(isWon ? "win" : "heavy");
  if (!isWon) shake(table.board.layout, 2);
  return spotlight(table, [gate, words], {
    ms: isWon ? 1900 : 1500,
    rays: isWon,
  });
}

/** @param {Table} table @param {string} kind @param {Ghost[]} ghosts @param {() => void} onBlow */
function see(table, kind, ghosts, onBlow) {
  const enemy = ghosts.find(({ role }) => role === "row");
  const own = ghosts.filter((ghost) => ghost !== enemy);
  if (kind === "sacrifice") return sacrifice(table, own);
  if (kind === "yield") return yieldTo(ghosts, gateOf(table));
  if (!enemy) return;
  if (kind === "bury") return bury(table, enemy);
  return capture(
    table,
    enemy,
    own,
    enemy.isHigh || enemiesLeft(table) === 1,
    onBlow,
  );
}

/** @type {MakeEffects} */
export default (table) => {
  loadStyles("/games/card-capture/effects.css");
  /** @type {Promise<void> | undefined} */
  let staging;
  /** The high card that was last seen at the gate, and how many enemies there were. */
  let [besieger, enemies] = [enemyMarked(table, "danger"), enemiesLeft(table)];
  table.on("menu", () => {
    [besieger, enemies] = [enemyMarked(table, "danger"), enemiesLeft(table)];
  });

  /** @param {string} kind @param {Map<string, Place>} gone @param {(value?: unknown) => void} onBlow */
  async function stage(kind, gone, onBlow) {
    const ghosts = raise(table, [...gone.values()]);
    table.mark("gone", [...gone.keys()]);
    await see(table, kind, ghosts, onBlow);
    for (const { element } of ghosts) element.remove();
    table.mark("gone", []);
    onBlow();
  }

  function warn() {
    const [danger, front] = ["danger", "front"].map((mark) =>
      enemyMarked(table, mark),
    );
    // The opening row's high cards are sent back.
    if (!front || table.view?.decisions === 0) return;
    const isLast = enemiesLeft(table) === 1 && enemies !== 1;
    const isNew = danger && danger !== besieger;
    [besieger, enemies] = [danger, enemiesLeft(table)];
    if (isLast) return batter(table, front, t("capture-table-moment.last"));
    if (isNew) return batter(table, front, t("capture-table-moment.gate"));
  }

  return {
    sounds: {
      capture: "",
      sacrifice: "",
      bury: "",
      yield: "",
      reshuffle: "whoosh",
    },
    pause: ({ kind }) => (kind in STAGED && motion() ? GLIDE : undefined),

    lead({ kind }, next) {
      if (!STAGED[kind] || !motion()) return undefined;
      const gone = placesOn(table);
      for (const { cards } of next.zones)
        for (const { id } of cards) gone.delete(id);
      return new Promise((onBlow) => {
        staging = stage(kind, gone, onBlow);
      });
    },

    effect({ kind }) {
      if (kind === "win")
        return finale(table, t("capture-table-moment.won"), true);
      if (kind === "lose")
        return finale(table, t("capture-table-moment.lost"), false);
      const sound = STAGED[kind];
      if (!sound) return warn();
      if (!motion()) return play(sound);
      dropFlights(table);
      return staging?.then(warn);
    },
  };
};
