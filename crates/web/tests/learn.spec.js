// Rules pages, lessons and the coach.
/** @import { GameInfo, Lesson } from "/protocol" */
import { existsSync, readdirSync } from "node:fs";
import {
  DESKTOP,
  PHONE,
  expect,
  expectAccessible,
  longIf,
  openTable,
  test,
} from "./fixture.js";
import { playChapter } from "./learner.js";
import { play } from "./player.js";
import { SMALL_PHONE } from "./screens.js";

const GAMES = readdirSync("crates/games/src", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name.replaceAll("_", "-"));
const LESSONS = GAMES.filter((game) =>
  existsSync(`crates/games/src/${game.replaceAll("-", "_")}/lesson.toml`),
);
const MAX_ACTIONS = 19;

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);
  for (const game of LESSONS) {
    test(`the lesson of ${game} is finished on the table, in under 20 actions a chapter`, async ({
      page,
    }) => {
      test.slow();
      /** @type {Lesson} */
      const lesson = await (
        await page.request.get(`/api/games/${game}/lesson`)
      ).json();
      expect(lesson.chapter.length).toBeGreaterThan(0);
      await page.goto(`/learn/${game}`);
      for (const [index, { title }] of lesson.chapter.entries()) {
        const actions =
          1 + (await playChapter(page, "touch", game, lesson, index));
        test.info().annotations.push({
          type: "actions",
          description: `${title}: ${actions}`,
        });
        expect(actions, title).toBeLessThanOrEqual(MAX_ACTIONS);
        await expect(page.locator(".chapter-line")).toContainText("Finished");
        await expect(page.locator(".chapters [data-done]")).toHaveCount(
          index + 1,
        );
        await page.locator("[data-next]").click();
      }
      await page.waitForURL(/\/table\//, { timeout: 60_000 });
      await expect(page.locator(".coach")).toBeVisible();
    });
  }
});

test("a chapter can be finished by keys alone, and the next is where a reload comes back", async ({
  page,
}) => {
  const game = "capture-the-commander";
  await page.goto(`/learn/${game}`);
  await playChapter(
    page,
    "keys",
    game,
    await (await page.request.get(`/api/games/${game}/lesson`)).json(),
    0,
  );
  await page.reload();
  await expect(page.locator(".chapter-line")).toContainText("2. Break a tie");
  await expect(page.locator(".chapters [data-done]")).toHaveText([
    "Storm the pyramid",
  ]);
});

test("a failed request keeps the learner's place, and only a place that is gone is given up @server", async ({
  page,
  errors,
}) => {
  const game = "capture-the-commander";
  const leaveAt = (place) =>
    page.evaluate(
      ([key, value]) => (localStorage[key] = value),
      [`cardfray:lesson:${game}`, JSON.stringify(place)],
    );
  const line = page.locator(".chapter-line");
  await page.goto("/");
  await leaveAt({ chapter: 1 });
  let failures = 1;
  await page.route("**/lesson", (route) =>
    route.request().method() === "POST" && failures-- > 0
      ? route.fulfill({ status: 500, json: { error: "it went wrong" } })
      : route.continue(),
  );
  await page.goto(`/learn/${game}`);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(line).toContainText("2. Break a tie");
  for (const [place, chapter] of [
    [{ chapter: 1, moves: Array(30).fill("no such move") }, /^2\..*Step 1 /],
    [{ chapter: 99 }, /^1\..*Step 1 /],
  ]) {
    await leaveAt(place);
    await page.reload();
    await expect(line).toHaveText(chapter);
  }
  expect(errors.splice(0)).toHaveLength(3);
});

test("a wrong move is explained and tried again, also after a reload", async ({
  page,
  errors,
}) => {
  await page.goto("/learn/capture-the-commander");
  await page.getByRole("button", { name: "Next", exact: true }).click();
  await expect(page.locator(".chapter-line")).toContainText("Step 2 of");
  await page.reload();
  await expect(page.locator(".spotlit")).toHaveCount(2);
  for (const id of ["2.2", "1.1"])
    await page
      .locator(`.table:not([data-sending]) .lit[data-id="${id}"]`)
      .click();
  await expect(page.locator(".note")).toContainText(
    "for now attack their slot 1",
  );
  await expect(page.locator(".picked")).toHaveCount(0);
  expect(errors.splice(0)).toEqual([expect.stringContaining("422")]);
  await page.getByRole("button", { name: "Show me" }).click();
  await page.locator(".offers .hinted").click();
  await page.locator("[data-continue]").click();
  await expect(page.locator(".tutor")).toContainText("Your King won");
});

test("a lesson shows in gold only the button that it asks for", async ({
  page,
}) => {
  await page.goto("/learn/superjack");
  await page.getByRole("button", { name: "Blocking" }).click();
  await expect(page.getByRole("button", { name: "No blocks" })).not.toHaveClass(
    /primary/,
  );
  await page.getByRole("button", { name: "Pairs" }).click();
  await expect(page.locator(".offers .primary")).toHaveText(["Equip a pair"]);
});

test("a newcomer is offered the lesson until they say no", async ({
  page,
  address,
}) => {
  await openTable(page, {
    game: "twelve-man-combat",
    seats: ["person", "easy"],
    deal: 1,
  });
  await expect(
    page.getByRole("link", { name: "Learn", exact: true }),
  ).toHaveJSProperty("href", address("/learn/twelve-man-combat"));
  await page.getByRole("button", { name: "No lesson, thanks" }).click();
  await page.reload();
  await page.locator(".table[data-seq]").waitFor();
  await expect(page.locator(".lesson-offer")).toHaveCount(0);
});

test("the coach says each tip once", async ({ page }) => {
  const game = "capture-the-commander";
  await page.goto(`/learn/${game}`);
  await page.getByRole("button", { name: "Skip to a first game" }).click();
  await page.waitForURL(/\/table\//);
  await openTable(page, { game, seats: ["person", "easy"], deal: 1 });
  await expect(page.locator(".plate-name")).toContainText(["Easy bot"]);
  await play(page, "mouse", { steps: 2 });
  await expect(page.locator(".coach")).toContainText("remember the high cards");
  await play(page, "mouse", { steps: 1 });
  await page.getByRole("button", { name: "Next tip" }).click();
  await expect(page.locator(".coach")).toContainText("A gap opens");
  await expectAccessible(page);
  await page.reload();
  await play(page, "mouse", { steps: 6 });
  await expect(page.locator(".coach")).not.toContainText(
    /remember the high cards|A gap opens/,
  );
});

test("rules can be read without JavaScript", async ({ browser, baseURL }) => {
  const context = await browser.newContext({
    javaScriptEnabled: false,
    baseURL,
  });
  const page = await context.newPage();
  await page.goto("/rules/superjack");
  await page
    .getByRole("navigation", { name: "Contents" })
    .getByRole("link", { name: "Combat" })
    .click();
  await expect(page.getByRole("heading", { name: "Combat" })).toBeInViewport();
  await expect(page.locator("#combat .ruling").first()).toHaveText("Ruling:");
  await expect(page.locator("#spells .designer").first()).toHaveText(
    "Designer:",
  );
  await context.close();
});

test("every rules page draws its pictures, and prints its quick reference on one page", async ({
  page,
}) => {
  /** @type {GameInfo[]} */
  const games = await (await page.request.get("/api/games")).json();
  await page.addInitScript(() => (window.print = () => {}));
  await page.setViewportSize(SMALL_PHONE.viewport);
  for (const { id, designer } of games) {
    await page.goto(`/rules/${id}`);
    await expect(page.locator(".page-head")).toContainText(designer);
    await expect(page.locator(".position:has(.plate)")).toHaveCount(
      await page.locator(".position").count(),
    );
    await expect(page.locator(".position [data-scrolls]"), id).toHaveCount(0);
    for (const felt of await page.locator(".felt").all()) {
      const { x, width } = await felt.boundingBox();
      expect([x, width].map(Math.round).map(Math.abs), id).toEqual([0, 360]);
    }
    const print = page.getByRole("button", { name: "Print it" });
    // A game's own styles are loaded for its pictures, and must leave the page alone.
    expect((await print.boundingBox())?.height, id).toBe(44);
    await print.click();
    const sheets = (await page.pdf({ format: "Letter" }))
      .toString("latin1")
      .match(/\/Type \/Page\b/g);
    expect(sheets?.length, id).toBe(1);
  }
});

for (const [size, screen] of Object.entries({
  desktop: DESKTOP,
  phone: PHONE,
})) {
  test.describe(size, longIf(size === "desktop"), () => {
    test.use(screen);
    for (const game of GAMES) {
      test(
        `the rules, guide and lesson of ${game} are accessible`,
        longIf(game !== "superjack"),
        async ({ page }) => {
          await page.goto(`/rules/${game}`);
          await page.locator(".position .plate").last().waitFor();
          await expectAccessible(page);
          await page.goto(`/guide/${game}`);
          await page.locator(".rules h2").first().waitFor();
          await expectAccessible(page);
          if (!LESSONS.includes(game)) return;
          await page.goto(`/learn/${game}`);
          await page.locator("[data-next]").click();
          await page.locator(".table[data-choosing]").waitFor();
          await expectAccessible(page);
        },
      );
    }
  });
}
