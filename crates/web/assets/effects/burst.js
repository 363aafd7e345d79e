// Fire, sparks, dust, gold and the rest. Each is a list of particles, from the back to the front, for a burst `s` pixels across.
/** @import { Table } from "../skin-api.js" */
/** @import { Anchor } from "./layer.js" */
/** @import { Particle } from "./particles.js" */
import { motion } from "../motion-api.js";
import { during, pin, placeOf } from "./layer.js";
import { around, between, particle, slowing, swell } from "./particles.js";

const { cos, sin, PI } = Math;

/** Light or a shock, which spreads from the centre. @param {string} look @param {number} size @param {number} ms */
const bloom = (look, size, ms) =>
  particle(look, size, ms, 0, (t) => ({
    scale: 0.25 + 0.75 * slowing(t),
    opacity: swell(t, 0.08, 0.2),
  }));

/** Thrown out, and then lifted by the heat or brought down by its weight. @param {number} angle @param {number} reach @param {number} drop */
const thrown = (angle, reach, drop) => (/** @type {number} */ t) => ({
  x: cos(angle) * reach * slowing(t),
  y: sin(angle) * reach * slowing(t) + drop * t * t,
});

/** @param {number} count @param {string} look @param {number} size @param {number} reach @param {number} drop @param {number} ms */
const specks = (count, look, size, reach, drop, ms) =>
  around(count, (angle) => {
    const [at, spin] = [
      thrown(angle, reach * between(0.45, 1), drop),
      between(-4, 4),
    ];
    return particle(
      look,
      size * between(0.6, 1.3),
      ms * between(0.7, 1),
      between(0, 70),
      (t) => ({
        ...at(t),
        turn: spin * t,
        scale: 1 - 0.55 * t,
        opacity: swell(t, 0.08, 0.65),
      }),
    );
  });

/** @param {number} count @param {string} look @param {number} size @param {number} reach @param {number} drop @param {number} ms */
const clouds = (count, look, size, reach, drop, ms, delay = 0) =>
  around(count, (angle) => {
    const at = thrown(angle, reach * between(0.6, 1), drop * between(0.5, 1));
    return particle(
      look,
      size * between(0.8, 1.2),
      ms * between(0.8, 1),
      delay + between(0, 50),
      (t) => ({
        ...at(t),
        turn: angle + t,
        scale: 0.35 + 0.75 * slowing(t),
        opacity: swell(t, 0.1, 0.4),
      }),
    );
  });

/** @param {number} count @param {number} s */
const streaks = (count, s) =>
  around(count, (angle) => {
    const at = thrown(angle, s * between(0.45, 0.9), s * 0.1);
    return particle(
      "streak",
      s * between(0.35, 0.6),
      between(300, 460),
      0,
      (t) => ({
        ...at(t),
        turn: angle,
        scale: 1 - 0.8 * t,
        opacity: swell(t, 0.08, 0.6),
      }),
    );
  });

/** A blade's stroke through the centre. @param {number} turn @param {number} s @param {number} delay */
const cut = (turn, s, delay) =>
  particle("blade", s * 1.5, 420, delay, (t) => ({
    x: cos(turn) * s * 0.5 * (slowing(t) - 0.8),
    y: sin(turn) * s * 0.5 * (slowing(t) - 0.8),
    turn,
    scale: 0.5 + 0.5 * slowing(t),
    opacity: swell(t, 0.08, 0.5),
  }));

/** They stand tallest in the middle, lean outward, and tear away upward as they die. @param {number} count @param {number} s */
const tongues = (count, s) =>
  around(count, (phase, i) => {
    const side = ((i * 0.618) % 1) * 2 - 1;
    const size = s * between(0.62, 0.8) * (1 - 0.4 * Math.abs(side));
    return particle("flame", size, between(430, 560), 50 + i * 32, (t) => ({
      x: side * s * (0.3 - 0.1 * t),
      y: s * (0.26 - 0.55 * t * t) - size / 2,
      turn: side * 0.4 * (1 - t) + 0.1 * sin(phase + t * 11),
      scale: sin(PI * (0.12 + 0.84 * t)),
      stretch: 1 + 0.7 * t,
      opacity: swell(t, 0.12, 0.75),
    }));
  });

/** @satisfies {Record<string, (s: number) => (Particle | Particle[])[]>} */
const BURSTS = {
  fire: (s) => [
    bloom("heat", s * 2.4, 900),
    clouds(4, "smoke", s * 0.7, s * 0.25, -s * 0.9, 760, 260),
    clouds(7, "blaze", s * 0.72, s * 0.36, -s * 0.25, 560),
    tongues(11, s),
    clouds(3, "hot", s * 0.6, s * 0.14, -s * 0.1, 520),
    bloom("light", s * 1.3, 260),
    specks(10, "ember", s * 0.08, s * 0.8, -s * 0.55, 950),
  ],
  sparks: (s) => [
    bloom("light", s * 1.1, 240),
    streaks(14, s),
    bloom("star", s * 1.05, 260),
    specks(6, "ember", s * 0.07, s * 0.7, s * 0.4, 560),
  ],
  dust: (s) => [
    clouds(5, "dust", s * 0.45, s * 0.5, -s * 0.1, 620),
    specks(5, "grit", s * 0.05, s * 0.62, s * 0.45, 520),
  ],
  arcane: (s) => [
    bloom("aura", s * 1.9, 800),
    specks(12, "crystal", s * 0.13, s * 0.85, -s * 0.4, 850),
    bloom("light", s * 0.7, 280),
  ],
  shards: (s) => [
    bloom("light", s, 220),
    specks(16, "shard", s * 0.17, s * 0.75, s * 0.7, 850),
  ],
  confetti: (s) =>
    ["red", "blue", "ivory"].map((colour) =>
      specks(7, `paper-${colour}`, s * 0.11, s * 0.8, s * 0.55, 1100),
    ),
  slash: (s) => [
    bloom("light", s * 0.9, 260),
    cut(-0.7, s, 0),
    cut(0.7, s, 110),
  ],
  gold: (s) => [
    bloom("halo", s * 2, 850),
    bloom("ring", s * 1.5, 600),
    streaks(8, s),
    specks(12, "star", s * 0.3, s * 0.85, s * 0.22, 950),
    bloom("star", s * 0.9, 420),
  ],
};

/**
 * @param {Table} table
 * @param {Anchor} at
 * @param {{ kind?: keyof typeof BURSTS, size?: number }} [options] a `size` of 1 suits the anchor, and 2 is twice as wide
 */
export async function burst(table, at, { kind = "sparks", size = 1 } = {}) {
  if (!motion()) return;
  const place = placeOf(table, at);
  const across = Math.min(Math.max(place.side * 1.75, 100), 190) * size;
  const particles = BURSTS[kind](across).flat();
  const elements = particles.map(({ element }) => element);
  await during(table, pin(place, elements), () =>
    particles.map(({ start }) => start()),
  );
}
