// The words for a scene's keys, which each game has in its own catalogue.
/** @import { Badge, Zone } from "/protocol" */
/** @import { Argument } from "../lib/catalogue.js" */
import { has, say, sayInParts } from "../lib/catalogue.js";

/** @param {string} game @param {string} mark */
export const markWords = (game, mark) => say(`${game}-marks.${mark}`);

/** A badge with what it is about, such as "cost 4". Its own text is a part by itself. @param {string} game @param {Badge} badge */
export const badgeParts = (game, { kind, text, value }) =>
  sayInParts(`${game}-badges.${kind}`, {
    text,
    count: typeof value === "number" ? value : null,
  }).map(String);

/** @param {string} game @param {string} kind @param {Argument} from @param {Argument} to */
export const linkWords = (game, kind, from, to) =>
  say(`${game}-links.${kind}`, { from, to });

/** Its place shows whose a seat's zone is, so that has a short name if its game or its role gives one. @param {string} game @param {Zone} zone */
export function zoneCaption(game, { role, seat, label }) {
  const id = [`${game}-zones.${role}`, `board-zones.${role}`].find(has);
  return seat && id ? say(id) : label;
}
