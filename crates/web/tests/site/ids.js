// Finds messages that were told by their ids, as one is whose catalogue is missing.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

export const GAMES = readdirSync("crates/games/src", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name.replaceAll("_", "-"));

const FOLDER = "crates/words/languages/es";
const IDS = new Set(
  readdirSync(FOLDER, { recursive: true })
    .filter((name) => name.endsWith(".ftl"))
    .flatMap((name) =>
      readFileSync(join(FOLDER, name), "utf8").match(/^[a-z][\w-]*(?= =)/gm),
    ),
);

/** A game's own id, and a bare word such as `card`, are also names in the API. @param {string} body an answer's */
export function idsIn(body) {
  const words = body
    .replace(/"id":"[^"]*","args"/g, "")
    .match(/[a-z]+(-\w+)+(\.[\w-]+)?|[a-z]+\.[a-z]+/g);
  return (words ?? []).filter(
    (word) => !GAMES.includes(word) && IDS.has(word.split(".")[0]),
  );
}
