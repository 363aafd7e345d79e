// Makes a move that is given in notation, by real taps on the table.
/** @import { Page } from "@playwright/test" */
/** @import { Lesson, Menu, Offer, View } from "/protocol" */
/** @import { Input } from "./player.js" */
import { expect } from "@playwright/test";
import { options, press } from "./player.js";
import { IS_LONG, SIZES, expectPlayable } from "./screens.js";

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
    await pressIfThere(`.choices:not([hidden]) ${own}`);
    if (warning) await pressIfThere("dialog[open] .danger");
    await answered;
    await page.locator(".table:not([data-sending])").waitFor();
  }
  return presses;
}

/**
 * Plays a chapter from the screen, up to the button that leaves it.
 * @param {Page} page @param {Input} input @param {string} game @param {Lesson} lesson @param {number} chapter
 * @param {() => Promise<void>} [look] checks each screen, in place of the check that it can be played
 * @returns {Promise<number>} how many presses it took
 */
export async function playChapter(page, input, game, lesson, chapter, look) {
  /** @type {string[]} */
  const moves = [];
  let presses = 0;
  /** @param {string} [move] */
  const ask = (move) =>
    page.request.post(`/api/games/${game}/lesson`, {
      data: { chapter, moves, move },
    });
  /** @param {string} [move] */
  const menu = async (move) =>
    /** @type {View} */ (await (await ask(move)).json()).menu;

  /** Presses Continue and Next until the chapter's heading has a step's number, in any language. @param {number} [place] none for the end */
  async function reach(place) {
    for (;;) {
      const found = await page.waitForFunction(
        (wanted) => {
          const { textContent } = document.querySelector(
            ".chapter-line > span",
          );
          if (textContent.match(/\d+/)?.[0] === wanted) return "there";
          return ["[data-continue]", "[data-next]:not([data-pressed])"].find(
            (selector) => document.querySelector(selector),
          );
        },
        place?.toString(),
        { polling: 10 },
      );
      const next = await found.jsonValue();
      await look?.();
      if (!next || next === "there") return;
      await page
        .locator(next)
        .evaluate((element) => element.setAttribute("data-pressed", ""));
      await press(page, input, "[data-pressed]");
      presses++;
    }
  }

  const steps = lesson.chapter[chapter]?.step ?? [];
  await expect(page.locator(".chapter-line > *")).toContainText([
    lesson.chapter[chapter]?.title ?? "",
    /^\D*1\D/,
  ]);
  for (const [
    index,
    {
      accept: [right],
    },
  ] of steps.entries()) {
    await reach(index + 1);
    if (input === "touch" && !look)
      await expectPlayable(
        page,
        `lesson ${game} ${chapter}.${index}`,
        IS_LONG ? SIZES : SIZES.slice(0, 1),
      );
    const first = await menu();
    if (right === "*") {
      const answered = page.waitForResponse((response) =>
        /[^.]$/.test(response.request().postDataJSON()?.move ?? ""),
      );
      for (let isMade = false; !isMade; presses++) {
        const sent = page.waitForRequest(
          (request) => request.postDataJSON()?.move,
        );
        await press(page, input, (await options(page))[0] ?? "");
        isMade = !(await sent).postDataJSON().move.endsWith("...");
      }
      moves.push((await answered).request().postDataJSON().move);
    } else {
      if (right && first)
        presses += await take(
          page,
          input,
          await offersFor(right, first, menu, async (move) =>
            (await ask(move)).ok(),
          ),
        );
      moves.push(right ?? "");
    }
  }
  await reach();
  return presses;
}
