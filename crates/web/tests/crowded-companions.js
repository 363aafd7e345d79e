// The companion at its fullest, for the tests of what fits.
import { test } from "@playwright/test";

/** The fullest screens. These are also entries as browsers have stored them. */
const CROWDED = [
  ["superjack", 4, ["rock 1", "rock 2"]],
  [
    "superjack",
    4,
    ["rock 1", "paper 2", "rock 2", "paper 3", "rock 3", "paper 4"],
  ],
  ["superjack", 3, ["rock 1", "paper 2", "paper 2", "rock 3", "end"]],
  [
    "superjack",
    3,
    [
      "rock 1",
      "paper 2",
      "paper 2",
      "rock 3",
      "attack",
      "defender 1",
      "with jack",
      "stack",
      "pair",
      "wound",
      "block king",
    ],
  ],
  ["capture-the-commander", 4, ["slot 1 1", "slot 2 2", "higher 1"]],
  ["capture-the-commander", 4, ["slot 1 1", "slot 2 2"]],
  ["capture-the-commander", 3, ["slot 1 1", "slot 3 2", "tie"]],
  ["twelve-man-combat", 2, ["fall 1"]],
  ["target-practice", 2, ["hit 1 0"]],
  ["card-capture", 1, ["capture", "phase capture"]],
  ["card-capture", 1, ["try", "hearts", "enemy 9H", "hold JK"]],
];

/** @param {import("@playwright/test").Page} page @param {(name: string) => Promise<void>} check */
export async function visitCrowded(page, check) {
  await page.goto("/companion/superjack");
  for (const [game, count, entries] of CROWDED) {
    const players = ["Ана", "Бен", "Вильгельмина", "Ди"].slice(0, count);
    const sitting = {
      id: "a1",
      series: "a1",
      players,
      rules: {},
      entries,
      isFlat: true,
    };
    await page.evaluate(
      ([key, value]) => (localStorage[key] = value),
      [`cardfray:sitting:${game}`, JSON.stringify(sitting)],
    );
    await page.goto(`/companion/${game}`);
    await page.locator(".flat").waitFor();
    await test.step(`${game}: ${entries}`, () => check(game));
  }
}
