// Things that travel: a missile, a card that strikes, and one that is struck.
/** @import { Table } from "../skin-api.js" */
/** @import { Anchor, Point } from "./layer.js" */
import { animate, centre, h, motion } from "../motion-api.js";
import { during, pin, placeOf } from "./layer.js";
import { between, keyframes, particle, swell } from "./particles.js";

/** The looks that each trail leaves in turn, with their sizes in pixels. @satisfies {Record<string, [string, number][]>} */
const TRAILS = {
  fire: [
    ["blaze", 62],
    ["hot", 40],
    ["blaze", 50],
    ["ember", 11],
  ],
  sparks: [
    ["ember", 11],
    ["light", 30],
  ],
  dust: [["dust", 40]],
  gold: [
    ["halo", 54],
    ["star", 24],
  ],
};
const TRAIL_LENGTH = 24;

/** @param {keyof typeof TRAILS} kind @param {(time: number) => Point} path @param {number} ms */
const trailAlong = (kind, path, ms) =>
  Array.from({ length: TRAIL_LENGTH }, (_, i) => {
    const [look = "", size = 0] = TRAILS[kind][i % TRAILS[kind].length] ?? [];
    const time = Math.sqrt((i + 0.5) / TRAIL_LENGTH);
    const [{ x, y }, driftX, driftY] = [
      path(time),
      between(-16, 16),
      between(-26, 6),
    ];
    return particle(look, size, 340, time * ms, (t) => ({
      x: x + driftX * t,
      y: y + driftY * t,
      turn: i + t,
      scale: 1 - 0.7 * t,
      opacity: swell(t, 0.05, 0.25),
    }));
  });

/** It points to the right, and is turned along its path. */
const fireball = () =>
  h(
    "div",
    { class: "fireball" },
    particle("flame", 92, 0, 0, () => ({})).element,
  );

/**
 * Throws something, which gathers speed. The promise settles as it lands.
 * @param {Table} table
 * @param {Element | "fire"} art an element, or a ball of fire
 * @param {Anchor} from
 * @param {Anchor} to
 * @param {{ ms?: number, arc?: number, trail?: keyof typeof TRAILS | false, side?: 1 | -1 }} [options] `arc` is its bend, as a
 *   share of the distance, and `side` sends that to its left (1) or its right
 */
export async function projectile(
  table,
  art,
  from,
  to,
  { ms = 520, arc = 0.2, trail = art === "fire" && "fire", side } = {},
) {
  if (!motion()) return;
  const [start, end] = [placeOf(table, from), placeOf(table, to)];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  // Left to itself it bends toward the middle of the board, and so stays in sight.
  const inward =
    (start.room.width / 2 - start.x - dx / 2) * dy -
    (start.room.height / 2 - start.y - dy / 2) * dx;
  const bend = 4 * arc * (side ?? (inward < 0 ? -1 : 1));
  /** @param {number} time */
  function path(time) {
    const gone = time * (0.3 + 0.7 * time);
    const aside = bend * gone * (1 - gone);
    return { x: dx * gone + dy * aside, y: dy * gone - dx * aside };
  }
  const heading = Math.atan2(dy, dx);
  /** Measured from the straight line, so that it never wraps round. @param {number} time */
  const turnAt = (time) =>
    heading - Math.atan(bend * (1 - 2 * time * (0.3 + 0.7 * time)));
  const missile = h(
    "div",
    { class: "missile" },
    art === "fire" ? fireball() : art,
  );
  const frames = keyframes((t) => ({
    ...path(t),
    turn: art === "fire" ? turnAt(t) : 0.25 * Math.sin(t * Math.PI),
    scale: Math.min(0.45 + t * 3, 1),
    opacity: Math.min(t * 12, 1),
  }));
  const left = trail ? trailAlong(trail, path, ms) : [];
  const elements = [...left.map(({ element }) => element), missile];
  await new Promise((land) =>
    during(table, pin(start, elements), () => [
      animate(missile, frames, ms, { easing: "linear" }).then(land),
      ...left.map((each) => each.start()),
    ]),
  );
}

/** The share of a lunge that has passed when it strikes. */
const STRIKE = 0.55;

/**
 * Draws back, strikes and returns. The promise settles at the blow, so that what follows is in time with it.
 * @param {Element | null | undefined} element
 * @param {Anchor} toward
 * @param {{ ms?: number }} [options]
 */
export async function lunge(element, toward, { ms = 520 } = {}) {
  if (!element || !toward || !motion()) return;
  const own = element.getBoundingClientRect();
  const [from, to] = [
    own,
    toward instanceof Element ? toward.getBoundingClientRect() : toward,
  ].map(centre);
  if (!from || !to) return;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const distance = Math.hypot(dx, dy) || 1;
  /** @param {number} pixels @param {number} scale */
  const along = (pixels, scale) =>
    `translate(${(dx * pixels) / distance}px,${(dy * pixels) / distance}px) rotate(${(pixels > 0 ? 9 : -5) * (dx / distance)}deg) scale(${scale})`;
  const reach = Math.max(distance - own.height * 0.45, distance * 0.5);
  element.toggleAttribute("data-lunging", true);
  animate(
    element,
    [
      { transform: "none", easing: "ease-out" },
      {
        transform: along(-own.height * 0.2, 1.16),
        offset: 0.33,
        easing: "cubic-bezier(.6,0,1,.6)",
      },
      { transform: along(reach, 1.08), offset: STRIKE },
      {
        transform: along(reach * 0.94, 1.04),
        offset: STRIKE + 0.08,
        easing: "cubic-bezier(.2,.7,.3,1)",
      },
      { transform: "none" },
    ],
    ms,
    { easing: "linear" },
  ).then(() => element.removeAttribute("data-lunging"));
  await animate(element, [], ms * STRIKE);
}

/** @param {Element | null | undefined} element @param {number} [strength] 1 for a blow, and 2 or 3 for a heavy one */
export async function shake(element, strength = 1) {
  if (!element) return;
  const swings = [0, -1, 0.85, -0.6, 0.4, -0.2, 0].map(
    (swing) => swing * strength * 5,
  );
  const transform = swings.map(
    (by, i) => `translate(${by}px,${by * (i % 3 ? 0.4 : -0.5)}px)`,
  );
  await animate(element, { transform }, 260 + 50 * strength, {
    easing: "linear",
  });
}
