// Positions from whole games, for the tests of what fits.
import { readFile } from "node:fs/promises";
import { expect, sitAt } from "./fixture.js";
import { options, play } from "./player.js";

export const EXAMPLES = "crates/table/tests/examples";
export const FIXTURES = "crates/web/tests/fixtures";

/** Each record, with how far through it to look. Among them is every game at every number of players. */
export const WALKS = {
  [`${FIXTURES}/six-gems`]: [1],
  [`${FIXTURES}/crowded-combat`]: [0.998],
  [`${EXAMPLES}/superjack/001-whole`]: [0.8],
  [`${EXAMPLES}/superjack/005-whole`]: [0.6],
  [`${EXAMPLES}/superjack/003-whole`]: [0, 0.5, 0.8],
  [`${EXAMPLES}/capture-the-commander/000-whole`]: [0, 0.97],
  [`${FIXTURES}/three-pyramids`]: [0.3],
  [`${EXAMPLES}/capture-the-commander/005-whole`]: [0, 0.6],
  [`${EXAMPLES}/card-capture/won`]: [0, 0.7],
  [`${EXAMPLES}/twelve-man-combat/000-whole`]: [0, 0.8],
  [`${EXAMPLES}/target-practice/000-whole`]: [0.5],
};

/** @param {string} path a record's */
export const nameOf = (path) =>
  path.replace(/.*(examples|fixtures)\//, "").replace("/", " ");

/** Takes the seat to move, with the offer of a lesson or else the coach above the table. */
export async function openAt(page, path, share, hasCoach) {
  const record = await readFile(`${path}.fray`, "utf8");
  const at = Math.floor(share * record.match(/^\d:/gm).length);
  const response = await page.request.post(`/api/records?bot=easy&at=${at}`, {
    data: Buffer.from(record),
  });
  const [, game] = record.match(/^game: (.*)$/m);
  await page.addInitScript(
    ([key, coached]) =>
      (localStorage[key] = JSON.stringify({ coached, offered: coached })),
    [`cardfray:lesson:${game}`, hasCoach],
  );
  await sitAt(page, await response.json());
  while ((await options(page))[0].includes("data-continue"))
    await play(page, "touch", { steps: 1 });
  await expect(
    page.locator(hasCoach ? ".coach" : ".lesson-offer"),
  ).toBeVisible();
}
