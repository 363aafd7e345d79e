// What comes behind the first move: a game's place, its effects, the sounds, the portraits and our type.
// The game plays on if they never come.
/** @import { Skin } from "./skin.js" */
/** @import { Table } from "./table.js" */
import { loadPortraits } from "../ladder/portrait.js";
import { VERSION } from "../lib/address.js";
import { find, loadStyles } from "../lib/dom.js";
import { stored } from "../lib/storage.js";
import { useOwnType } from "../lib/type.js";
import { addSounds } from "../sound.js";
import { guarded } from "./skin.js";

/** @typedef {Pick<Skin, "lead" | "effect" | "pause" | "sounds">} Effects */
/** @typedef {(table: Table) => Effects} MakeEffects The default export of a game's `effects.js`. */

/** A waiting room or a long deal puts the first move off, and leaves the link idle. */
const LONGEST_WAIT = 2000;
/** For the first choice to be painted. */
const HEAD_START = 250;

/** @param {Table} table */
const firstChoice = (table) =>
  new Promise((done) => {
    table.on("settled", () => setTimeout(done, HEAD_START));
    setTimeout(done, LONGEST_WAIT);
  });

/** @param {Table} table */
export async function dress(table) {
  const game = table.game.id;
  const kept = stored.artVersion.of(game);
  if (kept.get() !== VERSION) await firstChoice(table);
  loadPortraits();
  useOwnType();
  const rail = getComputedStyle(document.body).getPropertyValue("--rail");
  find("meta[name=theme-color]").setAttribute("content", rail);
  try {
    const [{ SOUNDS }, own] = await Promise.all([
      import("../effects-api.js"),
      import(`../../games/${game}/effects.js`),
      loadStyles("/assets/effects/effects.css"),
      loadStyles(`/games/${game}/place.css`),
    ]);
    addSounds(SOUNDS);
    table.effects = guarded(own.default, table);
    kept.set(VERSION);
  } catch (error) {
    // That is how an import fails for want of a network.
    if (!(error instanceof TypeError)) reportError(error);
  }
}
