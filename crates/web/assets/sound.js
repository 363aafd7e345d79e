// Plays sounds by name. The sounds themselves come behind the first move, from effects/sounds.js.

/** @typedef {{ context: AudioContext, out: GainNode, noise?: AudioBuffer }} Output */

const VOLUME = 0.5;
/** Seconds within which a repeat is dropped: cards that land together would add up to a bang. */
const REPEAT_GAP = 0.035;

/** @type {Output | undefined} */
let output;
let muted = false;
/** @type {Record<string, (output: Output) => void>} */
const SOUNDS = {};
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

for (const gesture of ["pointerup", "click", "keydown"]) {
  addEventListener(gesture, (event) => event.isTrusted && resume(), {
    capture: true,
    passive: true,
  });
}

/** @param {typeof SOUNDS} sounds */
export const addSounds = (sounds) => Object.assign(SOUNDS, sounds);

/** Silent while muted, before the first gesture, and for a name that has no sound. @param {string} name */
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
