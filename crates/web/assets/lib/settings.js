// The player's preferences, shared by every page and tab.
/** @import { Settings } from "./storage.js" */
import { setMuted } from "../sound.js";
import { Emitter } from "./emitter.js";
import { stored } from "./storage.js";

/** @type {Settings} */
const DEFAULTS = {
  sound: true,
  haptics: true,
  fourColour: false,
  speed: "normal",
  memoryAid: false,
  tutor: false,
  stops: { always: false, end_step: false },
  bot: "medium",
  name: "",
};

/** @type {Record<string, number>} */
const TEMPOS = { slow: 1.7, normal: 1, fast: 0.45, off: 0 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Readonly<Settings>} */
export const settings = { ...DEFAULTS };
/** @type {Emitter<{ change: Settings }>} */
export const settingsChanges = new Emitter();

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  stored.settings.set({ ...settings, ...change });
  apply();
}

/** What a pause between events is multiplied by. */
export const tempo = () => TEMPOS[settings.speed] ?? 1;

/** What a movement's duration is multiplied by. Reduced motion keeps the pauses and drops the movement. */
export const motion = () => (reducedMotion.matches ? 0 : tempo());

function apply() {
  Object.assign(settings, DEFAULTS, stored.settings.get());
  document.documentElement.dataset.deck = settings.fourColour
    ? "four-colour"
    : "two-colour";
  document.documentElement.style.setProperty("--motion", String(motion()));
  setMuted(!settings.sound);
  settingsChanges.emit("change", settings);
}

stored.settings.onChangeElsewhere(apply);
reducedMotion.addEventListener("change", apply);
apply();
