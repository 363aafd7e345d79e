// A player with mistakes to try again, as the first release that kept them stored them.
/** @import { Page } from "@playwright/test" */
import { readFileSync } from "node:fs";
import { offersFor } from "./learner.js";
import { press } from "./player.js";

/** Its two fields are two stored values, and together a file's `training`. */
export const TRAINING = JSON.parse(
  readFileSync("crates/web/tests/fixtures/training-1.json", "utf8"),
);
/** In the first a yield gives up the last club. In the second a King blocks a Queen that two pairs can make 4/4. */
export const [LAST_CLUB, PAIRS_IN_SIGHT] = TRAINING.mistakes;

/** @param {Page} page */
export const giveTraining = (page, training = TRAINING) =>
  page.addInitScript((values) => {
    for (const [key, value] of Object.entries(values))
      localStorage[`cardfray:${key}`] ??= JSON.stringify(value);
  }, training);

/** The position before a kept game's first mistake. */
export const before = ({ record, seat, mistakes }) => ({
  record,
  seat,
  at: mistakes[0].decision - 1,
});

/** The same, as the lines of a record. */
export function linesBefore({ record, seat, mistakes }) {
  const lines = record.split("\n");
  return lines.slice(0, lines.lastIndexOf(`${seat}: ${mistakes[0].played}`));
}

/** @param {Page} page @param {string} path after `/api/analysis` */
export const ask = async (page, path, data) =>
  (await page.request.post(`/api/analysis${path}`, { data })).json();

/** Makes a move by taps, through any warning, on a table that shows this position. @param {Page} page */
export async function makeMove(page, position, move) {
  const menu = async (draft) =>
    (await ask(page, "/view", { ...position, draft })).menu;
  for (const offer of await offersFor(move, await menu(), menu)) {
    await page.locator(".table[data-choosing]:not([data-sending])").waitFor();
    const own = `[data-move=${JSON.stringify(offer.move)}]`;
    const hasButton = await page.locator(`.offers ${own}`).count();
    await press(
      page,
      "touch",
      hasButton ? `.offers ${own}` : `.lit[data-id="${offer.tap}"]`,
    );
    if (await page.locator(`.choices:not([hidden]) ${own}`).count())
      await press(page, "touch", `.choices ${own}`);
    if (offer.warning) await page.locator("dialog[open] .danger").tap();
  }
}
