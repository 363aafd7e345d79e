// A game that has no effects of its own.

/** @type {import("../table/dress.js").MakeEffects} */
export default () => ({});
