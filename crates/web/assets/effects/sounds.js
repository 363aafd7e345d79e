// The table's sounds, synthesised so that there are no recordings to download.
/** @import { Output } from "../sound.js" */
import { chime, crackle, horn, noiseBurst, tone } from "./synth.js";

/** @type {Record<string, (output: Output) => void>} */
export const SOUNDS = {
  deal: (r) =>
    noiseBurst(r, {
      from: 2200,
      to: 4800,
      length: 0.11,
      gain: 0.4,
      attack: 0.025,
    }),
  place(r) {
    noiseBurst(r, { from: 1600, to: 700, length: 0.07, gain: 0.55 });
    tone(r, { from: 170, to: 90, length: 0.08, gain: 0.3 });
  },
  flip(r) {
    noiseBurst(r, {
      from: 1800,
      to: 4200,
      length: 0.07,
      gain: 0.3,
      attack: 0.02,
    });
    noiseBurst(r, { from: 2600, length: 0.04, gain: 0.5, delay: 0.07 });
  },
  hit(r) {
    noiseBurst(r, { from: 1800, to: 300, length: 0.16, gain: 0.8 });
    tone(r, { from: 190, to: 55, length: 0.22, gain: 0.55 }, "triangle");
  },
  capture(r) {
    noiseBurst(r, {
      from: 1500,
      to: 4500,
      length: 0.12,
      gain: 0.3,
      attack: 0.03,
    });
    chime(r, [784, 1175], 0.07, 0.35);
  },
  fall(r) {
    tone(r, { from: 330, to: 100, length: 0.3, gain: 0.25 }, "triangle");
    tone(r, { from: 120, to: 50, length: 0.2, gain: 0.5, delay: 0.22 });
    noiseBurst(r, { from: 600, to: 200, length: 0.15, gain: 0.6, delay: 0.22 });
  },
  whoosh: (r) =>
    noiseBurst(r, {
      from: 450,
      to: 2800,
      length: 0.38,
      gain: 0.5,
      attack: 0.15,
    }),
  tick: (r) => tone(r, { from: 1500, to: 1100, length: 0.035, gain: 0.16 }),
  "your-move": (r) => chime(r, [659, 880], 0.12, 0.55),
  win: (r) => chime(r, [523, 659, 784, 1047, 1319], 0.11, 1),
  lose: (r) => chime(r, [440, 349, 294, 220], 0.2, 0.85),
  refuse(r) {
    for (const delay of [0, 0.11])
      tone(
        r,
        { from: 196, to: 165, length: 0.1, gain: 0.3, delay },
        "triangle",
      );
  },
  chat: (r) => tone(r, { from: 620, to: 1100, length: 0.12, gain: 0.22 }),

  fire(r) {
    noiseBurst(r, {
      from: 250,
      to: 1400,
      length: 0.55,
      gain: 0.7,
      attack: 0.22,
    });
    tone(
      r,
      { from: 70, to: 130, length: 0.5, gain: 0.25, attack: 0.2 },
      "triangle",
    );
    crackle(r, 5, 3000, 0.45);
  },
  burn(r) {
    tone(r, { from: 130, to: 36, length: 0.5, gain: 0.65 });
    noiseBurst(r, { from: 1100, to: 140, length: 0.75, gain: 0.9 });
    crackle(r, 10, 2800, 0.7);
  },
  // Struck steel rings at pitches that are not in tune with each other.
  clash(r) {
    noiseBurst(r, { from: 5200, to: 2400, length: 0.09, gain: 0.7 });
    tone(r, { from: 180, to: 80, length: 0.1, gain: 0.35 });
    [1180, 1790, 2630, 3970].forEach((from, i) =>
      tone(r, { from, length: 0.5 - i * 0.08, gain: 0.08 }),
    );
  },
  lunge: (r) =>
    noiseBurst(r, {
      from: 500,
      to: 3200,
      length: 0.22,
      gain: 0.55,
      attack: 0.14,
    }),
  gem: (r) => chime(r, [1568, 2349], 0.045, 0.4),
  heal(r) {
    [523, 659, 784, 1047].forEach((from, i) =>
      tone(r, { from, length: 0.7, gain: 0.13, delay: i * 0.07, attack: 0.06 }),
    );
  },
  counter(r) {
    tone(r, { from: 1400, to: 180, length: 0.28, gain: 0.3 }, "triangle");
    noiseBurst(r, { from: 6000, to: 900, length: 0.22, gain: 0.45 });
  },
  steal(r) {
    noiseBurst(r, {
      from: 3600,
      to: 700,
      length: 0.25,
      gain: 0.35,
      attack: 0.08,
    });
    chime(r, [988, 932, 740], 0.08, 0.25);
  },
  fanfare(r) {
    [392, 523, 659].forEach((from, i) =>
      horn(r, { from, length: 0.24, gain: 0.1, delay: i * 0.13 }),
    );
    for (const from of [523, 659, 784])
      horn(r, { from, length: 1.4, gain: 0.07, delay: 0.42 });
    tone(r, { from: 131, to: 98, length: 0.7, gain: 0.4, delay: 0.42 });
  },
  drum(r) {
    for (const delay of [0, 0.16]) {
      tone(r, { from: 150, to: 62, length: 0.3, gain: 0.55, delay });
      noiseBurst(r, { from: 900, to: 300, length: 0.09, gain: 0.45, delay });
    }
  },
  crumble(r) {
    noiseBurst(r, { from: 420, to: 110, length: 0.7, gain: 0.8, attack: 0.03 });
    crackle(r, 9, 900, 0.6);
  },
  thud(r) {
    tone(r, { from: 120, to: 42, length: 0.24, gain: 0.7 });
    noiseBurst(r, { from: 500, to: 160, length: 0.12, gain: 0.6 });
  },
  star: (r) => chime(r, [1319, 1976, 2637], 0.05, 0.7),
};
