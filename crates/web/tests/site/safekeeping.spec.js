// A player whose browser may clear their games is led to keep them.
import { readFile } from "node:fs/promises";
import { expect, expectAccessible, openTable } from "../fixture.js";
import { resign, test } from "../friends.js";
import { DUEL, SOLITAIRE, move, restingSeq } from "./visit.js";

const button = (page, name) => page.getByRole("button", { name });
const answerPersist = (page, isGranted) =>
  page.addInitScript((answer) => {
    navigator.storage.persist = navigator.storage.persisted = async () =>
      answer;
  }, isGranted);
/** Safari's own mark: false in a tab, and true in an installed app. */
const beSafari = (page, isApp) =>
  page.addInitScript((value) => (navigator.standalone = value), isApp);

async function firstPage(page) {
  await page.goto("/");
  await page.getByText("Ready").first().waitFor();
}

test("a refusal to persist leads to an export, once there is a game to lose", async ({
  page,
}) => {
  await answerPersist(page, false);
  await firstPage(page);
  await expect(button(page, "Keep them")).toHaveCount(0);
  const { table } = await openTable(page, SOLITAIRE);
  await firstPage(page);
  await expect(button(page, "Keep them")).toBeVisible();
  await expectAccessible(page);
  await page.locator("#resume a").click();
  await resign(page);
  await button(page, "Keep them").click();
  const saving = page.waitForEvent("download");
  await button(page, /^Save .* file/).click();
  const saved = JSON.parse(await readFile(await (await saving).path(), "utf8"));
  expect(saved.tables).toMatchObject([{ table }]);
  await firstPage(page);
  await expect(button(page, "Keep them")).toHaveCount(0);
});

test("a browser that agrees to persist is left in peace", async ({ page }) => {
  await answerPersist(page, true);
  await openTable(page, SOLITAIRE);
  await resign(page);
  await button(page, "Play again").waitFor();
  await expect(button(page, "Keep them")).toHaveCount(0);
});

test("in Safari a game under way is carried into the installed app", async ({
  page,
  context,
  friend: app,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await beSafari(page, false);
  await openTable(page, DUEL);
  let seq = 0;
  while (!(await button(page, "Keep them").count())) seq = await move(page);
  await expect(page.locator(".notices")).toContainText("after a week away");
  await button(page, "Keep them").click();
  await button(page, "Copy my games").click();
  await button(page, "Copied").waitFor();
  await expectAccessible(page);
  const copied = await page.evaluate(() => navigator.clipboard.readText());

  await beSafari(app, true);
  await app.goto("/");
  const paste = async (text) => {
    await app.evaluate(
      (text) => (navigator.clipboard = { readText: async () => text }),
      text,
    );
    await button(app, "Paste my games").tap();
  };
  await paste("a shopping list");
  await expect(app.getByRole("alert")).toContainText("No games were pasted");
  await paste(copied);
  await expect(app.locator("#resume a")).toHaveCount(1);
  await expect(app.locator(".safekeeping")).toHaveCount(0);
  await app.locator("#resume a").tap();
  expect(await restingSeq(app)).toBe(seq);
});
