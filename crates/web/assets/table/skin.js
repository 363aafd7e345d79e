// A game's own table: `web/table.js` and `web/table.css` in its folder. Both are optional, as is every hook.
/** @import { Event as GameEvent, Menu, Piece, Scene, View, Zone } from "/protocol" */
/** @import { Table } from "./table.js" */
import { loadStyles } from "../lib/dom.js";

/**
 * @typedef {object} Parts The elements that a layout is made of.
 * @property {Scene} scene
 * @property {number[]} seats every seat in playing order, starting with the viewer's
 * @property {(id: string) => HTMLElement} zone
 * @property {(seat: number) => HTMLElement} plate a seat's name and standing
 */

/**
 * @typedef {object} Skin
 * @property {(parts: Parts) => Node[]} [arrange] lays out the zones; called when they or the viewer change
 * @property {(body: HTMLElement, piece: Piece, zone: Zone) => void} [decorate] called when a piece is new or changed
 * @property {string[]} [owns] the roles of zones that the skin fills itself; a `data-id` there is lit and tapped as usual
 * @property {(view: View) => void} [received] called as a view arrives, before its events are played
 * @property {(scene: Scene) => void} [drawn] called for each scene, before the cards move
 * @property {(menu: Menu | null) => void} [offered] called when the choices change
 * @property {(event: GameEvent) => Promise<unknown> | void} [effect] called with the event's scene drawn, and awaited
 * @property {(event: GameEvent) => number | undefined} [pause] milliseconds to dwell on an event at normal speed
 * @property {Record<string, string>} [sounds] by narration kind
 * @property {[least: number, most: number]} [cardWidth] the range in pixels within which `--card` is fitted
 * @property {boolean} [passes] whether passes are played for the player, who may then set stops
 * @property {boolean} [noSecrets] whether people at one device can do without the hand-over screen
 */

/** @typedef {(table: Table) => Skin} MakeSkin The default export of a game's `table.js`. */

const STYLES = ["board", "pieces", "dock"].map(
  (name) => `/assets/table/${name}.css`,
);

/** @param {string} game @returns {Promise<MakeSkin>} */
export async function loadSkin(game) {
  const styles = [...STYLES, `/games/${game}/table.css`].map(loadStyles);
  const [module] = await Promise.all([
    import(`/games/${game}/table.js`),
    ...styles,
  ]);
  return module.default;
}
