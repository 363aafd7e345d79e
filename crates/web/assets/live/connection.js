// Follows a table on the page's socket.
/** @import { Hello, Patches, TableView, Update, Zone } from "/protocol" */
import { follow } from "../lib/socket.js";
import { restoreZones } from "../table/zone.js";

/**
 * Makes the zones that came as numbers.
 * @param {TableView} view
 * @param {Patches} patches
 * @param {Zone[]} known those of the view before
 */
function applyPatches(view, { scenes, zones, pieces }, known) {
  const knownPieces = known.flatMap(({ cards }) => cards);
  /** @type {<T>(number: number, old: T[], sent: T[]) => T} */
  const find = (number, old, sent) =>
    /** @type {any} */ (number < 0 ? sent[-1 - number] : old[number]);
  const all = [view, ...view.events].flatMap(({ scene }) => scene ?? []);
  for (const [index, scene] of all.entries())
    scene.zones = (scenes[index] ?? []).map(({ like, hidden, cards }) => ({
      ...find(like, known, zones),
      hidden,
      cards: cards.map((number) => find(number, knownPieces, pieces)),
    }));
}

/**
 * Puts back what a view leaves out because the one before it had it. A new socket's first view is whole.
 * @param {Update} update
 * @param {Pick<TableView, "events" | "scene">} [before]
 */
function complete({ view, unchanged, patches, only_new: onlyNew }, before) {
  const known = before?.scene.zones ?? [];
  if (patches) applyPatches(view, patches, known);
  restoreZones(view.scene, unchanged, known);
  if (!onlyNew || !before) return view;
  const earlier = before.events
    .filter(({ seq }) => seq >= view.events_from)
    .map((event) => ({ ...event, scene: null, unchanged: undefined }));
  return { ...view, events: [...earlier, ...view.events] };
}

/**
 * @param {string} id
 * @param {object} owner
 * @param {() => Hello} owner.hello
 * @param {(view: TableView) => void} owner.view
 * @param {(connected: boolean) => void} owner.connected
 * @param {(error: string) => void} owner.refused the table or the seat is gone for good
 * @returns {() => void} closes it
 */
export function connect(id, owner) {
  /** @type {TableView | undefined} */
  let last;
  const { stop } = follow({
    isGame: true,
    topic: () => ({
      ...owner.hello(),
      topic: "table",
      table: id,
      patches: true,
      only_new: true,
      words_only: true,
    }),
    push(push) {
      if (push.type !== "view") return;
      last = complete(push, last);
      owner.connected(true);
      owner.view(last);
    },
    dropped: () => owner.connected(false),
    refused: ({ message }) => owner.refused(message),
  });
  return stop;
}
