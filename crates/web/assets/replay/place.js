// A place in a game, as an address spells it: in a replay's query, or in the analysis board's fragment.

/**
 * @typedef {object} Place
 * @property {number} at how many of the game's moves have been made
 * @property {number | null} seat
 * @property {string[]} line the moves tried from there
 * @property {number} step how many of those have been made
 * @property {boolean} analysing
 */

export const PLACE_NAMES = ["at", "seat", "analyse", "line", "step"];
/** No move has one in it, since a record gives each a line. */
const BETWEEN_MOVES = "\n";
/** Browsers refuse to change the address very often. */
const ADDRESS_DELAY = 250;

/** @param {URLSearchParams} details @param {number} at unless they say @returns {Place} */
export function readPlace(details, at) {
  /** @param {string} name @param {number} otherwise */
  function count(name, otherwise) {
    const number = Number.parseInt(details.get(name) ?? "");
    return number >= 0 ? number : otherwise;
  }
  const line = (details.get("line") ?? "").split(BETWEEN_MOVES).filter(Boolean);
  return {
    at: count("at", at),
    seat: count("seat", 0) || null,
    line,
    step: Math.min(count("step", line.length), line.length),
    analysing: details.has("analyse"),
  };
}

/** @param {Place} place @returns {Record<string, string>} */
export const placeDetails = ({ at, seat, line, step, analysing }) => ({
  at: String(at),
  ...(seat && { seat: String(seat) }),
  ...(analysing && { analyse: "" }),
  ...(line.length && { line: line.join(BETWEEN_MOVES) }),
  ...(step < line.length && { step: String(step) }),
});

/** Keeps the address at the place on show, and leaves the rest of it alone. @param {import("./viewer.js").Viewer} viewer @param {"search" | "hash"} part */
export function keepAddress(viewer, part) {
  const address = new URL(location.href);
  const others = [...new URLSearchParams(address[part].slice(1))].filter(
    ([name]) => !PLACE_NAMES.includes(name),
  );
  let timer = 0;
  viewer.on("moved", () => {
    const place = Object.entries(placeDetails(viewer));
    // A fragment's record stays last, so that a link that is cut short cannot pass for a whole one.
    const all = part === "hash" ? [...place, ...others] : [...others, ...place];
    address[part] = String(new URLSearchParams(all));
    clearTimeout(timer);
    timer = window.setTimeout(
      () => history.replaceState(history.state, "", address),
      ADDRESS_DELAY,
    );
  });
}
