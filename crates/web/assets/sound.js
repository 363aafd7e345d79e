// The table's sounds, synthesised so that there is nothing to download.

/** @typedef {{ context: AudioContext, out: GainNode, noise?: AudioBuffer }} Output */

const VOLUME = 0.5;
/** Seconds within which a repeat is dropped: cards that land together would add up to a bang. */
const REPEAT_GAP = 0.035;

/** @type {Output | undefined} */
let output;
let muted = false;
/** @type {Map<string, number>} */
const lastPlayed = new Map();

/** Browsers warn about a context started before a gesture, so only gestures come here. */
function resume() {
  if (muted || navigator.userActivation?.isActive === false) return;
  try {
    output ??= build();
    if (output.context.state !== "running")
      output.context.resume().catch(() => {});
  } catch {
    // Without an audio device the game plays on in silence.
  }
}

/** @returns {Output} */
function build() {
  const context = new AudioContext();
  const out = new GainNode(context, { gain: VOLUME });
  out.connect(context.destination);
  return { context, out };
}

/** A second of it. @param {AudioContext} context */
function whiteNoise(context) {
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = noise.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  return noise;
}

for (const gesture of ["pointerup", "click", "keydown"]) {
  addEventListener(gesture, (event) => event.isTrusted && resume(), {
    capture: true,
    passive: true,
  });
}

/** @typedef {{ from: number, to?: number, length: number, gain: number, delay?: number, attack?: number }} Sweep */

/**
 * Sweeps `pitch` and plays `source`, heard through `tail`, with a quick rise and a natural decay.
 * @param {Output} output @param {AudioScheduledSourceNode} source @param {AudioNode} tail @param {AudioParam} pitch @param {Sweep} sweep
 */
function sound(
  { context, out },
  source,
  tail,
  pitch,
  { from, to = from, length, gain, delay = 0, attack = 0.004 },
) {
  const start = context.currentTime + delay;
  const envelope = new GainNode(context, { gain: 0 });
  pitch
    .setValueAtTime(from, start)
    .exponentialRampToValueAtTime(to, start + length);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + attack)
    .exponentialRampToValueAtTime(0.001, start + length);
  tail.connect(envelope).connect(out);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(start + length);
}

/** @param {Output} output @param {Sweep} sweep @param {OscillatorType} [type] */
function tone(output, sweep, type = "sine") {
  const source = new OscillatorNode(output.context, { type });
  sound(output, source, source, source.frequency, sweep);
}

/** Filtered noise: card on card, or on felt. It varies a little, as no two real cards sound alike. @param {Output} output @param {Sweep} sweep */
function noiseBurst(output, sweep) {
  const source = new AudioBufferSourceNode(output.context, {
    buffer: (output.noise ??= whiteNoise(output.context)),
    loop: true,
  });
  const filter = new BiquadFilterNode(output.context, {
    type: "bandpass",
    Q: 0.9,
    detune: Math.random() * 400 - 200,
  });
  sound(output, source, source.connect(filter), filter.frequency, sweep);
}

/** @param {Output} output @param {number[]} notes in hertz @param {number} gap @param {number} length */
function chime(output, notes, gap, length) {
  notes.forEach((from, i) => {
    tone(output, { from, length, gain: 0.2, delay: i * gap });
    tone(output, {
      from: from * 3,
      length: length / 3,
      gain: 0.035,
      delay: i * gap,
    });
  });
}

/** @type {Record<string, (output: Output) => void>} */
const SOUNDS = {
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
};

/**
 * Silent while muted, before the first gesture, and for a name that has no sound.
 * @param {string} name deal, place, flip, hit, capture, fall, whoosh, tick, your-move, win, lose, refuse or chat
 */
export function play(name) {
  if (
    muted ||
    output?.context.state !== "running" ||
    !Object.hasOwn(SOUNDS, name)
  )
    return;
  const now = output.context.currentTime;
  if (now - (lastPlayed.get(name) ?? -1) < REPEAT_GAP) return;
  lastPlayed.set(name, now);
  SOUNDS[name]?.(output);
}

/** @param {boolean} value */
export function setMuted(value) {
  muted = value;
  output?.out.gain.setTargetAtTime(
    muted ? 0 : VOLUME,
    output.context.currentTime,
    0.01,
  );
  // Unmuting is itself a gesture, and may be the first.
  if (navigator.userActivation?.isActive) resume();
}
