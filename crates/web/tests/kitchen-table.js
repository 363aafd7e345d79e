// People at a table with a companion, and a script in place of their cards.
/** @import { Locator, Page } from "@playwright/test" */
import { expect } from "./fixture.js";

export const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
export const rankOf = (card) => RANKS.indexOf(card.slice(0, -1));

/** The same numbers below 1 in every run. */
export const chance = (seed) => () =>
  (seed = (seed * 48271) % 2147483647) / 2147483647;

/** A new deck of these ranks, shuffled. */
export const shuffled = (random, ranks = RANKS) =>
  ranks
    .flatMap((rank) => [..."CDHS"].map((suit) => [random(), rank + suit]))
    .sort(([a], [b]) => a - b)
    .map(([, card]) => card);

/** @param {Page} page @param {string} name */
export const sideOf = (page, name) =>
  page.getByRole("region", { name, exact: true });

/** Taps a button by its words, and waits for the answer. @param {Page | Locator} within @param {string | RegExp} name */
export async function tap(within, name) {
  const button = within.getByRole("button", { name, exact: true });
  await button.tap();
  await button
    .page()
    .waitForFunction(() => !document.querySelector("[data-waiting]"));
}

/** Two real touches on one spot, 170 ms apart, once the screen has been seen. @param {Page | Locator} within @param {string | RegExp} name */
export async function doubleTap(within, name) {
  const button = within.getByRole("button", { name, exact: true });
  const page = button.page();
  await button.tap({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  await page.waitForTimeout(600);
  const first = await page.evaluate(() => performance.now());
  // Their times are set, so that a busy machine cannot part them.
  for (const time of [first, first + 170]) {
    await page.evaluate((value) => {
      Object.defineProperty(MouseEvent.prototype, "timeStamp", {
        value,
        configurable: true,
      });
    }, time);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForFunction(() => !document.querySelector("[data-waiting]"));
  }
  await page.evaluate(() => delete MouseEvent.prototype.timeStamp);
}

/** Fills in the form. @param {Page} page @param {string[]} names @param {Record<string, string>} [choices] by their labels */
export async function sitDown(page, names, choices = {}) {
  if (names.length > 2)
    await page
      .getByRole("combobox", { name: /^Players/ })
      .selectOption(String(names.length));
  for (const [index, name] of names.entries())
    await page.getByLabel(`Player ${index + 1}`).fill(name);
  if (Object.keys(choices).length) await page.getByText("House rules").tap();
  for (const [label, value] of Object.entries(choices))
    await page
      .getByRole("combobox", { name: new RegExp(`^${label}`) })
      .selectOption(value);
}

/** Goes straight to the flat screen. @param {Page} page @param {string} game @param {string[]} names @param {Record<string, string>} [choices] */
export async function begin(page, game, names, choices) {
  await page.goto(`/companion/${game}`);
  await sitDown(page, names, choices);
  await page.getByRole("switch", { name: "Show how to set up" }).uncheck();
  await tap(page, "Start");
  await page.locator(".flat").waitFor();
}

/** Taps through the guide. Each step must show cards, and all its words at once. @param {Page} page @param {boolean} [isHasty] whether the last tap is a double one @returns {Promise<string>} all that it said */
export async function readGuide(page, isHasty = false) {
  const [words, said] = [page.locator(".first-game-words"), []];
  await words.waitFor();
  while (await words.count()) {
    const text = await words.innerText();
    said.push(text);
    if (!(await page.locator("[data-step=house-rules]").count())) {
      await expect(page.locator(".sketch-card").last(), text).toBeInViewport();
      const hidden = await words.evaluate(
        (own) => own.scrollHeight - own.clientHeight,
      );
      expect(hidden, text).toBeLessThan(2);
    }
    const next = page.locator(".first-game .primary");
    const isLast = (await next.innerText()) === "Start playing";
    await (isLast && isHasty ? doubleTap(page, "Start playing") : next.tap());
  }
  return said.join(" ").replace(/\s+/g, " ");
}

/** Runs in the page, and lists what is cut off, lies outside its own part of the screen, or is too small to tap. */
function findMisfits() {
  const parts = ".player, .whole, .ending, .flat-tools";
  const shown = [
    ...document.querySelectorAll(`:is(${parts}) :is(button, a, h2, p, small)`),
  ].filter(
    (element) =>
      element.checkVisibility() &&
      element.offsetHeight &&
      !element.closest(".rows"),
  );
  const boxes = new Map(
    shown.map((element) => [element, element.getBoundingClientRect()]),
  );
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  return shown.flatMap((element) => {
    const [box, part] = [
      boxes.get(element),
      element.closest(parts).getBoundingClientRect(),
    ];
    const faults = {
      outside:
        box.left < Math.max(part.left, 0) - 1 ||
        box.top < Math.max(part.top, 0) - 1 ||
        box.right > Math.min(part.right, innerWidth) + 1 ||
        box.bottom > Math.min(part.bottom, innerHeight) + 1,
      small:
        element.matches("button:enabled") &&
        Math.min(box.width, box.height) < 24,
      covered: shown.some(
        (other) => other !== element && overlap(box, boxes.get(other)),
      ),
    };
    const name = element.ariaLabel ?? element.textContent;
    return Object.keys(faults).flatMap((fault) =>
      faults[fault] ? `${fault}: ${name}` : [],
    );
  });
}

/** @param {Page} page */
export async function expectLaidOut(page) {
  expect(await page.evaluate(findMisfits)).toEqual([]);
}
