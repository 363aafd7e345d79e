// Card Capture's run: from the first page to a stage, its par and stars, the next stage, the path, and another browser.
/** @import { Page } from "@playwright/test" */
import { readFile } from "node:fs/promises";
import {
  expect,
  expectAccessible,
  openTable,
  takeUp,
  test,
} from "./fixture.js";
import { resign } from "./friends.js";
import { press } from "./player.js";

const GAME = "card-capture";

test.use({ viewport: { width: 360, height: 560 } });

/** @param {Page} page @param {string} path @param {object} data @param {string} [token] */
async function post(page, path, data, token) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const answer = await page.request.post(`/api${path}`, { data, headers });
  expect(answer.ok(), await answer.text()).toBe(true);
  return answer.json();
}

/** The solver's moves, found at another table. @param {Page} page @param {number} stage */
async function winningMoves(page, stage) {
  const request = { game: GAME, seats: ["person"], stage };
  const { table, tokens } = await post(page, "/tables", request);
  const solved = await post(page, `/tables/${table}/solution`, {}, tokens[0]);
  const record = await page.request.get(`/api/tables/${solved.table}/record`);
  return (await record.text()).match(/(?<=^1: ).*/gm) ?? [];
}

test("a won stage earns stars against its par, opens the next, and goes through an export", async ({
  page,
}) => {
  await page.goto("/");
  await page.getByRole("button", { name: "Play Card Capture" }).click();
  await expect(page.locator(".stage-name")).toContainText("Stage 1");
  const begun = page.url();
  await page.goto("/");
  await page.getByRole("button", { name: "Play Card Capture" }).click();
  await expect(page).toHaveURL(begun);
  const numbers = page.locator(".scoreboard b");
  await expect(numbers).toHaveText(["1", /^4\d$/, "40"]);
  const par = Number(await numbers.nth(1).textContent());

  const [table, token] = await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => /:table:/.test(key));
    return [key.split(":")[2], JSON.parse(localStorage[key]).tokens[0]];
  });
  const moves = await winningMoves(page, 1);
  const address = page.url();
  await page.goto("/rules/card-capture");
  for (const [seq, move] of moves.entries())
    await post(page, `/tables/${table}/moves`, { seq, move }, token);
  await page.goto(address);
  const rounds = moves.filter((move) => !move.startsWith("discard")).length;
  const stars = 1 + Number(rounds <= par + 3) + Number(rounds <= par);
  const result = page.locator(".result");
  await expect(result).toContainText(`${rounds} rounds · par ${par}`);
  await expect(result.locator(".star")).toHaveCount(stars);
  await result.getByRole("button", { name: "Next stage" }).click();
  await expect(page.locator(".stage-name")).toContainText("Stage 2");

  await page.goto("/stats");
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export" }).click();
  const buffer = await readFile(await (await saving).path());
  const { games } = JSON.parse(String(buffer));
  expect(games[0].score).toMatchObject({ par, stars, helped: false });
  await page.evaluate(() => localStorage.removeItem("cardfray:runs"));
  const file = { name: "history.json", mimeType: "application/json", buffer };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.waitForFunction(() => localStorage["cardfray:runs"]);

  await page.goto("/");
  await page.getByRole("button", { name: /Stage 2 of 25/ }).click();
  const stage = (name) => page.locator(".path").getByRole("button", { name });
  await expect(stage(/^Stage 3:/)).toBeDisabled();
  await expectAccessible(page);
  await stage(`Stage 1: ${stars} of 3 stars`).click();
  await expect(page.locator(".stage-name")).toContainText("Stage 1");
  await expect(page.locator(".reach [data-kept]")).toHaveCount(3);
});

test("either Joker can be picked first, and Capture stays in sight on a phone", async ({
  page,
}) => {
  await takeUp(page, [
    `game: ${GAME}`,
    "deal: 7",
    "",
    "place row: 10H 9H 5C 7S",
    "place hand: 3H 4H JK JK",
  ]);
  const card = (id) => page.locator(`[data-id="${id}"]`);
  const capture = page.locator(".offers .primary");
  await card("10H").click();
  await expect(capture).toBeInViewport({ ratio: 1 });
  for (const [first, second] of [
    ["JK", "JK2"],
    ["JK2", "JK"],
  ]) {
    await card(first).click();
    await expect(card(first)).toHaveClass(/picked/);
    await expect(card(second)).not.toHaveClass(/picked/);
    await card(second).click();
    await expect(page.locator(".picked[data-face=JK]")).toHaveCount(2);
    await expect(capture).toBeInViewport({ ratio: 1 });
    await expect(page.locator("[data-cancel]")).toBeInViewport({ ratio: 1 });
    await card(first).click();
    await expect(card(first)).not.toHaveClass(/picked/);
    await expect(card(second)).toHaveClass(/picked/);
    await card(second).click();
    await expect(page.locator(".picked[data-face=JK]")).toHaveCount(0);
  }
  await capture.click();
  await expect(card("10H")).toHaveCount(0);
});

test("cards that pay for one enemy offer its capture before their sacrifice", async ({
  page,
}) => {
  await takeUp(page, [
    `game: ${GAME}`,
    "deal: 7",
    "",
    "place row: 10H 7H 5C 7S",
    "place hand: 3H 4H 2C 2D",
  ]);
  for (const id of ["3H", "4H"]) {
    await page.locator(".table[data-choosing]:not([data-sending])").waitFor();
    await press(page, "mouse", `[data-id="${id}"]`);
  }
  await expect(page.locator(".offers .primary")).toContainText("Capture 7♥");
  await press(page, "mouse", ".offers .primary");
  await expect(page.locator('[data-role=row] [data-id="7H"]')).toHaveCount(0);
});

test("a lost game shows how far it got", async ({ page }) => {
  await openTable(page, { game: "card-capture", seats: ["person"], deal: 7 });
  await page.locator("[data-role=hand] .lit").first().click();
  await page.locator(".offers [data-move^=yield]").click();
  await expect(page.locator(".scoreboard .plate b")).toHaveText("39");
  await resign(page);
  await expect(page.locator(".result")).toContainText("1 of 40 enemies");
  await expect(page.locator(".headway [data-done]")).toHaveCount(1);
});

test("a stage's first hint says what it costs, and can be turned down", async ({
  page,
}) => {
  await page.goto("/");
  await page.locator(`[data-game=${GAME}] [data-action=play]`).click();
  const button = (name) => page.getByRole("button", { name, exact: true });
  const kept = page.locator(".reach [data-kept]");
  await expect(kept).toHaveCount(3);
  await button("Hint").click();
  await expect(page.getByRole("dialog")).toContainText("earns one star");
  await button("Go back").click();
  await page.reload();
  await expect(kept).toHaveCount(3);
  await button("Hint").click();
  await button("Show the hint").click();
  await expect(page.locator(".hint-chance")).toBeVisible();
  await expect(kept).toHaveCount(1);
});
