// Setting a position up by hand, and what can then be done with it.
import { readFile } from "node:fs/promises";
import { expect, expectAccessible, test } from "./fixture.js";
import { SMALL_PHONE } from "./screens.js";

test.use(SMALL_PHONE);

const part = (page, key) => page.locator(`.part[data-key="${key}"]`);
const press = (page, name) =>
  page.getByRole("button", { name, exact: true }).tap();

/** Opens a list, and taps each card or mark in turn. */
async function place(page, key, ...taps) {
  await part(page, key).locator(".add").tap();
  for (const tap of taps)
    if (/[a-z]/.test(tap)) await press(page, tap);
    else await page.locator(`.pick[data-card="${tap}"]`).tap();
}

async function downloaded(page) {
  if (await page.locator(".picker").isVisible()) await press(page, "Done");
  await press(page, "Save");
  const download = page.waitForEvent("download");
  await press(page, "Download .fray");
  return readFile(await (await download).path(), "utf8");
}

test("an attack is set up by taps, kept, shared and blocked", async ({
  page,
  context,
}) => {
  await page.goto("/rules/superjack");
  await page.getByRole("link", { name: "Set up a position" }).tap();
  await place(page, "hand 1", "AS", "7H");
  await place(page, "creatures 1", "KS");
  await expect(page.locator(".pick[data-used]")).toHaveCount(3);
  await place(page, "creatures 2", "QH", "Attacking", "5H", "5D");
  await expect(page.locator(".why")).toContainText("not Player 2's turn");
  await expect(page.locator(".why")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await press(page, "Done");
  await part(page, "turn").getByLabel("Player 2").check();
  await part(page, "health 1").locator("input").fill("3");
  await page.reload();
  await press(page, "See table");
  await expect(page.locator('.preview [data-id="QH@2"]')).toBeVisible();

  const record = await downloaded(page);
  expect(record).toContain("place creatures 2: QH attacking 5H 5D\n");
  expect(record).toContain("place health 1: 3\n");
  await page.getByLabel("Name").fill("<b>The block</b>");
  await page.keyboard.press("Enter");
  await press(page, "See table");
  await press(page, "Clear");
  await expect(page.locator(".placed")).toHaveCount(0);
  await press(page, "Saved");
  await page.getByRole("link", { name: "<b>The block</b>" }).tap();
  await expect(page.locator(".placed")).toHaveCount(6);

  await press(page, "Share");
  const friend = await context.newPage();
  await friend.goto(await page.getByLabel("To play").inputValue());
  await expect(friend.locator(".table[data-stage=blocks]")).toBeVisible();
  await page.keyboard.press("Escape");

  await press(page, "Play");
  await page.getByRole("button", { name: "(bot, " }).first().click();
  await page.waitForURL(/table/);
  await expect(page.locator(".table[data-stage=blocks]")).toBeVisible();
  await page.goBack();
  await press(page, "Analyse");
  await page.waitForURL(/analysis/);
  await expect(page.locator(".table[data-stage=blocks]")).toBeVisible();
});

test("a solitaire says what it lacks, and a card moves to where it is tapped", async ({
  page,
}) => {
  await page.goto("/setup/card-capture");
  await expect(page.locator(".why")).toContainText("row needs four cards");
  await place(page, "row", "KS", "9D", "8C", "10H");
  await place(page, "hand", "JK", "JK", "4H", "9D");
  await expect(part(page, "row").locator(".placed")).toHaveCount(3);
  await place(page, "row", "5C");
  expect(await downloaded(page)).toContain(
    "place row: KS 8C 10H 5C\nplace hand: JK JK 4H 9D\n",
  );
});

test("slots are emptied and named, for any number of players", async ({
  page,
}) => {
  await page.goto("/setup/capture-the-commander");
  await press(page, "Players and rules");
  await page.getByRole("combobox", { name: "Players" }).selectOption("3");
  await press(page, "Done");
  await part(page, "pyramid 3").locator(".placed").first().tap();
  await press(page, "Empty");
  await page.locator('.pick[data-card="KH"]').tap();
  await expectAccessible(page);
  expect(await downloaded(page)).toContain("place pyramid 3: - KH ? ?");

  await page.goto("/setup/target-practice");
  await part(page, "targets 2").locator(".placed").nth(1).tap();
  expect(await downloaded(page)).toContain("place targets 2: ? - ? ?");
});

test("a mangled address gets the reason, and can be mended", async ({
  page,
}) => {
  await page.goto("/setup/twelve-man-combat#hand+1=7H+ZZ&nothing=1");
  await expect(page.locator(".why")).toContainText('"ZZ" is not a card');
  await place(page, "hand 1", "8H");
  expect(await downloaded(page)).toContain("place hand 1: 7H 8H\n");
});
