// What the tests of the static site itself share.
/** @import { Page } from "@playwright/test" */
import { expect } from "../fixture.js";
import { options, play } from "../player.js";

export const SOLITAIRE = { game: "card-capture", seats: ["person"], deal: 7 };
export const DUEL = {
  game: "twelve-man-combat",
  seats: ["person", "easy"],
  deal: 7,
};

/** Opens the first page, and waits until the browser has the whole site. @param {Page} page */
export async function visit(page) {
  await page.goto("/");
  await page.locator("[data-works-offline]").waitFor({ timeout: 60_000 });
}

/** The table's `seq` once it waits for a move. @param {Page} page */
export async function restingSeq(page) {
  await options(page);
  return Number(await page.locator(".table").getAttribute("data-seq"));
}

/** Makes a move and waits for the answers to it. @param {Page} page */
export async function move(page) {
  const before = await restingSeq(page);
  while ((await restingSeq(page)) === before)
    expect(await play(page, "mouse", { steps: 1 })).toBe(false);
  return restingSeq(page);
}
