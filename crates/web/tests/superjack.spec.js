/** @import { Page } from "@playwright/test" */
/** @import { Input } from "./player.js" */
import { readFile } from "node:fs/promises";
import {
  DESKTOP,
  PHONE,
  expect,
  expectAccessible,
  expectFit,
  openTable,
  takeUp,
  test,
} from "./fixture.js";
import { drag, options, play, press } from "./player.js";

const SHORT = {
  game: "superjack",
  seats: ["person", "easy"],
  rules: { first: "seat-1", health: 2, hand: 7 },
  deal: 3,
};
const DECK = ["C", "D", "H", "S"].flatMap((suit) =>
  [..."234567JQKA"].map((rank) => rank + suit),
);

/** @param {string} id */
const piece = (id) => `.board [data-id="${id}"]`;
/** @param {string} move */
const offer = (move) => `.offers [data-move="${move}"]`;
/** @param {number} seat @param {string[]} top */
const shuffle = (seat, top) =>
  `shuffle ${seat}: ${[...new Set([...top, ...DECK])].join(" ")}`;

/** Seat 1's fourth turn, with three gems, a trained Jack, and a gem and a Queen in hand. Seat 2 holds only gems. */
const FOURTH_TURN = [
  "format: 1",
  "game: superjack",
  "players: 2",
  "first: seat-1",
  "",
  shuffle(1, ["2C", "4S", "6C", "JS", "QC", "7S", "KH", "KD", "QH", "QD"]),
  shuffle(2, ["4C", "4D", "5H", "5S", "4H", "5D", "4S", "5C", "6D", "6S"]),
  "1: gem 2C",
  "1: end",
  "2: pass",
  "2: gem 4C",
  "2: end",
  "1: pass",
  "1: gem 4S",
  "1: summon JS with 2C 4S",
  "1: end",
  "2: pass",
  "2: gem 4D",
  "2: end",
  "1: pass",
  "1: gem 6C",
  "1: end",
  "2: pass",
  "2: gem 5H",
  "2: end",
  "1: pass",
];

/** @param {string} name @param {number} lines */
async function example(name, lines) {
  return (
    await readFile(`crates/table/tests/examples/superjack/${name}.fray`, "utf8")
  )
    .split("\n")
    .slice(0, lines);
}

/** Waits until a thing can be done, and does it. @param {Page} page @param {Input} input @param {string} selector */
async function take(page, input, selector) {
  await page
    .locator(
      `.table[data-choosing]:not([data-sending]) ${selector}:is(.lit, [data-move])`,
    )
    .waitFor();
  await press(page, input, selector);
}

/** Plays what is in hand, attacks with everything, and takes the way on. @param {Page} page @param {Input} input */
async function playToTheEnd(page, input) {
  for (let step = 0; step < 300; step++) {
    const all = await options(page);
    if (all[0]?.startsWith("dialog.result")) return;
    const wanted = [
      ".choices:popover-open button",
      "dialog[open] .danger",
      '.own > [data-role="hand"] .lit',
      '.offers [data-move^="attack"]',
      ".offers .primary",
    ];
    const found = await page.evaluate(
      (selectors) =>
        selectors.find((selector) => document.querySelector(selector)),
      wanted,
    );
    const isDragged = input === "mouse" && found?.endsWith(".lit");
    if (found && isDragged) await drag(page, input, found, ".track");
    else if (found) await press(page, input, found);
    else await play(page, input, { steps: 1 });
  }
  throw new Error("the game did not end");
}

for (const [input, device] of /** @type {const} */ ([
  ["mouse", DESKTOP],
  ["touch", PHONE],
  ["keys", DESKTOP],
])) {
  test.describe(`Superjack by ${input}`, () => {
    test.use(device);

    test("is played to its end", async ({ page }) => {
      await openTable(page, SHORT);
      await playToTheEnd(page, input);
      await expect(page.locator(".verdict")).toContainText("ran out of health");
    });

    if (input === "keys") return;

    test("lets the payment be chosen, across a reload", async ({ page }) => {
      await takeUp(page, FOURTH_TURN);
      await take(page, input, piece("7S@1"));
      await take(page, input, offer("summon ..."));
      await take(page, input, piece("QC@1"));
      await take(page, input, piece("7S@1"));
      await expect(page.locator(".total")).toHaveText("1 of 4");
      await page.reload();
      await expect(page.locator(".total")).toHaveText("1 of 4");
      await expect(page.locator(piece("7S@1"))).toHaveAttribute(
        "aria-pressed",
        "true",
      );
      await expectAccessible(page);
      for (const gem of ["2C@1", "4S@1", "6C@1"])
        await take(page, input, piece(gem));
      await expect(
        page.locator(`[data-zone="creatures-1"] [data-id="QC@1"] .state`),
      ).toHaveText("Untrained");
      await expect(
        page.locator('[data-zone="gems-1"] [data-marks~="tapped"]'),
      ).toHaveCount(4);
    });

    test("fits a crowded table of three, with pairs attached and spells in order", async ({
      page,
    }) => {
      await takeUp(page, await example("counter-countered", 418));
      await expect(page.locator('[data-role="spells"] .piece')).toHaveCount(3);
      await expect(
        page.locator('[data-role="spells"] .piece').last(),
      ).toHaveAttribute("data-marks", "next");
      await expect(
        page.locator('.attached [data-marks~="paired"]'),
      ).toHaveCount(6);
      await expectFit(page);
      await expectAccessible(page);
    });

    test("fits a crowded table of four", async ({ page }) => {
      await takeUp(page, await example("003-whole", 538));
      await expect(page.locator(".rival")).toHaveCount(3);
      await expectFit(page);
      await expectAccessible(page);
    });
  });
}

test("an ordinary turn of Superjack takes four clicks", async ({ page }) => {
  await takeUp(page, FOURTH_TURN);
  await expect(page.locator(`${piece("QC@1")} .print`)).toHaveText("42/2");
  for (const selector of [
    piece("7S@1"),
    piece("QC@1"),
    '.offers [data-move^="attack"]',
    offer("end"),
  ])
    await take(page, "mouse", selector);
  await expect(page.getByRole("group", { name: "Log" })).toContainText(
    "Easy bot takes 1 damage",
  );
  await expect(page.locator('.phase [data-kind="turn"]')).toHaveText("turn 9");
});

test("a Superjack attack is drawn as an arrow before it is made", async ({
  page,
}) => {
  await takeUp(page, FOURTH_TURN);
  await take(page, "mouse", piece("JS@1"));
  await expect(page.locator('.arrow[data-kind="attacks"]')).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(page.locator(".arrow")).toHaveCount(0);
});
