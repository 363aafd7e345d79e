// Makes a move that is given in notation, by real taps on the table.
/** @import { Page } from "@playwright/test" */
/** @import { Menu, Offer } from "/protocol" */
/** @import { Input } from "./player.js" */
import { expect } from "@playwright/test";
import { press } from "./player.js";

const UNFINISHED = " ...";

/** Notation allows several orders and spellings, so moves are compared by their words. @param {string} move */
const wordsOf = (move) =>
  move
    .replace(UNFINISHED, "")
    .split(" ")
    .map((word) => word.replace(/@\d|:$/g, ""));

/**
 * The fewest offers that make a move.
 * @param {string} move
 * @param {Menu} first
 * @param {(draft: string) => Promise<Menu | null>} menuAfter
 * @param {(move: string) => Promise<boolean> | boolean} [isRight] tells apart moves with the same words
 */
export async function offersFor(move, first, menuAfter, isRight = () => true) {
  const wanted = wordsOf(move);
  /** @type {{ taken: Offer[], menu: Menu | null }[]} */
  const open = [{ taken: [], menu: first }];
  const seen = new Set();
  for (const { taken, menu } of open) {
    const fitting =
      menu?.offers.filter((offer) =>
        wordsOf(offer.move).every((word) => wanted.includes(word)),
      ) ?? [];
    for (const offer of fitting.filter(
      (each) => !each.move.endsWith(UNFINISHED),
    )) {
      if (
        wordsOf(offer.move).length === wanted.length &&
        (await isRight(offer.move))
      )
        return [...taken, offer];
    }
    for (const offer of fitting.filter(
      (each) => each.move.endsWith(UNFINISHED) && !seen.has(each.move),
    )) {
      seen.add(offer.move);
      open.push({
        taken: [...taken, offer],
        menu: await menuAfter(offer.move),
      });
    }
  }
  throw new Error(`no offers lead to "${move}"`);
}

/**
 * Takes each offer on the screen, through any pop-up or warning.
 * @param {Page} page
 * @param {Input} input
 * @param {Offer[]} offers
 * @returns {Promise<number>} how many presses it took
 */
export async function take(page, input, offers) {
  let presses = 0;
  /** @param {string} selector */
  const pressIfThere = async (selector) => {
    if (!(await page.locator(selector).count())) return false;
    presses++;
    await press(page, input, selector);
    return true;
  };
  for (const { move, tap, warning } of offers) {
    await page.locator(".table[data-choosing]:not([data-sending])").waitFor();
    const own = `[data-move=${JSON.stringify(move)}]`;
    const answered = page.waitForResponse(
      (response) => response.request().postDataJSON()?.move === move,
    );
    const found =
      (await pressIfThere(`.offers ${own}`)) ||
      (await pressIfThere(`.lit[data-id="${tap}"]`));
    expect(found, `a way to "${move}"`).toBe(true);
    await pressIfThere(`.choices:popover-open ${own}`);
    if (warning) await pressIfThere("dialog[open] .danger");
    await answered;
    await page.locator(".table:not([data-sending])").waitFor();
  }
  return presses;
}
