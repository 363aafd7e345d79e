// A table that is dealt from the first page is shown in that page's document, and behaves as a page of its own.
import { PHONE, expect, expectFit, test } from "../fixture.js";
import { move, restingSeq, visit } from "./visit.js";

test.use(PHONE);

const start = (page) =>
  page.getByRole("button", { name: "Play Twelve Man Combat" });

test("Play keeps the worker, and Back, Forward and a reload each give their page", async ({
  page,
  host,
}) => {
  await visit(page);
  const [worker] = page.workers();
  await start(page).scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => scrollY);
  expect(scrolled).toBeGreaterThan(0);
  await start(page).click();
  await restingSeq(page);
  expect(page.workers()).toEqual([worker]);
  expect(page.url()).toContain(`${host.url}table/index.html?id=`);
  await expect(page).toHaveTitle("Twelve Man Combat · Cardfray");
  await expect(page.locator(".brand")).toHaveJSProperty(
    "href",
    `${host.url}index.html`,
  );
  await expectFit(page);
  const seq = await move(page);

  await page.goBack();
  await expect(page.locator("#resume li")).toContainText("Twelve Man Combat");
  await expect(start(page)).toBeInViewport();
  await page.goForward();
  expect(await restingSeq(page)).toBe(seq);
  await page.reload();
  expect(await restingSeq(page)).toBe(seq);
  await page.goBack();
  await start(page).click();
  await move(page);
  await page.locator(".brand").click();
  await expect(page.locator("#resume li")).toHaveCount(2);
});

test("the first move need not wait for the deal to be told, and the rest of the site follows it", async ({
  page,
}) => {
  await page.addInitScript(() => (localStorage["cardfray:settings"] = "{}"));
  await page.goto("/");
  await page.getByRole("button", { name: "Play Card Capture" }).click();
  const table = page.locator(".table:has(.piece)");
  expect(await table.getAttribute("data-playing")).toBeNull();
  await expect(table).toHaveAttribute("data-choosing");
  await page.locator("[data-works-offline]").waitFor({ timeout: 60_000 });
});
