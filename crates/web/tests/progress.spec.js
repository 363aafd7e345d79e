// The daily deal, and history with its export and import.
/** @import { Page } from "@playwright/test" */
import { readFile } from "node:fs/promises";
import {
  DESKTOP,
  PHONE,
  expect,
  expectAccessible,
  longIf,
  openTable,
  test,
} from "./fixture.js";

const DAY = 86_400_000;

/** @param {string} table @param {object} [change] */
const entry = (table, change) => ({
  table,
  game: "superjack",
  at: 1e12,
  against: "hard",
  result: "won",
  assisted: false,
  moves: 40,
  ...change,
});
/** @param {unknown[]} games */
const historyFile = (games, puzzles = {}) =>
  JSON.stringify({ format: "cardfray-history", version: 1, games, puzzles });

/** @param {Page} page @param {string} content */
const importFile = (page, content) =>
  page.locator("input[type=file]").setInputFiles({
    name: "history.json",
    mimeType: "application/json",
    buffer: Buffer.from(content),
  });

/** @param {Page} page */
async function exportFile(page) {
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export" }).click();
  return readFile(await (await saving).path(), "utf8");
}

/** @param {Page} page */
async function resign(page) {
  await page.getByRole("button", { name: "Resign" }).click();
  await page.locator("dialog .danger").click();
  await page.locator("dialog.result").waitFor();
}

test.describe("far from Greenwich", () => {
  const isAfternoon = new Date().getUTCHours() >= 11;
  test.use({ timezoneId: isAfternoon ? "Etc/GMT-14" : "Etc/GMT+12" });
  const day = Math.floor(
    (Date.now() + (isAfternoon ? 14 : -12) * 3_600_000) / DAY,
  );

  test("the daily deal is for the player's own date, keeps a streak, and is shared without spoilers", async ({
    page,
    context,
    address,
  }) => {
    await page.goto("/stats");
    await importFile(
      page,
      historyFile(
        [1, 2, 4].map((ago) =>
          entry(`t${ago}`, {
            game: "card-capture",
            against: "nobody",
            day: day - ago,
          }),
        ),
      ),
    );
    await expect(page.getByRole("status")).toContainText("Added 3 games");
    await page.goto("/");
    const daily = page.getByRole("button", { name: /Daily deal/ });
    await expect(daily).toContainText("Ready · streak 2");
    const dealing = page.waitForRequest("/api/tables");
    await daily.click();
    expect((await dealing).postDataJSON().day).toBe(day);
    await page.waitForURL(/\/table\//);
    const table = page.url();
    await page.goto("/");
    await expect(daily).toContainText("Carry on");
    await daily.click();
    await page.waitForURL(table);
    await resign(page);

    // As on plain HTTP.
    await page.evaluate(() =>
      Object.defineProperty(navigator, "clipboard", { value: undefined }),
    );
    await page.getByRole("button", { name: "Copy result" }).click();
    await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
    await context.grantPermissions(["clipboard-read"]);
    await page.goto("/");
    const date = new Date(day * DAY).toLocaleDateString("en-US", {
      dateStyle: "medium",
      timeZone: "UTC",
    });
    expect(
      (await page.evaluate(() => navigator.clipboard.readText())).split("\n"),
    ).toEqual([
      `Cardfray daily · Card Capture · ${date}`,
      "Lost after 1 move",
      "⬜⬜🟩⬜🟩🟩❌ Streak: 0",
      address("/").replace(/\/$/, ""),
    ]);
    await daily.click();
    await expect(page.getByRole("dialog")).toContainText("Lost after 1 move");
    await expectAccessible(page);
  });
});

test("a finished game is counted once, under its bot's level, and an export merges into another history", async ({
  page,
  address,
}) => {
  const { table } = await openTable(page, {
    game: "superjack",
    seats: ["person", "easy"],
    deal: 1,
  });
  await resign(page);
  await page.reload();
  await page.locator("dialog.result").waitFor();
  await page.goto("/stats");
  const results = page.locator("[data-game=superjack] tbody tr");
  await expect(results.locator("> *")).toHaveText([
    "Easy bot",
    "1",
    "0",
    "0",
    "0%",
  ]);
  await expect(page.locator(".history a")).toHaveJSProperty(
    "href",
    address(`/replay/${table}`),
  );

  const exported = await exportFile(page);
  await page.evaluate(() => localStorage.clear());
  await importFile(
    page,
    historyFile(
      [
        entry("a"),
        entry("b", { assisted: true }),
        entry("c", { result: "lost" }),
      ],
      { "superjack/0": "solved" },
    ),
  );
  await expect(page.getByRole("status")).toHaveText(
    "Added 3 games and 1 puzzle result.",
  );
  await importFile(page, exported);
  await expect(page.getByRole("status")).toHaveText(
    "Added 1 game and 0 puzzle results.",
  );
  await importFile(
    page,
    historyFile([entry("a")], { "superjack/0": "failed" }),
  );
  await expect(page.getByRole("status")).toHaveText(
    "Added 0 games and 0 puzzle results.",
  );
  await page.reload();
  await expect(results.locator("> *")).toHaveText([
    "Easy bot",
    "1",
    "0",
    "0",
    "0%",
    "Hard bot",
    "3",
    "2",
    "1",
    "67%",
  ]);
});

test("a bad file is refused with its reason, and loses nothing", async ({
  page,
}) => {
  await page.goto("/stats");
  await importFile(page, historyFile([entry("kept")]));
  await expect(page.getByRole("status")).toContainText("Added 1 game");
  const before = await exportFile(page);
  for (const [content = "", why = ""] of [
    [before.slice(0, -9), "cut short"],
    [before.replace('"version":1', '"version":2'), "another version"],
    ["[]", "not a Cardfray history"],
    [Buffer.from('{"name": "Zo\xE9"}', "latin1"), "save it as UTF-8"],
    [
      historyFile([entry("good"), entry("../api")]),
      'Game 2 in this file has a missing or bad "table"',
    ],
    [historyFile([null]), "Game 1 in this file"],
    [
      historyFile([entry("good")], { "superjack/0": "constructor" }),
      "puzzle's result",
    ],
    [before + " ".repeat(6e6), "too big"],
  ]) {
    await importFile(page, content);
    await expect(page.getByRole("status")).toContainText(why);
  }
  await page.evaluate(() => {
    for (let size = 2 ** 22; size > 1; size /= 2) {
      try {
        localStorage.setItem(`filler-${size}`, "x".repeat(size));
      } catch {
        continue;
      }
    }
  });
  await importFile(page, historyFile([entry("one"), entry("two")]));
  await expect(page.getByRole("status")).toHaveText(
    "This browser has no room to store it. Nothing was changed.",
  );
  await page.reload();
  expect(await exportFile(page)).toBe(before);
});

for (const [size, screen] of Object.entries({
  desktop: DESKTOP,
  phone: PHONE,
})) {
  test.describe(size, longIf(size === "desktop"), () => {
    test.use(screen);
    test("statistics are accessible, and a long history comes a page at a time", async ({
      page,
    }) => {
      await page.goto("/stats");
      await importFile(
        page,
        historyFile(
          Array.from({ length: 25 }, (_, index) => entry(`t${index}`)),
        ),
      );
      await expect(page.locator(".history a")).toHaveCount(20);
      await expectAccessible(page);
      await page.getByRole("button", { name: "Show earlier games" }).click();
      await expect(page.locator(".history a").nth(20)).toBeFocused();
    });
  });
}

test("a history of version 1 is imported whole", async ({ page }) => {
  const stored = await readFile(
    "crates/web/tests/fixtures/history-1.json",
    "utf8",
  );
  await page.goto("/stats");
  await importFile(page, stored);
  await expect(page.getByRole("status").first()).toContainText(
    "Added 2 games and 2 puzzle results",
  );
  expect(JSON.parse(await exportFile(page))).toEqual(JSON.parse(stored));
});
