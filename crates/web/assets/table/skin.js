// A game's own table: `web/table.js` and `web/table.css` in its folder. Both are optional, as is every hook.
/** @import { Event as GameEvent, Menu, Piece, Scene, Score, View, Zone } from "/protocol" */
/** @import { Table } from "./table.js" */
import { loadStyles } from "../lib/dom.js";

/**
 * @typedef {object} Parts The elements that a layout is made of.
 * @property {Scene} scene
 * @property {number[]} seats every seat in playing order, starting with the viewer's
 * @property {(id: string) => HTMLElement} zone
 * @property {(seat: number) => HTMLElement} plate a seat's name and standing
 * @property {(content: HTMLElement, need: () => number) => HTMLElement} fold lets a part fold away by its `NEED`, and returns its control
 */

/**
 * @typedef {object} Skin
 * @property {(parts: Parts) => Node[]} [arrange] lays out the zones; called when they or the viewer change
 * @property {(body: HTMLElement, piece: Piece, zone: Zone) => void} [decorate] called when a piece is new or changed
 * @property {string[]} [owns] the roles of zones that the skin fills itself; a `data-id` there is lit and tapped as usual
 * @property {(view: View) => void} [received] called as a view arrives, before its events are played
 * @property {(scene: Scene) => void} [drawn] called for each scene, before the cards move
 * @property {(menu: Menu | null) => void} [offered] called when the choices change
 * @property {(score: Score, stage: string[]) => void} [scored] called with a solitaire's par, and the names of any stage and its chapter, behind the first move
 * @property {(event: GameEvent, next: Scene) => Promise<unknown> | void} [lead] in `effects.js` only: shows the cause. The event's scene and words wait for it
 * @property {(event: GameEvent) => Promise<unknown> | void} [effect] called with the event's scene drawn, and awaited
 * @property {(event: GameEvent) => number | undefined} [pause] milliseconds to dwell on an event at normal speed
 * @property {Record<string, string>} [sounds] by narration kind
 * @property {[least: number, most: number]} [cardWidth] the range in pixels within which `--card` is fitted
 * @property {boolean} [passes] whether passes are played for the player, who may then set stops
 * @property {boolean} [noSecrets] whether people at one device can do without the hand-over screen
 * @property {boolean} [testsMemory] whether the table offers the memory aid beside the prompt
 */

/** @typedef {(table: Table) => Skin} MakeSkin The default export of a game's `table.js`. */

const STYLES = "/assets/table/table.css";

/** A game's styles would spoil the plain table. @param {string} game */
function dropStyles(game) {
  for (const link of document.querySelectorAll(`link[href*="games/${game}/"]`))
    link.remove();
}

/** If its script cannot be loaded, the game has the plain table. @param {string} game @returns {Promise<MakeSkin>} */
export async function loadSkin(game) {
  const styles = [STYLES, `/games/${game}/table.css`].map(loadStyles);
  const loading = import(`../../games/${game}/table.js`).catch((error) => ({
    default() {
      throw error;
    },
  }));
  const [module] = await Promise.all([loading, ...styles]);
  return module.default;
}

/**
 * Makes a table's skin. If that or any hook fails, the game goes on with the plain table.
 * @param {MakeSkin} makeSkin
 * @param {Table} table
 * @param {(plain: Skin) => void} replace
 */
export const guardedSkin = (makeSkin, table, replace) =>
  guarded(makeSkin, table, ({ passes, noSecrets, testsMemory }) => {
    dropStyles(table.game.id);
    // Not in the middle of whatever called the hook.
    queueMicrotask(() => replace({ passes, noSecrets, testsMemory }));
  });

/**
 * Makes a set of hooks. The first failure is reported, and after it they all do nothing.
 * @param {MakeSkin} make
 * @param {Table} table
 * @param {(failed: Skin) => void} [onFailure]
 * @returns {Skin}
 */
export function guarded(make, table, onFailure) {
  /** @type {Skin} */
  let skin = {};
  let hasFailed = false;
  /** @param {unknown} error */
  function fail(error) {
    if (hasFailed) return;
    hasFailed = true;
    onFailure?.(skin);
    setTimeout(() => reportError(error));
  }
  /** @param {Function} hook @returns {(...given: unknown[]) => unknown} */
  const guard =
    (hook) =>
    (...given) => {
      try {
        const result = hasFailed ? undefined : hook(...given);
        return result instanceof Promise ? result.catch(fail) : result;
      } catch (error) {
        return fail(error);
      }
    };
  skin = guard(make)(table) ?? {};
  return Object.fromEntries(
    Object.entries(skin).map(([name, value]) => [
      name,
      typeof value === "function" ? guard(value) : value,
    ]),
  );
}
