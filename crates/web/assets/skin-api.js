// All that a game's own scripts may import from the shared assets; ESLint holds them to it.
// docs/browser.md describes each name. The other modules may change without regard to any game.

/** @typedef {import("./table/board.js").Board} Board */
/** @typedef {import("./table/skin.js").MakeSkin} MakeSkin */
/** @typedef {import("./table/skin.js").Parts} Parts */
/** @typedef {import("./table/piece.js").PieceView} PieceView */
/** @typedef {import("./table/table.js").Table} Table */

// Elements
export {
  assign,
  button,
  fill,
  h,
  loadStyles,
  reconcile,
  setVariables,
  svg,
} from "./lib/dom.js";
export { attempt, openDialog } from "./lib/dialog.js";
export { Emitter } from "./lib/emitter.js";

// Layout
export { offerButton } from "./table/dock.js";
export { NEED } from "./table/folds.js";

// Cards
export { cardBack, cardFace, cardFigure } from "./cards/face.js";
export { cardChip, withCards } from "./lib/words.js";
export { badgeOf } from "./table/piece.js";

// Movement and sound
export { motion, settings } from "./lib/settings.js";
export { play } from "./sound.js";
export { animate, centre, fade } from "./table/motion.js";

// Tables of a game's own, such as one for practice
export { api } from "./lib/api.js";
export { createTable } from "./table/table.js";
export { message, numeral, percent, person, rich, t } from "./lib/messages.js";
