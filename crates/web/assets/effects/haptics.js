import { settings } from "../motion-api.js";

/** Milliseconds on and off, in turn. */
const PATTERNS = {
  tap: [10],
  hit: [28],
  heavy: [55, 35, 85],
  win: [30, 60, 30, 60, 120],
};

/** A browser complains of a vibration before the first gesture. @param {keyof typeof PATTERNS} kind */
export async function buzz(kind) {
  if (settings.haptics && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(PATTERNS[kind]);
}
