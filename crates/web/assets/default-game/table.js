// Served for a game that has no table of its own: a skin that changes nothing.

/** @type {import("../table/skin.js").MakeSkin} */
export default () => ({});
