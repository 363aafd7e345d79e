// Every game in other languages on the smallest phone: played, reviewed and taught.
import { expect, longIf, openTable, takeUp, test } from "./fixture.js";
import { playChapter } from "./learner.js";
import { options, play, press, sensibleChoice } from "./player.js";
import { FOURTH_TURN } from "./positions.js";
import { inEachLanguage } from "./readers.js";
import {
  expectDialogTranslated as dialog,
  expectPageTranslated as visit,
  expectTranslated as check,
} from "./words-check.js";

const MENU = "#tools .sidebar-button";
const RESULT = "dialog.result[open]";
const DUEL = {
  game: "twelve-man-combat",
  seats: ["person", "easy"],
  deal: 7,
  rules: { men: 2 },
};
const LESSONS = [
  "capture-the-commander",
  "card-capture",
  "superjack",
  "target-practice",
  "twelve-man-combat",
];

/** Asks for a hint, by the tool after Undo. */
async function hint(page) {
  await page.locator(".table[data-choosing]").waitFor();
  await page.locator("#tools > button.tool").nth(1).tap();
  await check(page, "a hint", ".hint-chance");
  await dialog(page, "a hint's options", ".hint-chance");
}

async function study(page, table) {
  await visit(page, `/replay/${table}?review`, ".study .chart");
  await page.keyboard.press("Escape");
  await page.getByRole("slider").fill("3");
  await check(page, "a replay");
  await page.getByRole("slider").fill("0");
  await page.locator(".analyse").tap();
  await page.locator(".best-move").tap();
  await check(page, "the best moves", ".option");
  await page.locator(".option-head").first().tap();
  await check(page, "a tried line", ".transport[data-line]");
}

async function playToResult(page, table) {
  const created = await openTable(page, table);
  while ((await options(page))[0].includes("data-continue"))
    await play(page, "touch", { steps: 1 });
  await hint(page);
  expect(
    await play(page, "touch", { look: () => check(page, table.game) }),
  ).toBe(true);
  await check(page, "the result", RESULT);
  return created;
}

inEachLanguage(test, () => {
  test("a duel, and then its links, its review and the statistics", async ({
    page,
  }) => {
    const { table } = await playToResult(page, DUEL);
    await page.locator(`${RESULT} [aria-expanded]`).tap();
    await check(page, "more of the result", RESULT);
    await page.locator(".result-more > button:nth-last-of-type(2)").tap();
    const challenge = await page
      .locator("[data-kind=challenge] input")
      .inputValue();
    await check(page, "links to share");
    await study(page, table);
    await visit(page, "/stats", ".history");
    await page.goto(challenge);
    await check(page, "a challenge", ".dare");
  });

  for (const table of [
    { game: "card-capture", seats: ["person"], deal: 7 },
    { game: "capture-the-commander", seats: ["person", "easy"], deal: 7 },
  ])
    test(
      `${table.game} is played and reviewed`,
      longIf(true),
      async ({ page }) => {
        const created = await playToResult(page, table);
        await page.keyboard.press("Escape");
        await dialog(page, "the log", MENU, ".log li");
        await study(page, created.table);
      },
    );

  test("superjack is played and reviewed", async ({ page }) => {
    await takeUp(page, FOURTH_TURN);
    await hint(page);
    await play(page, "touch", {
      steps: 6,
      look: () => check(page, "the fourth turn"),
    });
    await dialog(page, "the log", MENU, ".log li");
    await visit(page, "/", "#resume li");
    const seats = ["person", "easy", "easy", "easy"];
    const { table } = await openTable(page, {
      game: "superjack",
      seats,
      rules: { health: 1 },
      deal: 2,
    });
    for (let step = 1; ; step++) {
      const all = await options(page);
      await check(page, `step ${step}`);
      if (all[0] === RESULT) break;
      await press(page, "touch", await sensibleChoice(page, all, step));
    }
    await study(page, table);
  });

  test("target-practice is played and reviewed", async ({ page }) => {
    const ready =
      ".table[data-choosing]:not([data-sending]) .thrower:not([data-released])";
    const target =
      '[data-zone="floor-2"] .lying:not([data-thrown], [data-captured])';
    const { table } = await openTable(page, {
      game: "target-practice",
      seats: ["person", "easy"],
      deal: 3,
      rules: { distance: 1, "targets-2": 3 },
    });
    await page.locator(ready).waitFor();
    await hint(page);
    for (;;) {
      await check(page, "a throw", `${ready}, ${RESULT}`);
      if (await page.locator(RESULT).count()) break;
      const { x, y, width, height } = await page
        .locator(target)
        .first()
        .boundingBox();
      await Promise.all([
        page.waitForResponse(/\/moves/),
        page.touchscreen.tap(x + width / 2, y + height / 2),
      ]);
    }
    await study(page, table);
  });

  for (const game of LESSONS)
    test(
      `the lesson of ${game}, and then its coach`,
      longIf(game !== "card-capture"),
      async ({ page, locale }) => {
        test.slow();
        const headers = { "accept-language": locale };
        const lesson = await (
          await page.request.get(`/api/games/${game}/lesson`, { headers })
        ).json();
        await page.goto(`/learn/${game}`);
        for (const chapter of lesson.chapter.keys()) {
          await playChapter(page, "touch", game, lesson, chapter, () =>
            check(page, `chapter ${chapter + 1}`),
          );
          await page.locator("[data-next]").tap();
        }
        await page.waitForURL(/\/table\//, { timeout: 60_000 });
        await check(page, "the coach's welcome", ".coach");
        await play(page, "touch", {
          steps: 4,
          look: () => check(page, "a coached game"),
        });
      },
    );
});
