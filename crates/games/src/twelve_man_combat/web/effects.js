// Twelve Man Combat's moments: the card that strikes a man down, and the meeting of twins.
/** @import { Event as GameEvent } from "/protocol" */
/** @import { MakeEffects } from "../../assets/effects-api.js" */
/** @import { PieceView, Table } from "../../assets/skin-api.js" */
import {
  burst,
  buzz,
  flash,
  projectile,
  shake,
  spotlight,
  wait,
} from "../../assets/effects-api.js";
import {
  animate,
  cardFace,
  h,
  loadStyles,
  play,
  setVariables,
  t,
} from "../../assets/skin-api.js";
import { man as figure } from "./man.js";

/** In milliseconds. */
const [FLIGHT, TOPPLE, MEETING] = [380, 720, 420];
/** The share of a topple after which he is on the ground. */
const GROUNDED = 0.72;
/** @type {Record<string, number>} */
const PAUSES = { kill: 0, fall: 920 };
const LINEAR = { easing: "linear" };

/** He reels, and comes down as his styles lay him. @param {HTMLElement} body @param {number} facing */
function topple(body, facing) {
  const lying = getComputedStyle(body).transform;
  /** @param {number} x @param {number} y @param {number} scale @param {number} tilt */
  const pose = (x, y, scale, tilt) =>
    `translate(${x * facing}%, ${y}%) scale(${scale}) rotate(${tilt * facing}deg)`;
  const frames = [
    { transform: "none", easing: "ease-out" },
    { transform: pose(4, -6, 1.28, -14), offset: 0.16, easing: "ease-in-out" },
    {
      transform: pose(12, -2, 1.22, -4),
      offset: 0.36,
      easing: "cubic-bezier(.6,0,1,.7)",
    },
    { transform: lying, offset: GROUNDED, easing: "ease-out" },
    { transform: `translateY(-8%) ${lying}`, offset: 0.85, easing: "ease-in" },
    { transform: lying },
  ];
  return animate(body, frames, TOPPLE, LINEAR);
}

/** The other side's card flies at him. @param {Table} table @param {GameEvent} event */
function hurl(table, { seat, focus: [id = ""] = [] }) {
  const pile = table.board.zones.get(`combat-${3 - Number(seat)}`);
  const face = pile?.zone.cards[0]?.face;
  const man = table.board.pieces.get(id)?.element;
  if (!face || !man) return undefined;
  const blow = h("div", { class: "blow" }, cardFace(face));
  play("lunge");
  return projectile(table, blow, pile.cards, man, {
    ms: FLIGHT,
    trail: "sparks",
  });
}

/** An army's last man falls large, with the field dimmed. @param {Table} table @param {PieceView} man @param {boolean} isOwn */
async function showLastMan(table, { piece, body }, isOwn) {
  const livery = getComputedStyle(body).getPropertyValue("--livery");
  const large = h("div", { class: "last-man" }, figure(piece.face ?? ""));
  const shown = spotlight(
    table,
    [setVariables(large, { livery }), t("twelve-table-last-man")],
    { ms: 1900, rays: !isOwn },
  );
  buzz("heavy");
  burst(table, large, { kind: "slash", size: 1.2 });
  animate(large, [{ transform: "none", offset: 0 }], TOPPLE, {
    delay: 300,
    easing: "cubic-bezier(.7,-.4,.9,.6)",
  });
  await wait(table, 300 + TOPPLE);
  play(isOwn ? "thud" : "fanfare");
  burst(table, large, { kind: "dust" });
  await shown;
}

/** @param {Table} table @param {GameEvent} event */
async function strikeDown(table, { seat, focus: [id = ""] = [] }) {
  const { board } = table;
  const man = board.pieces.get(id);
  if (!man || !seat) return;
  const isOwn = seat === board.viewer.seat;
  if (board.scene?.players[seat - 1]?.standing === 0)
    return showLastMan(table, man, isOwn);
  const count = board.locate(`seat-${seat}`)?.querySelector("b");
  const army = man.slot.parentElement;
  const reason = man.slot
    .closest(".near, .far")
    ?.querySelector(".falls > :last-child");
  const where = man.element.getBoundingClientRect();
  const ground = man.body.getBoundingClientRect();
  const facing = getComputedStyle(man.body).getPropertyValue("--facing");
  man.slot.classList.add("struck");
  const fallen = topple(man.body, Number(facing || 1));
  const dropped = [
    { opacity: 1, transform: "none", easing: "ease-out" },
    { opacity: 1, transform: "translate(60%, -170%) rotate(160deg)" },
    { opacity: 0, transform: "translate(110%, -110%) rotate(300deg)" },
  ];
  animate(man.art, dropped, TOPPLE * GROUNDED, LINEAR);
  if (reason) animate(reason, { opacity: [0, 1] }, 200, LINEAR);
  if (count) animate(count, { scale: [1, 1.5, 1] }, 440, LINEAR);
  buzz(isOwn ? "heavy" : "hit");
  burst(table, where, { kind: "slash", size: 0.8 });
  shake(army, 0.6);
  if (isOwn) flash(table, "#b3170e");
  await wait(table, TOPPLE * GROUNDED);
  play("thud");
  burst(table, ground, { kind: "dust", size: 0.55 });
  await fallen;
  man.slot.classList.remove("struck");
}

/** The two cards that are the same rush together, large. @param {Table} table @param {GameEvent} event */
async function showTwins(table, { seat, focus: [id = ""] = [] }) {
  const face = table.board.pieces.get(id)?.piece.face;
  if (!face || !seat) return;
  const twins = [-1, 1].map(() => h("div", {}, cardFace(face)));
  const words = h("span", {}, t("twelve-table-twins"));
  await wait(table, 240);
  const shown = spotlight(table, [h("div", { class: "twins" }, twins), words], {
    ms: 1250,
    rays: seat === table.board.viewer.seat,
  });
  twins.forEach((twin, index) => {
    const side = index ? 1 : -1;
    const apart = `translateX(${side * 38}%) rotate(${side * 14}deg)`;
    const frames = [
      { transform: apart, easing: "cubic-bezier(.7,-.5,.9,.5)" },
      {
        transform: `translateX(${side * -12}%) rotate(${side * -6}deg)`,
        offset: 0.6,
        easing: "ease-out",
      },
      { transform: "none" },
    ];
    animate(twin, frames, MEETING / 0.6, LINEAR);
  });
  animate(words, { opacity: [0, 1], scale: [1.4, 1] }, 200, { delay: MEETING });
  await wait(table, MEETING);
  play("clash");
  buzz("hit");
  table.react(3 - seat, "worried");
  burst(table, twins[0]?.parentElement, { size: 1.3 });
  await shown;
}

/** @type {MakeEffects} */
export default (table) => {
  loadStyles("/games/twelve-man-combat/effects.css");
  return {
    sounds: {
      kill: "drum",
      fall: "hit",
      ace: "star",
      regroup: "whoosh",
      mix: "whoosh",
      recycle: "whoosh",
    },

    pause: ({ kind }) => PAUSES[kind],

    lead: (event) => (event.kind === "fall" ? hurl(table, event) : undefined),

    effect(event) {
      if (event.kind === "kill") return showTwins(table, event);
      if (event.kind === "fall") return strikeDown(table, event);
      if (event.kind === "ace") {
        const ace = table.board.pieces.get(event.focus?.[0] ?? "")?.slot;
        table.react(event.seat ?? 0, "pleased");
        wait(table, 240).then(() => burst(table, ace, { size: 0.7 }));
      }
      return undefined;
    },
  };
};
