// The analysis board, in a replay and for a record in a link.
/** @import { Page } from "@playwright/test" */
import { readFile } from "node:fs/promises";
import { expect, expectAccessible, test } from "./fixture.js";
import { play } from "./player.js";
import { FOURTH_TURN, boardFor, example } from "./positions.js";
import { SMALL_PHONE } from "./screens.js";
import { LAST_CLUB, linesBefore } from "./trainee.js";

const DUEL = "twelve-man-combat/000-whole";
const ANALYSIS = /\/api\/analysis$/;

/** @param {Page} page @param {string} name */
const buttonOf = (page, name) =>
  page.getByRole("button", { name, exact: true });

/** @param {Page} page */
const facesOn = (page) =>
  page
    .locator("[data-role=hand] .piece[data-face]")
    .evaluateAll((cards) => cards.map(({ dataset }) => dataset.face).sort());

/** The analyses that a page asks for, as they go. @param {Page} page */
function watchAnalyses(page) {
  const asked = [];
  page.on(
    "request",
    (request) =>
      ANALYSIS.test(request.url()) && asked.push(request.postDataJSON()),
  );
  return asked;
}

/** @param {Page} page @param {string} query */
async function openReplay(page, query) {
  const data = Buffer.from((await example(DUEL)).join("\n"));
  const created = await page.request.post("/api/records", { data });
  await page.goto(`/replay/${(await created.json()).table}?${query}`);
  await page.locator(".table[data-seq]").waitFor();
}

test("a replay's options sharpen, and a slider asks only where it stops", async ({
  page,
}) => {
  const asked = watchAnalyses(page);
  await openReplay(page, "at=3");
  await expect(page.locator(".lit")).toHaveCount(0);
  await buttonOf(page, "Analyse").click();
  const thinking = page.getByRole("progressbar", { name: "Thinking" });
  await expect(page.locator(".option").first()).toContainText(/\d+%/);
  await expect(thinking).toBeHidden({ timeout: 60_000 });
  // A slow request is repeated.
  const efforts = new Set(asked.splice(0).map(({ effort }) => effort));
  expect([...efforts]).toEqual([0, 1, 2, 3]);
  const sharpest = await page.locator(".option").allTextContents();
  await expectAccessible(page);

  await page.getByRole("slider").evaluate((slider) => {
    for (const at of [4, 5, 6, 7, 8, 9, 10]) {
      slider.value = at;
      slider.dispatchEvent(new Event("input"));
    }
  });
  await expect.poll(() => asked.length).toBeGreaterThan(0);
  await page.getByRole("slider").fill("3");
  await expect(page.locator(".option")).toHaveText(sharpest);
  expect(new Set(asked.map(({ at }) => at))).toEqual(new Set([10]));
});

test("a line is tried for both seats, kept by the address, saved, shared and left", async ({
  page,
  context,
}) => {
  await openReplay(page, "at=3&analyse");
  const place = page.locator(".place");
  const inGame = await facesOn(page);
  const option = page.locator(".option").last();
  const tried = await option.getAttribute("data-option");
  await page.locator(`[data-option="${tried}"] .option-head`).click();
  await expect(place).toHaveText("Your line: 1/1");
  await play(page, "mouse", { steps: 1 });
  await expect(place).toHaveText("Your line: 2/2");
  await buttonOf(page, "Previous move").click();
  await page.waitForURL(/step=1/);
  await page.reload();
  await expect(place).toHaveText("Your line: 1/2");
  await page.locator(".table[data-choosing]").waitFor();
  const inLine = await facesOn(page);
  expect(inLine).not.toEqual(inGame);

  const saving = page.waitForEvent("download");
  await buttonOf(page, "Download").click();
  const movesOf = (text) => text.match(/(?<=^\d: ).*/gm);
  expect(movesOf(await readFile(await (await saving).path(), "utf8"))).toEqual([
    ...movesOf((await example(DUEL)).join("\n")).slice(0, 3),
    tried,
  ]);

  await buttonOf(page, "Share a link").click();
  const link = await page.getByLabel("This analysis").inputValue();
  await page.keyboard.press("Escape");
  const friend = await context.newPage();
  await friend.goto(link);
  await expect(friend.locator(".place")).toHaveText("Your line: 1/2");
  await expect.poll(() => facesOn(friend)).toEqual(inLine);
  await friend.close();

  await buttonOf(page, "Play on from here").click();
  await buttonOf(page, "Play on").click();
  await page.waitForURL(/\/table\//);
  await page.locator(".table[data-choosing]").waitFor();
  expect(inLine).toEqual(expect.arrayContaining(await facesOn(page)));
  await page.goBack();
  await buttonOf(page, "Back to the game").click();
  await expect(place).toContainText("3 /");
  await expect.poll(() => facesOn(page)).toEqual(inGame);
});

test.describe("on a phone", () => {
  test.use(SMALL_PHONE);

  test("a record in a link is analysed as each seat knew it, and its likely line is shown", async ({
    page,
  }) => {
    await page.goto(boardFor(FOURTH_TURN, "seat=2&"));
    const best = page.locator(".best-move");
    await expect(best).toContainText(/\d+%.*to move/);
    await expect(page.locator(".option")).toHaveCount(0);
    expect(await facesOn(page)).not.toContain("QC");
    await page.locator(".dock").getByText("See it as").tap();
    await expect.poll(() => facesOn(page)).toContain("QC");
    await best.tap();
    await page.locator(".option").first().waitFor();
    await expectAccessible(page);

    const before = await facesOn(page);
    await buttonOf(page, "Show me").first().tap();
    await expect(page.locator(".likely-line")).toContainText("A likely line");
    await expect(page.locator("#analysis")).toBeHidden();
    await buttonOf(page, "Stop").tap();
    await expect(page.locator(".table[data-choosing]")).toBeVisible();
    expect(await facesOn(page)).toEqual(before);
  });
});

test("a proved loss is said plainly, and a step back undoes it", async ({
  page,
}) => {
  const line = encodeURIComponent(LAST_CLUB.mistakes[0].played);
  await page.goto(boardFor(linesBefore(LAST_CLUB), `line=${line}&`));
  const notice = page.locator(".proved-lost");
  await expect(notice).toContainText(/lost, whatever is played.*club/);
  await buttonOf(page, "Previous move").click();
  await expect(notice).toBeHidden();
});

test("a record with no moves opens, and a bad line or link says why", async ({
  page,
  errors,
}) => {
  const dealt = FOURTH_TURN.filter((line) => !/^\d:/.test(line));
  await page.goto(boardFor(dealt, "line=gem+KH&"));
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(page.getByText("Play on the table to try a line")).toBeVisible();
  await page.locator("[data-face='2C']").click();
  await expect(page.locator(".place")).toHaveText("Your line: 1/1");
  await page.goto("about:blank");
  await page.goto(boardFor(["not a record"]));
  await expect(page.getByText("cannot be analysed")).toBeVisible();
  expect(errors.splice(0)).toHaveLength(2);
});

test("a request that fails says so, and can be tried again @server", async ({
  page,
  errors,
}) => {
  const refuse = (path) =>
    page.route(
      path,
      (route) => route.fulfill({ status: 429, json: { error: "slow down" } }),
      { times: 1 },
    );
  await refuse(ANALYSIS);
  await page.goto(boardFor(await example(DUEL), "at=3&"));
  await expect(page.locator("#analysis")).toContainText("Slow down.");
  await buttonOf(page, "Try again").click();
  await page.locator(".option").first().waitFor();

  await refuse(/analysis\/view/);
  await buttonOf(page, "Next move").click();
  await expect(page.locator(".note")).toHaveText("Slow down.");
  await buttonOf(page, "Try again").click();
  await page.locator(".table[data-choosing]").waitFor();
  await page.locator(".option").first().waitFor();
  expect(errors.splice(0)).toHaveLength(2);
});
