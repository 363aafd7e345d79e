// Two cards that are alike, such as Jokers, have one offer between them. Either may be tapped, and that one is picked.
/** @import { Menu, Offer } from "/protocol" */

/**
 * The menu with an offer on each twin.
 * @param {Menu} menu
 * @param {Offer} [taken] an earlier step of the move, which was taken by its twin
 * @returns {Menu}
 */
export function withTwins(menu, taken) {
  /** @param {string} id */
  const other = (id) =>
    (id === taken?.tap ? taken.twin : id === taken?.twin && taken.tap) || id;
  const offers = menu.offers.flatMap(({ twin, ...offer }) => [
    { ...offer, tap: offer.tap && other(offer.tap) },
    ...(twin ? [{ ...offer, tap: twin, twin: offer.tap }] : []),
  ]);
  const reasons = Object.entries(menu.why_not);
  return {
    offers,
    prompt: { ...menu.prompt, picked: menu.prompt.picked.map(other) },
    why_not: Object.fromEntries(reasons.map(([id, why]) => [other(id), why])),
  };
}
