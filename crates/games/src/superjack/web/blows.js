// Damage and death: a Fireball's flight, a charge, the number that flies, and a card in pieces.
/** @import { Event as GameEvent, Scene } from "/protocol" */
/** @import { Table } from "../../assets/skin-api.js" */
/** @import { Aftermath } from "./aftermath.js" */
import {
  anchorOf,
  burst,
  buzz,
  during,
  flash,
  floatText,
  lunge,
  pin,
  placeOf,
  projectile,
  shake,
  wait,
} from "../../assets/effects-api.js";
import {
  animate,
  badgeOf,
  cardFace,
  fade,
  h,
  play,
  setVariables,
} from "../../assets/skin-api.js";
import { jewel } from "./labels.js";

const FLIGHT = 460;
const LUNGE = 560;
const CRUMBLING = 620;
const STAGGER = 60;
/** However many attack, the last is no later than this many steps. */
const MAX_STAGGERED = 3;
/** Damage from which the whole table shakes. */
const HEAVY = 4;

/** Whether the blow being told is a Fireball's. @param {Aftermath} past */
export const isFireball = ({ previous, spell }) =>
  previous?.kind === "instant-fireball" ||
  (spell && badgeOf(spell, "spell")?.value === "fireball");

/** @param {Table} table @param {Aftermath} past @param {Element | DOMRect | null | undefined} target */
async function throwFire(table, past, target) {
  const thrower = `seat-${past.previous?.seat}`;
  const from = past.rectOf(past.spell?.id ?? "") ?? anchorOf(table, thrower);
  const spent = table.board.pieces.get(past.spell?.id ?? "")?.element;
  if (spent) animate(spent, { opacity: [1, 0, 0, 0] }, FLIGHT + 40);
  play("fire");
  // It follows the arrow that has shown its aim.
  await projectile(table, "fire", from, target, {
    ms: FLIGHT,
    arc: 0.06,
    side: -1,
  });
  play("burn");
  burst(table, target, { kind: "fire", size: 1.15 });
}

/** Each attacker with a link of this kind strikes what is at its other end. @param {Table} table @param {Scene} scene @param {"attacks" | "blocks"} kind @param {Element | null | undefined} orb */
async function charge(table, scene, kind, orb) {
  const { board } = table;
  const links = scene.links.filter((link) => link.kind === kind);
  if (!links.length) return;
  fade(board.arrows, { opacity: [0, 0] }, 3 * LUNGE);
  const strikes = new Map(
    links.map(({ from, to }) =>
      kind === "blocks"
        ? [to, anchorOf(table, from)]
        : [from, orb?.getBoundingClientRect()],
    ),
  );
  play("lunge");
  await Promise.race(
    [...strikes].map(async ([id, target], index) => {
      if (index) await wait(table, Math.min(index, MAX_STAGGERED) * STAGGER);
      await lunge(board.locate(id), target, { ms: LUNGE });
      burst(table, target, { kind: "sparks", size: 1.1 });
    }),
  );
  play(kind === "blocks" ? "clash" : "hit");
}

/** What deals the damage, up to the moment that it lands. @param {Table} table @param {Aftermath} past @param {GameEvent} event @param {Scene} next */
export function strike(
  table,
  past,
  { kind, seat, focus: [id = ""] = [] },
  next,
) {
  const orb = past.orbOf(id);
  if (seat && kind === "hit") table.react(seat, "worried");
  if (isFireball(past))
    return throwFire(table, past, orb ?? anchorOf(table, id));
  if (kind === "hit") return charge(table, next, "attacks", orb);
  return isRepeat(past) ? play("thud") : charge(table, next, "blocks", orb);
}

/** The damage, once it has landed. @param {Table} table @param {Aftermath} past @param {GameEvent} event */
export function suffer(table, past, { kind, seat, amount, focus = [] }) {
  const { board } = table;
  const [[id = ""], isHit] = [focus, kind === "hit"];
  const [subject, orb] = [board.locate(id), past.orbOf(id)];
  const health = orb?.querySelector("b");
  const isOwn = seat === board.viewer.seat;
  const isHeavy = isHit && (amount ?? 0) >= HEAVY;
  if (isFireball(past)) hideFlights(table);
  const where = orb ? beside(table, orb, isOwn) : anchorOf(table, id);
  const size = Math.min(0.6 + 0.16 * (amount ?? 0), 1.2);
  floatText(table, where, `−${amount}`, { tone: "harm", size });
  shake(orb ? subject : board.pieces.get(id)?.body, isHeavy ? 2.4 : 1.3);
  if (isHeavy) shake(board.layout, 1);
  buzz(isOwn && isHit ? (isHeavy ? "heavy" : "hit") : "tap");
  if (!health) return;
  animate(health, { transform: ["scale(1.6)", "none"] }, 420);
  if (seat) table.react(seat, "hurt");
  if (isOwn) flash(table, "#e01a2b");
}

/** A player's orb cracks, and the word is stamped on it. @param {Table} table @param {Aftermath} past @param {string} id */
export function knockOut(table, past, id) {
  const orb = past.orbOf(id);
  const word = orb?.querySelector("b");
  if (!word) return;
  burst(table, orb, { kind: "shards", size: 1.1 });
  buzz("heavy");
  shake(table.board.layout, 1.6);
  animate(word, { opacity: [0, 1], transform: ["scale(2.6)", "none"] }, 260, {
    delay: 260,
  });
}

/** A fight's wounds are told one by one, but its blows are struck together. @param {Aftermath} past */
const isRepeat = ({ previous }) => previous?.kind === "wound";

/** So that the number does not hide the health that it comes off. @param {Table} table @param {Element} orb @param {boolean} isOwn */
function beside({ board }, orb, isOwn) {
  const { x, y, width, height } = orb.getBoundingClientRect();
  // At the top of a small board it has no room to rise, except from below.
  if (board.size === "small" && !isOwn && board.scene?.players.length === 2)
    return new DOMRect(x, y + height + 14, width, height);
  return new DOMRect(x + width * 0.5 + 60, y, width, height);
}

/** A card that burns or breaks is not seen to glide to the graveyard as well. @param {Table} table */
export function hideFlights({ board }) {
  for (const flight of board.flights.querySelectorAll(".flight"))
    flight.setAttribute("hidden", "");
  for (const piece of board.layout.querySelectorAll(".piles .piece"))
    piece.getAnimations().forEach((glide) => glide.cancel());
}

/** Each piece's outline in hundredths of the card, and the way that it flies. @type {[string, number, number][]} */
const SHARDS = [
  ["0 0,46 0,54 20,44 44,20 34,0 40", -0.3, -0.16],
  ["46 0,100 0,100 30,72 42,44 44,54 20", 0.32, -0.2],
  ["0 40,20 34,44 44,36 66,0 76", -0.44, 0],
  ["44 44,72 42,100 30,100 68,66 72,36 66", 0.4, -0.02],
  ["0 76,36 66,52 84,46 100,0 100", -0.24, 0.08],
  ["36 66,66 72,100 68,100 100,46 100,52 84", 0.26, 0.1],
];

/** A creature or a gem cracks where it lies, and falls apart. The others close the gap only after that. @param {Table} table @param {Aftermath} past @param {string} id */
export function fall(table, past, id) {
  past.note();
  const { piece, role, rect } = past.placeOf(id) ?? {};
  const slot = table.board.pieces.get(id)?.slot;
  if (!piece?.face || !rect || !slot) return;
  const { face } = piece;
  const place = placeOf(table, rect);
  const shards = SHARDS.map(([outline, x, y]) => ({
    x,
    y,
    element: setVariables(
      h(
        "div",
        { class: "shard piece", "data-face": face, "data-from": role },
        role === "gems" ? jewel(piece) : cardFace(face),
      ),
      {
        w: `${place.side}px`,
        outline: `polygon(${outline.replace(/\d+/g, "$&%")})`,
      },
    ),
  }));
  /** @param {number} x @param {number} y @param {number} turn */
  const pose = (x, y, turn) =>
    `translate(${x * place.side}px,${y * place.side}px) rotate(${turn}deg)`;
  play("crumble");
  fade(table.board.arrows, { opacity: [0, 0] }, CRUMBLING);
  if (role === "gems") burst(table, rect, { kind: "shards", size: 0.7 });
  during(
    table,
    pin(
      place,
      shards.map(({ element }) => element),
    ),
    () =>
      shards.map(({ element, x, y }) =>
        animate(
          element,
          [
            { transform: "none", opacity: 1, easing: "ease-out" },
            { transform: pose(x / 5, y / 3, x * 6), opacity: 1, offset: 0.22 },
            { transform: pose(x / 2, y, x * 30), opacity: 1, offset: 0.55 },
            { transform: `${pose(x, y + 0.7, x * 110)} scale(.6)`, opacity: 0 },
          ],
          CRUMBLING,
          { easing: "cubic-bezier(.3,.3,.8,.7)" },
        ),
      ),
  );
  return animate(slot, { opacity: [0, 0] }, CRUMBLING * 0.85);
}
