// What the sounds are made of: tones and filtered noise.
/** @import { Output } from "../sound.js" */

/** A second of it. @param {AudioContext} context */
function whiteNoise(context) {
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = noise.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  return noise;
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
export function tone(output, sweep, type = "sine") {
  const source = new OscillatorNode(output.context, { type });
  sound(output, source, source, source.frequency, sweep);
}

/** Filtered noise: card on card, or on felt. It varies a little, as no two real cards sound alike. @param {Output} output @param {Sweep} sweep */
export function noiseBurst(output, sweep) {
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
export function chime(output, notes, gap, length) {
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

/** Brass: two saws, a little apart, through a filter that opens. @param {Output} output @param {Sweep} sweep */
export function horn(output, sweep) {
  for (const detune of [-6, 6]) {
    const { context } = output;
    const source = new OscillatorNode(context, {
      type: "sawtooth",
      detune,
      frequency: sweep.from,
    });
    const filter = new BiquadFilterNode(context, { type: "lowpass", Q: 1.5 });
    sound(output, source, source.connect(filter), filter.frequency, {
      attack: 0.04,
      ...sweep,
      from: sweep.from * 6,
      to: sweep.from * 2,
    });
  }
}

/** Short ticks at random: a fire, or falling grit. @param {Output} output @param {number} count @param {number} from in hertz @param {number} within seconds */
export function crackle(output, count, from, within) {
  for (let i = 0; i < count; i++)
    noiseBurst(output, {
      from: from * (0.6 + Math.random()),
      length: 0.03,
      gain: 0.5 * (1 - i / count),
      delay: ((i + Math.random()) / count) * within,
    });
}
