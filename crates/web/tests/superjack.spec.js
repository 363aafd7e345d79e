/** @import { Page } from "@playwright/test" */
/** @import { Input } from "./player.js" */
import { readFile } from "node:fs/promises";
import {
  DESKTOP,
  PHONE,
  expect,
  expectAccessible,
  expectFit,
  longIf,
  openTable,
  takeUp,
  test,
} from "./fixture.js";
import { drag, options, play, press } from "./player.js";
import { FOURTH_TURN, example } from "./positions.js";
import { expectPlayable } from "./screens.js";

const SHORT = {
  game: "superjack",
  seats: ["person", "easy"],
  rules: { first: "seat-1", health: 2, hand: 7 },
  deal: 3,
};
/** @param {string} id */
const piece = (id) => `.board [data-id="${id}"]`;
/** @param {string} move */
const offer = (move) => `.offers [data-move="${move}"]`;
/** Waits until a thing can be done, and does it. @param {Page} page @param {Input} input @param {string} selector */
async function take(page, input, selector) {
  await page
    .locator(
      `.table[data-choosing]:not([data-sending]) ${selector}:is(.lit, [data-move])`,
    )
    .waitFor({ state: "attached" });
  await press(page, input, selector);
}

/** Plays what is in hand, attacks with everything, and takes the way on. @param {Page} page @param {Input} input */
async function playToTheEnd(page, input) {
  for (let step = 0; step < 300; step++) {
    const all = await options(page);
    if (all[0]?.startsWith("dialog.result")) return;
    const wanted = [
      ".choices:not([hidden]) button",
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

    test("is played to its end", longIf(input !== "keys"), async ({ page }) => {
      await openTable(page, SHORT);
      await playToTheEnd(page, input);
      await expect(page.locator(".verdict")).toContainText("ran out of health");
    });

    if (input === "keys") return;

    test(
      "lets the payment be chosen, across a reload",
      longIf(input === "mouse"),
      async ({ page }) => {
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
      },
    );

    test(
      "fits a crowded table of three, with pairs attached and spells in order",
      longIf(input === "mouse"),
      async ({ page }) => {
        await takeUp(page, await example("superjack/counter-countered", 418));
        await expect(page.locator('[data-role="spells"] .piece')).toHaveCount(
          3,
        );
        await expect(
          page.locator('[data-role="spells"] .piece').last(),
        ).toHaveAttribute("data-marks", "next");
        await expect(
          page.locator('.attached [data-marks~="paired"]'),
        ).toHaveCount(6);
        await expectFit(page);
        await expectAccessible(page);
      },
    );

    test(
      "fits a crowded table of four",
      longIf(input === "mouse"),
      async ({ page }) => {
        await takeUp(page, await example("superjack/003-whole", 538));
        await expect(page.locator(".rival")).toHaveCount(3);
        await expectFit(page);
        await expectAccessible(page);
      },
    );
  });
}

test("an ordinary turn of Superjack takes four clicks", async ({ page }) => {
  await takeUp(page, FOURTH_TURN);
  await expect(page.locator(`${piece("QC@1")} .labels`)).toHaveText("42/2");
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

test("against bots Superjack goes on unasked, unless the player wants every fight", async ({
  page,
}) => {
  await page.goto("/");
  await page.getByRole("button", { name: "Play Superjack" }).click();
  const stop = page.getByLabel("In every fight, and at every spell");
  await page.locator(".table[data-choosing]").waitFor();
  await expect(stop).not.toBeChecked();
  await stop.check();
  await page.goto("/");
  await page.getByRole("button", { name: "Play Superjack" }).click();
  await page.locator(".table[data-choosing]").waitFor();
  await expect(stop).toBeChecked();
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

test.describe("on the smallest phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 560 } });

  test("a Superjack hand of 14 is one row, and one of 15 two that can all be tapped", async ({
    page,
  }) => {
    const rules = { first: "seat-1", hand: 10, "later-cards": 3 };
    await openTable(page, { ...SHORT, seats: ["easy", "person"], rules });
    const slots = page.locator('.own > [data-role="hand"] .slot');
    const rows = () =>
      slots.evaluateAll(
        (all) =>
          new Set(all.map((slot) => slot.getBoundingClientRect().top)).size,
      );
    await expect(slots).toHaveCount(14);
    expect(await rows()).toBe(1);
    await expectPlayable(page, "14 cards", [[360, 560]]);
    await take(page, "touch", offer("end"));
    await press(page, "touch", "dialog[open] .danger");
    await expect(slots).toHaveCount(15);
    expect(await rows()).toBe(2);
    await expectPlayable(page, "15 cards", [[360, 560]]);
  });

  test("a Superjack block is warned of pairs in sight, and still fits", async ({
    page,
  }) => {
    const record = await readFile(
      "crates/games/src/superjack/tests/reasons/pairs-in-sight.fray",
      "utf8",
    );
    await takeUp(page, record.trim().split("\n"));
    await take(page, "touch", piece("KC@1"));
    await expect(page.locator(".total")).toContainText("4/4");
    await expect(page.locator(".total")).toBeInViewport({ ratio: 0.99 });
    await expectFit(page);
  });
});
