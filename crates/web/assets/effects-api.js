// What a game's effects.js may import besides skin-api.js and motion-api.js. docs/browser.md describes each name.
// On the static site it is one file, so the modules in effects/ take all else from those two.

/** @typedef {import("./effects/layer.js").Anchor} Anchor */
/** @typedef {import("./table/dress.js").MakeEffects} MakeEffects */

export { burst } from "./effects/burst.js";
export { buzz } from "./effects/haptics.js";
export {
  anchorOf,
  during,
  layer,
  pin,
  placeOf,
  wait,
} from "./effects/layer.js";
export { lunge, projectile, shake } from "./effects/movement.js";
export { flash, floatText, spotlight } from "./effects/signs.js";
export { SOUNDS } from "./effects/sounds.js";
