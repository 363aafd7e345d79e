// What every companion does: it faces its players, stays awake, survives a reload, and keeps the family's score.
import { readFile } from "node:fs/promises";
import { visitCrowded } from "./crowded-companions.js";
import { expect, expectAccessible, longIf, test } from "./fixture.js";
import { excuse } from "./friends.js";
import { begin, expectLaidOut, sideOf, sitDown, tap } from "./kitchen-table.js";
import { SIZES, SMALL_PHONE } from "./screens.js";

test.use(SMALL_PHONE);

const FOUR = ["Ada", "JD", "<b>Cy</b>", "Wilhelmina Featherstonehaugh"];
const health = (page) => page.locator(".reading b");

/** Has the browser hold a game in progress, as it is stored. */
const keep = (page, game, sitting) =>
  page.addInitScript(
    ([key, value]) => (localStorage[key] ??= value),
    [
      `cardfray:sitting:${game}`,
      JSON.stringify({
        id: "a1",
        series: "a1",
        rules: {},
        entries: [],
        isFlat: true,
        ...sitting,
      }),
    ],
  );

test("four dials face their players, stay awake, survive a reload, undo, and open the editor", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () =>
      window.locks[
        window.locks.push({ released: false, release: async () => {} }) - 1
      ];
  });
  await keep(page, "superjack", { players: FOUR, first: 2 });
  await page.goto("/companion/superjack");
  await expect(page.locator(".player h2")).toHaveText(FOUR);
  const turns = await page
    .locator(".sides .facing")
    .evaluateAll((all) => all.map((each) => getComputedStyle(each).rotate));
  expect(turns).toEqual(["none", "90deg", "180deg", "-90deg"]);
  await expect(sideOf(page, "Ada")).toContainText("It is JD's turn.");

  // Quicker than any answer.
  await page
    .getByRole("button", { name: "One less for Ada" })
    .evaluate((less) => [1, 2, 3].forEach(() => less.click()));
  await tap(page, "One more for JD");
  await expect(health(page)).toHaveText(["17", "21", "20", "20"]);
  const locks = await page.evaluate(() => {
    window.locks[0].released = true;
    document.dispatchEvent(new Event("visibilitychange"));
    return window.locks.length;
  });
  expect(locks).toBe(2);

  await page.reload();
  await tap(page, "Undo");
  await expect(health(page)).toHaveText(["17", "20", "20", "20"]);
  await expectLaidOut(page);
  await expectAccessible(page);
  await tap(page, "Can I…?");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();

  await page.getByRole("link", { name: "What would you do?" }).tap();
  await expect(page.locator(".preview")).toHaveAttribute("data-possible");
  expect(page.url()).toMatch(/players=4&seat=2&.*health\+1=17.*turn=2/);
  expect(page.url()).not.toContain("Ada");
  await expect(page.locator(".parts h2")).toContainText(FOUR);
  await expect(page.getByRole("radio", { name: "JD" }).first()).toBeChecked();
  await page.getByRole("link", { name: "Back to our game" }).tap();
  await expect(health(page).first()).toHaveText("17");
});

test("a series of Speed suggests a handicap, and its score goes through an export", async ({
  page,
}) => {
  await begin(page, "target-practice", ["Ada", "Ben"], { Variant: "speed" });
  async function hit(owner, count) {
    for (let column = 1; column <= count; column++)
      await tap(sideOf(page, owner), `Row 1, target ${column}`);
  }
  const lines = page.locator(".family-score tbody tr");
  await hit("Ada", 2);
  await expect(sideOf(page, "Ben")).toContainText('Call out "2!"');
  await hit("Ben", 5);
  await tap(page, "Undo");
  await tap(sideOf(page, "Ben"), "Row 1, target 5");
  await expect(lines).toHaveText(["Ada113", "Ben010"]);
  await tap(page, "Play again");
  await expect(lines).toHaveCount(0);
  await tap(page, "Undo");
  await expect(lines).toHaveText(["Ada113", "Ben010"]);
  await tap(page, "Play again");
  await expect(sideOf(page, "Ada")).toContainText("1 won");
  await hit("Ben", 5);
  await expect(
    page.getByText(
      "Ada captured 10 to 2. For an even game, Ada lays out only 1.",
    ),
  ).toBeVisible();
  await expectAccessible(page);
  await tap(page, "Play that way");
  await expect(page.locator(".count")).toHaveText(["1 target", "5 targets"]);

  await tap(page, "Menu");
  await tap(page, "Running score");
  const saving = page.waitForEvent("download");
  await tap(page, "Export");
  const exported = JSON.parse(
    await readFile(await (await saving).path(), "utf8"),
  );
  await tap(page, "Clear the score");
  await tap(page, "Forget them");
  await expect(page.locator("dialog[open] .family-score")).toHaveCount(0);

  await page.goto("/stats");
  async function bring(file) {
    const choosing = page.waitForEvent("filechooser");
    await tap(page, "Import");
    const buffer = Buffer.from(JSON.stringify(file));
    await (
      await choosing
    ).setFiles({ name: "history.json", mimeType: "application/json", buffer });
  }
  const outcome = page.locator(".import-outcome");
  await bring({
    ...exported,
    family: [exported.family[0], { ...exported.family[1], winner: 3 }],
  });
  await expect(outcome).toContainText("damaged");
  await bring(exported);
  await expect(outcome).toContainText("Added 2 results with real cards.");
  await bring(exported);
  await expect(outcome).not.toContainText("real cards");

  await page.goto("/companion/target-practice");
  await tap(page, "Menu");
  await tap(page, "New game");
  await sitDown(page, ["ben", "BEN "]);
  await tap(page, "Start");
  await expect(page.getByRole("alert")).toContainText("a name of their own");
  await sitDown(page, ["ben", "ADA"]);
  await tap(page, "Start");
  await page.locator(".flat").waitFor();
  expect(await page.getByRole("alert").count()).toBe(0);
  await tap(page, "Menu");
  await tap(page, "End the game");
  await tap(page, "It is a draw");
  await expect(lines).toHaveText(["ben01", "ADA01", "ADA238", "ben030"]);
});

test("a numbered deal is laid out, and a bad number or a damaged game is explained", async ({
  page,
  errors,
}) => {
  await keep(page, "card-capture", { players: ["Ada"], entries: ["nonsense"] });
  await page.goto("/companion/card-capture");
  await expect(page.getByRole("alert")).toContainText("could not be taken up");
  await expectAccessible(page);
  await page.getByRole("combobox", { name: /^Cards/ }).selectOption("numbered");
  await page.getByLabel("Deal number").fill("seven");
  await tap(page, "Start");
  await expect(page.getByRole("alert")).toContainText(
    "A deal is a whole number",
  );
  await page.getByLabel("Deal number").fill("7");
  await tap(page, "Start");
  await expect(page.getByRole("heading", { name: "Deal 7" })).toBeVisible();
  for (const cards of [14, 14, 14, 12]) {
    await expect(page.locator(".key-card")).toHaveCount(cards);
    await expect(page.locator(".key-card").last()).toBeInViewport({ ratio: 1 });
    await tap(page, "Done");
  }
  await tap(page, "Menu");
  await tap(page, "New game");
  await page.getByRole("combobox", { name: /^Cards/ }).selectOption("daily");
  await tap(page, "Start");
  await expect(page.getByRole("heading", { name: /^Deal \d+$/ })).toBeVisible();
  excuse(errors, /422/);
});

for (const locale of ["en", "es"])
  test.describe(locale, () => {
    test.use({ locale });
    test(
      "the fullest screens fit at every size",
      longIf(locale !== "en"),
      ({ page }) =>
        visitCrowded(page, async () => {
          for (const [width, height] of SIZES) {
            await page.setViewportSize({ width, height });
            await test.step(`${width}×${height}`, () => expectLaidOut(page));
          }
        }),
    );
  });
