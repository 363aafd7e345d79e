// What `opening.js` has left for the page's script.
/** @import { Opening } from "./opening.js" */

export const { opening } = /** @type {{ opening: Opening }} */ (
  /** @type {unknown} */ (window)
);
