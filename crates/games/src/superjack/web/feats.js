// The events that take the whole stage.
/** @import { Event as GameEvent, Piece, Scene } from "/protocol" */
/** @import { Table } from "../../assets/skin-api.js" */
/** @import { Aftermath } from "./aftermath.js" */
import {
  anchorOf,
  burst,
  buzz,
  during,
  projectile,
  shake,
  spotlight,
  wait,
} from "../../assets/effects-api.js";
import {
  animate,
  badgeOf,
  cardFace,
  fade,
  h,
  numeral,
  play,
  t,
} from "../../assets/skin-api.js";
import { hideFlights } from "./blows.js";

const LINEAR = { easing: "linear" };

/** @param {string | null | undefined} face @param {string} [kind] */
const card = (face, kind = "") =>
  h("div", { class: `feat-card ${kind}` }, face && cardFace(face));

/** Unseen until `delay` is over, and then stamped down. @param {Element} element @param {number} delay */
function stamp(element, delay) {
  fade(element, { opacity: [0, 1] }, 90, { delay });
  animate(element, { transform: ["scale(2.2)", "none"] }, 240, { delay });
}

/** @param {Table} table @param {Aftermath} past @param {GameEvent["seat"]} seat the one who gains by it */
function gloat(table, past, seat) {
  if (seat) table.react(seat, "pleased");
  for (const rival of past.rivalsOf(seat)) table.react(rival, "worried");
}

/** @param {Table} table */
export function yourTurn(table) {
  const words = h("b", {}, t("superjack-feat-your-turn"));
  const band = h("div", { class: "turn-band" }, words);
  const sweep = ["translateX(-60px)", "none", "none", "translateX(40px)"];
  const offset = [0, 0.2, 0.75, 1];
  during(table, band, () => [
    fade(band, { opacity: [0, 1, 1, 0], offset }, 820),
    animate(words, { transform: sweep, offset }, 820, LINEAR),
  ]);
}

/** The cards of a Superjack that this move makes, with the bottom one last. @param {Scene} next @param {GameEvent} event */
export function superjackIn(next, { focus = [] }) {
  const pieces = next.zones.flatMap(({ cards }) => cards);
  const bottom = pieces.find(
    ({ id, marks }) => focus.includes(id) && marks?.includes("superjack"),
  );
  return (
    bottom &&
    pieces
      .filter(({ on, marks }) => on === bottom.id && marks?.includes("stacked"))
      .concat(bottom)
  );
}

/** The four Jacks fan out, and slam together into one. @param {Table} table @param {Aftermath} past @param {GameEvent} event @param {Piece[]} stack @param {(value?: unknown) => void} fused */
export async function superjack(table, past, { seat }, stack, fused) {
  const [FUSED, SHOWN] = [760, 2100];
  const bottom = stack.at(-1);
  if (!bottom) return fused();
  const jacks = stack.map(({ face }) => card(face));
  const aura = h("i", { class: "feat-aura" });
  const size = h(
    "b",
    { class: "feat-size" },
    badgeOf(bottom, "strength")?.text,
  );
  const title = h("b", { class: "feat-title" }, t("superjack-label-superjack"));
  const pile = h("div", { class: "feat" }, aura, jacks, size);
  const shown = spotlight(table, [pile, title], { ms: SHOWN, rays: true });
  jacks.forEach((jack, index) => {
    const side = index - 1.5;
    /** @param {number} far */
    const fanned = (far) =>
      `translate(${side * 42 * far}%,${side * side * 5 - 4}%) rotate(${side * 11 * far}deg) scale(.8)`;
    const frames = [
      { transform: fanned(0.2), easing: "ease-out" },
      { transform: fanned(1), offset: 0.4 },
      { transform: fanned(1.12), offset: 0.8, easing: "ease-in" },
      { transform: "none" },
    ];
    animate(jack, frames, FUSED, LINEAR);
  });
  for (const late of [aura, size, title]) stamp(late, FUSED);
  play("drum");
  await wait(table, FUSED);
  fused();
  play("fanfare");
  buzz("heavy");
  shake(pile, 2.5);
  burst(table, pile, { kind: "arcane", size: 2 });
  gloat(table, past, seat);
  await shown;
  burst(table, anchorOf(table, bottom.id), { kind: "arcane", size: 1.3 });
}

/** The orb of a player with no health left is split in two. @param {Table} table @param {GameEvent} event */
export async function killingBlow(table, { seat }) {
  const [SPLIT, SHOWN] = [380, 1600];
  const isOwn = seat === table.board.viewer.seat;
  const halves = ["upper", "lower"].map((half) =>
    h("b", { class: `feat-orb ${half}` }, numeral(0)),
  );
  const title = h(
    "b",
    { class: "feat-title" },
    t("superjack-feat-knocked-out"),
  );
  const orb = h("div", { class: "feat" }, halves);
  const shown = spotlight(table, [orb, title], { ms: SHOWN, rays: !isOwn });
  for (const half of halves)
    animate(half, [{ translate: "0 0", rotate: "0deg", offset: 0 }], 500, {
      delay: SPLIT,
    });
  fade(title, { opacity: [0, 1] }, 160, { delay: SPLIT });
  await wait(table, SPLIT);
  play("crumble");
  buzz("heavy");
  burst(table, orb, { kind: "shards", size: 1.3 });
  await shown;
}

/** One Ace cuts the other in two. @param {Table} table @param {Aftermath} past @param {GameEvent} event */
export async function countered(table, past, { seat, focus: [id = ""] = [] }) {
  const [CUT, SHOWN] = [380, 1400];
  const face = past.placeOf(id)?.piece.face;
  const [upper, lower] = [card(face, "upper"), card(face, "lower")];
  const blade = card(past.spell?.face, "blade");
  const title = h("b", { class: "feat-title" }, t("superjack-feat-countered"));
  const pile = h("div", { class: "feat" }, upper, lower, blade);
  hideFlights(table);
  const shown = spotlight(table, [pile, title], { ms: SHOWN });
  const swing = ["translate(-190%,40%) rotate(-50deg) scale(.8)", "none"];
  animate(blade, { transform: swing }, 320, { delay: CUT - 90 });
  for (const half of [upper, lower])
    animate(half, [{ translate: "0 0", rotate: "0deg", offset: 0 }], 500, {
      delay: CUT,
    });
  stamp(title, CUT);
  await wait(table, CUT);
  play("counter");
  buzz("hit");
  burst(table, pile, { kind: "sparks", size: 1.5 });
  gloat(table, past, seat);
  await shown;
}

/** The creature is held up, and then carried across the front. @param {Table} table @param {Aftermath} past @param {GameEvent} event */
export async function steal(table, past, { seat, focus: [id = ""] = [] }) {
  const [HELD, CARRIED] = [900, 480];
  const view = table.board.pieces.get(id);
  const [from, to] = [past.rectOf(id), anchorOf(table, id)];
  if (!view?.piece.face || !from || !to) return;
  const prize = card(view.piece.face, "prize");
  const title = h("b", { class: "feat-title" }, t("superjack-feat-stolen"));
  const pile = h("div", { class: "feat" }, prize);
  const tug = to.y > from.y ? 1 : -1;
  const tugged = [-12, 0, -4, 9].map(
    (by) => `translateY(${by * tug}%) rotate(${by * 0.8}deg)`,
  );
  gloat(table, past, seat);
  fade(view.slot, { opacity: [0, 0] }, HELD - 150 + CARRIED);
  spotlight(table, [pile, title], { ms: HELD });
  animate(prize, { transform: tugged }, HELD, { easing: "ease-in-out" });
  stamp(title, 120);
  await wait(table, HELD - 150);
  const options = /** @type {const} */ ({
    ms: CARRIED,
    arc: 0.5,
    trail: "gold",
  });
  await projectile(table, cardFace(view.piece.face), from, to, options);
  play("thud");
  buzz("hit");
  burst(table, to, { kind: "arcane" });
}
