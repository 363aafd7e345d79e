// What every live table does, whatever the game.
import { readFile } from "node:fs/promises";
import {
  PHONE,
  expect,
  expectAccessible,
  expectFit,
  openTable,
  test,
} from "./fixture.js";
import { excuse, unfoldResult } from "./friends.js";
import { options, play } from "./player.js";

const SOLITAIRE = { game: "card-capture", seats: ["person"], deal: 7 };
const DUEL = { game: "twelve-man-combat", seats: ["person", "easy"], deal: 7 };
const HAND = "[data-role=hand] .piece";

/** @param {import("@playwright/test").Page} page */
const hand = (page) =>
  page
    .locator(HAND)
    .evaluateAll((cards) => cards.map((card) => card.getAttribute("data-id")));

test("a half-built move survives a reload, and can be unpicked and cancelled", async ({
  page,
}) => {
  await openTable(page, SOLITAIRE);
  for (const index of [0, 1]) {
    await page.locator(HAND).nth(index).click();
    await expect(page.locator(".picked")).toHaveCount(index + 1);
  }
  await page.reload();
  await expect(page.locator(".picked")).toHaveCount(2);
  await page.locator(HAND).first().click();
  await expect(page.locator(HAND).nth(1)).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await expect(page.locator(".picked")).toHaveCount(1);
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.locator(".picked")).toHaveCount(0);
});

test("a card explains itself, and a dead tap says why", async ({ page }) => {
  await openTable(page, SOLITAIRE);
  const enemy = page.locator("[data-id='10S']");
  await enemy.hover();
  await expect(page.locator(".tip")).toContainText("Captured by");
  await enemy.click();
  await expect(page.locator(".note")).toContainText(
    "takes spades, and you hold none.",
  );
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("[data-id='9H']")).toBeFocused();
});

test("a restarted server comes back to the same prompt @server", async ({
  page,
  server,
  errors,
}) => {
  await openTable(page, DUEL);
  await options(page);
  const before = await hand(page);
  await server.stop();
  await expect(page.locator(".reconnecting")).toBeVisible();
  await server.start();
  await expect(page.locator(".reconnecting")).toBeHidden();
  expect(await hand(page)).toEqual(before);
  await play(page, "mouse", { steps: 1 });
  await expect.poll(() => hand(page)).not.toEqual(before);
  // The art comes behind the first move, and may have been on its way.
  excuse(errors, /WebSocket|ERR_CONNECTION/);
});

test("a hint lights its move and gives its reason, and undo takes the move back", async ({
  page,
}) => {
  await openTable(page, DUEL);
  await options(page);
  const before = await hand(page);
  await page.getByRole("button", { name: "Hint", exact: true }).click();
  await expect(page.locator(".note[data-kind=hint]")).not.toBeEmpty();
  await page.locator(".piece.hinted").click();
  await expect(page.getByRole("group", { name: "Log" })).toContainText(
    "You play",
  );
  await options(page);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => hand(page)).toEqual(before);
  await expect(page.getByRole("group", { name: "Log" })).not.toContainText(
    "You play",
  );
});

test("the memory aid labels cards that have been seen, and settings last", async ({
  page,
}) => {
  await openTable(page, {
    game: "capture-the-commander",
    seats: ["person", "easy"],
    deal: 7,
  });
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByLabel("Memory aid").check();
  await page.getByLabel("Four-colour deck").check();
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute(
    "data-deck",
    "four-colour",
  );
  await expect(page.locator(".memory")).toContainText("not yet seen");
  await play(page, "mouse", { steps: 4 });
  await expect(page.locator(".recalled").first()).toBeVisible();
});

test("people at one device never see each other's cards", async ({ page }) => {
  await openTable(page, {
    ...DUEL,
    seats: ["person", "person"],
    names: ["Ada", "<b>Bo</b>"],
    rules: { men: 1 },
  });
  await expectAccessible(page);
  for (const [seat, name] of ["Ada", "<b>Bo</b>"].entries()) {
    const ready = page.getByRole("button", { name: `I am ${name}` });
    await expect(ready).toBeVisible();
    await expect(page.locator(".piece")).toHaveCount(0);
    await ready.click();
    await options(page);
    expect(new Set((await hand(page)).map((id) => id?.slice(-1)))).toEqual(
      new Set([`${seat + 1}`]),
    );
    if (!seat) await page.locator(".lit[data-marks='']").first().click();
  }
  await page.reload();
  await expect(page.locator(".cover")).toContainText("Pass to <b>Bo</b>");
  expect(await play(page, "mouse")).toBe(true);
  const finished = page.url();
  await page.getByRole("button", { name: "Play again" }).click();
  await expect(page).not.toHaveURL(finished);
  await expect(page.locator(".cover")).toContainText("Pass to <b>Bo</b>");
});

test("a move can be taken back from the hand-over screen", async ({ page }) => {
  await openTable(page, { ...DUEL, seats: ["person", "person"] });
  await page.getByRole("button", { name: "I am Player 1" }).click();
  await options(page);
  const before = await hand(page);
  await page.locator(".lit[data-marks='']").first().click();
  await page.getByRole("button", { name: "Undo my move" }).click();
  await page.getByRole("button", { name: "I am Player 1" }).click();
  await expect.poll(() => hand(page)).toEqual(before);
});

test("after resigning there is a record, and the same deal again", async ({
  page,
}) => {
  await openTable(page, SOLITAIRE);
  const [before, finished] = [await hand(page), page.url()];
  await page.getByRole("button", { name: "Resign" }).click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: "Resign" })
    .click();
  await expect(page.locator(".result")).toContainText("You resign.");
  await unfoldResult(page);
  await expectAccessible(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save record" }).click(),
  ]);
  expect(await readFile(await download.path(), "utf8")).toContain("resign");
  await page.getByRole("button", { name: "Same deal" }).click();
  await expect(page).not.toHaveURL(finished);
  await options(page);
  expect(await hand(page)).toEqual(before);
});

test("with animation on, a card is one element that glides, and a tap skips ahead", async ({
  page,
}) => {
  await page.addInitScript(
    () =>
      (localStorage["cardfray:settings"] = JSON.stringify({ speed: "slow" })),
  );
  await openTable(page, DUEL);
  await options(page);
  const card = await page
    .locator(".lit[data-marks='']")
    .first()
    .elementHandle();
  // It may still be on its way from the deck.
  await card?.evaluate((element) =>
    Promise.all(element.getAnimations().map(({ finished }) => finished)),
  );
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 5000);
  await card?.click({ force: true });
  await expect
    .poll(() =>
      card?.evaluate((element) =>
        element.closest(".zone")?.getAttribute("data-role"),
      ),
    )
    .toBe("combat");
  await expect(page.locator(".table")).toHaveAttribute("data-playing");
  await expect(async () => {
    await page.mouse.click(20, 450);
    await expect(page.locator(".table")).toHaveAttribute("data-choosing", {
      timeout: 200,
    });
  }).toPass();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the log is behind the menu, and the table fits either way up", async ({
    page,
  }) => {
    await openTable(page, SOLITAIRE);
    await page.getByRole("button", { name: "Log and more" }).tap();
    await expect(
      page.getByRole("dialog").getByRole("group", { name: "Log" }),
    ).toContainText("For an easier start");
    await expectAccessible(page);
    await page.getByRole("button", { name: "Close" }).tap();
    for (const size of [
      { width: 844, height: 390 },
      { width: 360, height: 700 },
      { width: 720, height: 450 },
    ]) {
      await page.setViewportSize(size);
      await expectFit(page);
    }
  });
});
