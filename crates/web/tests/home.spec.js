// The first page, and the files behind every page.
import {
  DESKTOP,
  PHONE,
  expect,
  expectAccessible,
  longIf,
  openTable,
  test,
} from "./fixture.js";

for (const device of [DESKTOP, PHONE]) {
  test.describe(
    `at ${device.viewport.width} pixels`,
    longIf(device === DESKTOP),
    () => {
      test.use(device);

      test("Play starts a game, which can then be resumed", async ({
        page,
      }) => {
        await page.goto("/");
        await page.getByRole("button", { name: "Play Card Capture" }).click();
        await expect(page.locator(".table")).toHaveAttribute("data-choosing");
        const table = page.url();
        await page.getByRole("link", { name: "Cardfray: all games" }).click();
        await expect(page.locator("#resume a")).toContainText("Your move");
        await expectAccessible(page);
        await page.locator("#resume a").click();
        await expect(page).toHaveURL(table);
      });
    },
  );
}

test("the options choose seats, house rules and the deal", async ({ page }) => {
  await page.goto("/");
  await page
    .getByRole("button", { name: "Options: Twelve Man Combat" })
    .click();
  await page.getByLabel("Name at seat 1").fill("Ada");
  await page.getByLabel("Seat 2", { exact: true }).selectOption("level:1");
  await page.getByText("House rules", { exact: true }).click();
  await page.getByRole("combobox", { name: /^Men/ }).selectOption("3");
  await page.getByLabel("Deal number").fill("7");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Deal", exact: true }).click();
  await expect(page.locator(".plate")).toContainText([
    / bot 3 men/,
    /Ada 3 men/,
  ]);
  const hand = page.locator("[data-role=hand] .piece");
  const dealt = await hand.evaluateAll((cards) =>
    cards.map((card) => card.ariaLabel),
  );
  await openTable(page, {
    game: "twelve-man-combat",
    seats: ["person", "level:1"],
    deal: 7,
    rules: { men: 3 },
  });
  expect(
    await hand.evaluateAll((cards) => cards.map((card) => card.ariaLabel)),
  ).toEqual(dealt);
});

test("a record opens as a table, and a file that is none is refused in words", async ({
  page,
  errors,
}) => {
  const { table, tokens } = await openTable(page, {
    game: "card-capture",
    seats: ["person"],
    deal: 7,
  });
  const record = await page.request.get(`/api/tables/${table}/record`, {
    headers: { authorization: `Bearer ${tokens[0]}` },
  });
  /** @param {Buffer} buffer */
  const open = (buffer) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "game.fray", mimeType: "text/plain", buffer });
  await page.goto("/");
  await open(Buffer.from("a shopping list"));
  await expect(page.getByRole("alert")).toContainText(/line 1/i);
  expect(errors.splice(0)).toEqual([expect.stringContaining("422")]);
  await open(await record.body());
  await expect(page.locator(".table[data-game=card-capture]")).toHaveAttribute(
    "data-choosing",
  );
});

test("a missing page or table says so @server", async ({ page, errors }) => {
  for (const [path = "", title] of [
    ["/rules/snap", "This card is not in the deck"],
    ["/table/nowhere", "This table cannot be opened"],
  ]) {
    await page.goto(path);
    await expect(page.getByRole("heading", { name: title })).toBeVisible();
  }
  expect(errors.splice(0).filter((error) => !error.includes("404"))).toEqual(
    [],
  );
});

test("the first page weighs under 200 KB @server", async ({ page }) => {
  await page.goto("/", { waitUntil: "networkidle" });
  const sizes = await page.evaluate(() =>
    performance
      .getEntries()
      .flatMap((entry) =>
        entry instanceof PerformanceResourceTiming ? entry.transferSize : [],
      ),
  );
  const bytes = sizes.reduce((sum, size) => sum + size);
  test.info().annotations.push({ type: "bytes", description: String(bytes) });
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThan(200_000);
});

test("assets are revalidated by their tags, and nothing outside their folders is served @server", async ({
  request,
}) => {
  for (const path of [
    "/assets/manifest.webmanifest",
    "/games/card-capture/table.css",
  ]) {
    const { etag = "", "cache-control": caching } = (
      await request.get(path)
    ).headers();
    expect(caching).toBe("no-cache");
    expect(
      (
        await request.get(path, { headers: { "if-none-match": etag } })
      ).status(),
    ).toBe(304);
  }
  for (const path of [
    "/assets/..%2fCargo.toml",
    "/games/card-capture/..%2fmod.rs",
    "/games/snap/table.js",
  ]) {
    expect((await request.get(path)).status()).toBe(404);
  }
});
