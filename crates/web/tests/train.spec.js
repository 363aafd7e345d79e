// Getting better: mistakes that come back, puzzles of one move, and advice at the table.
import { readFile } from "node:fs/promises";
import { expect, expectAccessible, openTable, takeUp } from "./fixture.js";
import { excuse, test } from "./friends.js";
import { IS_LONG, SIZES, SMALL_PHONE, expectPlayable } from "./screens.js";
import {
  LAST_CLUB,
  PAIRS_IN_SIGHT,
  TRAINING,
  ask,
  before,
  giveTraining,
  linesBefore,
  makeMove,
} from "./trainee.js";

const DAY = 86_400_000;
const BLOCK = PAIRS_IN_SIGHT.mistakes[0];

const button = (page, name) => page.getByRole("button", { name, exact: true });
const fits = (page, name) =>
  expectPlayable(page, name, IS_LONG ? SIZES : SIZES.slice(0, 1));
const kept = (page, key) =>
  page.evaluate((name) => JSON.parse(localStorage[`cardfray:${name}`]), key);
const bestAt = async (page, position) =>
  (await ask(page, "", position)).options[0].move;

test.use(SMALL_PHONE);

test("mistakes are tried again across games, and come back days later", async ({
  page,
}) => {
  const now = BLOCK.spacing.due + DAY;
  await page.clock.setSystemTime(now);
  await giveTraining(page);
  await page.goto("/");
  await page.getByRole("link", { name: "Try again 2 due" }).tap();

  await expect(page.locator(".challenge")).toContainText("2 left");
  await expect(page.locator(".hinted")).toHaveCount(0);
  await fits(page, "a mistake");
  await expectAccessible(page);
  await button(page, "Log and more").tap();
  await expect(page.locator(".log li").last()).toContainText("discard 2 cards");
  await expect(page.locator(".memory li").first()).toBeVisible();
  await page.keyboard.press("Escape");
  const position = before(LAST_CLUB);
  await makeMove(page, position, await bestAt(page, position));
  await expect(page.locator(".prompt")).toContainText("Right!");
  await expect(page.locator(".challenge")).toContainText(/back in \d+ days/);
  await fits(page, "a mistake mended");
  await button(page, "Next").tap();

  await expect(page.locator(".challenge")).toContainText("1 left");
  await makeMove(page, before(PAIRS_IN_SIGHT), BLOCK.played);
  await expect(page.locator(".note")).toContainText(/would fall from \d+%/);
  await fits(page, "a mistake made again");
  await button(page, "Answer").tap();
  await expect(page.locator(".prompt")).toContainText("Best:");
  await fits(page, "an answer");
  await button(page, "Show me").tap();
  await page.locator(".likely-line .line-label button").tap();
  await button(page, "Finish").tap();
  await expect(page.locator("h1")).toHaveText("That is all for now");
  await expectAccessible(page);

  const [known, missed] = (await kept(page, "mistakes")).map(
    ({ mistakes }) => mistakes[0].spacing,
  );
  expect([known.lapses, missed.lapses]).toEqual([0, 1]);
  expect(known.due).toBeGreaterThan(now + DAY);
  await page.reload();
  await expect(page.locator("h1")).toHaveText("That is all for now");
  await page.clock.setSystemTime(Math.max(known.due, missed.due) + 1);
  await page.reload();
  await expect(page.locator(".challenge")).toContainText("2 left");
});

test("the statistics show accuracy and recurring mistakes, which a file carries", async ({
  page,
}) => {
  await page.clock.setSystemTime(BLOCK.spacing.last);
  await page.goto("/train");
  await expect(page.locator("h1")).toHaveText("Nothing to try again yet");
  await page.getByRole("link", { name: "Your statistics" }).tap();
  const status = page.locator(".import-outcome");
  const importing = (training) =>
    page.locator("input[type=file]").setInputFiles({
      name: "history.json",
      mimeType: "application/json",
      buffer: Buffer.from(
        JSON.stringify({
          format: "cardfray-history",
          version: 1,
          games: [],
          puzzles: {},
          training,
        }),
      ),
    });
  await importing({ ...TRAINING, mistakes: [{ ...LAST_CLUB, record: 7 }] });
  await expect(status).toContainText("reviews in this file are damaged");
  const untried = { ...BLOCK, spacing: undefined };
  await importing({
    reviews: TRAINING.reviews.slice(1, 2),
    mistakes: [{ ...PAIRS_IN_SIGHT, mistakes: [untried] }],
  });
  await expect(page.locator(".accuracy")).toContainText("81% in the one game");
  await importing(TRAINING);
  await expect(page.locator(".accuracy")).toContainText("73% on average");
  await expect(status).toContainText("There is 1 more mistake");
  await expect(page.locator(".accuracy .dot")).toHaveCount(3);
  await expect(page.locator(".training")).toContainText("1 mistake is due");
  await expect(page.locator(".recurring li")).toHaveText([/Superjack3 times/]);
  await expectAccessible(page);

  const saving = page.waitForEvent("download");
  await button(page, "Export").tap();
  const file = await readFile(await (await saving).path(), "utf8");
  expect(JSON.parse(file).training).toEqual(TRAINING);
  await page.locator(".recurring a").tap();
  await expect(page.locator(".table[data-game=superjack]")).toBeVisible();
});

test("reviews are kept once each and within bounds, whatever was stored @server", async ({
  page,
}) => {
  await giveTraining(page, { reviews: { not: "a list" }, mistakes: [null] });
  await page.goto("/stats");
  await page.locator(".game-sheets").waitFor();
  await page.evaluate(async () => {
    const { keepReview } = await import("/assets/progress/mistakes.js");
    const mistakes = [{ decision: 1, played: "end", kind: null }];
    for (const [index, accuracy] of [...Array(12).fill(0.5), 1].entries())
      keepReview({
        table: `t${Math.min(index, 11)}`,
        game: "superjack",
        record: "#".repeat(50_000),
        review: { seat: 1, accuracy, mistakes },
      });
  });
  const accuracies = (await kept(page, "reviews")).map((each) => each.accuracy);
  expect(accuracies).toEqual(Array(12).fill(0.5));
  const games = await kept(page, "mistakes");
  expect(games).toHaveLength(7);
  expect(games.map(({ table }) => table)).toContain("t11");
});

test("a puzzle of one move is solved by the best", async ({ page }) => {
  const game = "capture-the-commander";
  const [puzzle] = await (
    await page.request.get(`/api/games/${game}/puzzles`)
  ).json();
  await page.goto(`/puzzles/${game}`);
  await expect(page.locator(".sheet h2")).toContainText("Find the best move");
  await button(page, "Play puzzle 1").tap();
  const [, move] = puzzle.solution.match(/^\d: (.*)/m);
  await makeMove(page, { record: puzzle.record, seat: puzzle.seat }, move);
  await expect(page.locator(".challenge")).toContainText("Solved!");
  await button(page, "Next").tap();
  await expect(page.locator(".challenge")).toContainText("Puzzle 2");
  await button(page, "Answer").tap();
  await button(page, "Show me").waitFor();
  expect(await kept(page, "puzzles")).toEqual({
    [`${game}/0`]: "solved",
    [`${game}/1`]: "shown",
  });
});

test("a phone shows the cards that a puzzle needs remembered", async ({
  page,
}) => {
  await page.goto("/train?game=twelve-man-combat&puzzle=9");
  await expect(page.locator(".reminder")).toContainText("attack pile has");
  await fits(page, "a puzzle with a memory aid");
  await expectAccessible(page);
  await page.locator(".reminder").tap();
  await expect(page.locator(".memory li").first()).toBeVisible();
});

test("a suggested aim is help in a puzzle", async ({ page }) => {
  await page.goto("/train?game=target-practice&puzzle=1");
  await button(page, "Suggest an aim").tap();
  await button(page, "Throw").tap();
  await expect(page.locator(".prompt")).toContainText("Right!");
  expect(await kept(page, "puzzles")).toEqual({
    "target-practice/1": "helped",
  });
});

test("the board points out the best aim", async ({ page }) => {
  const lastTwo = `${"-+".repeat(16)}%3F+%3F`;
  await page.goto(`/setup/target-practice#targets+2=${lastTwo}`);
  await button(page, "Analyse").tap();
  const aim = await page.locator("[data-pointed] .outline").boundingBox();
  expect(aim?.x).toBeGreaterThan(SMALL_PHONE.viewport.width * 0.6);
});

test("the tutor asks before a blunder, and a hint has its chance and options", async ({
  page,
}) => {
  await takeUp(page, linesBefore(PAIRS_IN_SIGHT));
  await page.locator(".table[data-choosing]").waitFor();
  const seq = await page.locator(".table").getAttribute("data-seq");
  await button(page, "Hint").tap();
  await page.getByRole("button", { name: /^\d+% to win$/ }).waitFor();
  await fits(page, "a hint");
  await page.locator(".hint-chance").tap();
  await expect(page.locator(".option").nth(1)).toBeVisible();
  await expectAccessible(page);
  await button(page, "Show me").first().tap();
  await page.locator(".likely-line .line-label button").tap();

  await button(page, "Log and more").tap();
  await page.getByRole("switch", { name: /Tutor.*with help/ }).check();
  await page.keyboard.press("Escape");
  for (const answer of ["Take it back", "Show a better move"]) {
    await makeMove(page, before(PAIRS_IN_SIGHT), BLOCK.played);
    await button(page, answer).waitFor();
    await expectAccessible(page);
    await button(page, answer).tap();
    await expect(page.locator(".picked")).toHaveCount(0);
  }
  await expect(page.locator(".note")).toContainText("Better:");
  await expect(page.locator(".table")).toHaveAttribute("data-seq", seq);
  await makeMove(page, before(PAIRS_IN_SIGHT), BLOCK.played);
  await button(page, "Play it anyway").tap();
  await expect(page.locator(".table")).not.toHaveAttribute("data-seq", seq);
});

test("a yield that loses the deal is warned of, and can be gone back from", async ({
  page,
}) => {
  await takeUp(page, linesBefore(LAST_CLUB));
  const lost = page.locator(".lost-deal");
  const yieldClub = async () => {
    await page.locator('.lit[data-id="4C"]').tap();
    await page.locator('[data-move="yield 4C"]').tap();
    await expect(page.getByRole("dialog")).toContainText("club");
    await page.locator("dialog .danger").tap();
    await expect(lost).toContainText(/This deal is lost\. .*club/);
  };
  await yieldClub();
  await fits(page, "a lost deal");
  await expectAccessible(page);
  await button(page, "Go back 1 move").tap();
  await expect(lost).toBeHidden();
  await yieldClub();
  await button(page, "Play on").tap();
  await expect(lost).toBeHidden();
  await button(page, "Hint").tap();
  await expect(page.locator(".note")).toContainText(/This game is lost.*club/);
});

test("a hint that fails says so, a move that cannot be judged is made, and people have no tutor @server", async ({
  page,
  errors,
}) => {
  await giveTraining(page, { settings: { tutor: true, speed: "off" } });
  await page.route(/\/tables\/\w+\/(hint|verdict)$/, (route) =>
    route.fulfill({ status: 500, json: { error: "it broke" } }),
  );
  await takeUp(page, linesBefore(LAST_CLUB));
  await button(page, "Hint").tap();
  await expect(page.locator(".note")).toHaveText(
    "There is no hint this time. It broke.",
  );
  await makeMove(page, before(LAST_CLUB), "yield 4C");
  await page.locator("dialog .danger").tap();
  await expect(page.locator(".lost-deal")).toBeVisible();
  excuse(errors, /500/);

  await page.setViewportSize({ width: 1366, height: 620 });
  await expect(page.getByRole("switch", { name: /Tutor/ })).toBeVisible();
  await openTable(page, { game: "superjack", seats: ["person", "invite"] });
  await expect(page.locator(".field", { hasText: "Tutor" })).toBeHidden();
});
