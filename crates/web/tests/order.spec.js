// A table's features may start in any order: the page comes out the same.
import { expect, openTable, prepare, takeUp, test } from "./fixture.js";
import { host, resign } from "./friends.js";
import { play } from "./player.js";
import { FOURTH_TURN } from "./positions.js";
import { IS_LONG } from "./screens.js";

/** Each is run on the list of features. Reversing it swaps every pair, so a shuffle is only a repeat. */
const ORDERS = {
  reversed: "FEATURES.reverse()",
  ...(IS_LONG && {
    shuffled:
      "FEATURES.push(...FEATURES.splice(0).map((each, at) => [(at * 17) % 37, each]).sort(([a], [b]) => a - b).map(([, each]) => each))",
  }),
};
const DUEL = { game: "twelve-man-combat", deal: 7, seats: ["person", "easy"] };
const choosing = (page) => page.locator(".table[data-choosing]").waitFor();

/** Each brings a page to rest with some features on show. */
const SCENES = {
  async "a coached game with an undo"(page) {
    await page.addInitScript(
      () => (localStorage["cardfray:lesson:superjack"] ??= '{"coached":true}'),
    );
    await takeUp(page, FOURTH_TURN);
    await choosing(page);
    const seq = await page.locator(".table").getAttribute("data-seq");
    await page.locator(".piece.lit[data-face='7S']").click();
    await page
      .locator(`.table[data-choosing]:not([data-seq='${seq}'])`)
      .waitFor();
    await page.getByRole("button", { name: "Undo" }).click();
    await page.locator(".piece.lit[data-face='7S']").waitFor();
    await expect(page.locator(".coach")).toBeVisible();
    await expect(page.locator(".log li").first()).toBeVisible();
  },
  async "the result of a daily deal"(page) {
    await page.goto("/");
    await page.getByRole("button", { name: /^Daily deal/ }).click();
    await choosing(page);
    await resign(page);
    await page.locator("dialog.result .daily-result").waitFor();
  },
  async "a puzzle"(page) {
    await openTable(page, { game: "superjack", puzzle: 0 });
    await choosing(page);
    await expect(page.locator(".challenge")).toContainText("Easy");
    await expect(page.locator(".log li").first()).toBeVisible();
  },
  async "a waiting room"(page) {
    await host(page, { clock: { seconds: 600 } });
    await page.getByRole("button", { name: "Share on this network" }).waitFor();
  },
  async "a covered table"(page) {
    await openTable(page, { ...DUEL, seats: ["person", "person"] });
    await page.getByRole("button", { name: /^I am/ }).click();
    await play(page, "mouse", { steps: 1, prefer: /"(\d+)[CDHS]@/ });
    await page.getByRole("button", { name: "Undo my move" }).waitFor();
  },
};

/** Every element around the cards, hidden or not, in the page's order and with its own words. */
const outline = (page) =>
  page.evaluate(() => [
    document.title,
    ...[
      ...document.querySelectorAll(
        ":is(#tools, .notices, .sidebar, .dock, dialog) :not(svg, svg *)",
      ),
    ].map((each) =>
      [
        each.localName,
        each.className,
        each.hidden,
        ...[...each.childNodes].map(({ nodeValue }) => nodeValue ?? ""),
      ].join(" "),
    ),
  ]);

for (const [name, reach] of Object.entries(SCENES)) {
  test(`${name} is the same whatever the order of the features`, async ({
    page,
    browser,
    baseURL,
    errors,
  }) => {
    await reach(page);
    for (const [order, reorder] of Object.entries(ORDERS)) {
      const context = await browser.newContext({
        baseURL,
        viewport: page.viewportSize(),
      });
      await prepare(context, errors);
      await context.route("**/live/features.js", async (route) => {
        const response = await route.fetch();
        const body = `${await response.text()};${reorder};window.isReordered = true;`;
        await route.fulfill({ response, body });
      });
      const other = await context.newPage();
      await reach(other);
      expect(await other.evaluate(() => window.isReordered)).toBe(true);
      await expect(async () =>
        expect(await outline(other), order).toEqual(await outline(page)),
      ).toPass({ timeout: 15_000 });
      await context.close();
    }
  });
}
