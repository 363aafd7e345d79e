// What the first release left in a browser, with the database of that visit, opens whole.
import { copyFile, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Server, expect, test } from "./fixture.js";

const FIXTURE = "crates/web/tests/fixtures/storage-1";
const DAY = 86_400_000;
const TABLES = {
  draft: "vdzr7ry95nez",
  shared: "ck31sg32fat1",
  invited: "rd65v55q0k32",
  coached: "wtv798jpbzg9",
  puzzle: "0kg080ezk1ym",
};

test.use({ timezoneId: "UTC" });

test("a browser of the first release keeps its settings, seats, lessons, puzzles and history", async ({
  page,
}) => {
  const stored = JSON.parse(await readFile(`${FIXTURE}.json`, "utf8"));
  const folder = await mkdtemp(join(tmpdir(), "cardfray-storage-"));
  const server = new Server(folder);
  await copyFile(`${FIXTURE}.db`, server.database);
  await server.start();
  const open = (path) => page.goto(server.url + path);
  const button = (name) => page.getByRole("button", { name });
  try {
    const { day } = JSON.parse(stored["cardfray:daily:card-capture"]);
    await page.clock.setSystemTime((day + 0.9) * DAY);
    await open("/stats");
    await page.evaluate(
      (items) => Object.assign(localStorage, items) && 0,
      stored,
    );

    await open("/");
    for (const table of [
      TABLES.draft,
      TABLES.shared,
      TABLES.invited,
      TABLES.coached,
    ])
      await expect(page.locator(`#resume a[href$="${table}"]`)).toBeVisible();
    await expect(button(/Daily deal/)).toContainText("Lost today");
    await button("Settings").click();
    await expect(page.getByLabel("Sound")).not.toBeChecked();
    await expect(page.getByLabel("Four-colour deck")).toBeChecked();
    await expect(page.getByLabel("Memory aid")).toBeChecked();
    await expect(page.getByLabel("Animation")).toHaveValue("off");
    await page.keyboard.press("Escape");
    await button("Options: Superjack").click();
    await expect(page.getByLabel("Name at seat 1")).toHaveValue("Ada");
    const dealing = page.waitForRequest("**/api/tables");
    await page.getByRole("button", { name: "Deal", exact: true }).click();
    expect((await dealing).postDataJSON().stops.end_step).toBe(true);
    await page.waitForURL(/\/table\//);

    await open("/stats");
    await expect(page.locator(".history a")).toHaveCount(2);
    await open("/puzzles/superjack");
    await expect(button("Puzzle 1: Failed")).toBeVisible();
    await open("/puzzles/card-capture");
    await expect(button("Puzzle 2: Solution seen")).toBeVisible();
    await open(`/table/${TABLES.puzzle}`);
    await expect(
      page.getByRole("dialog", { name: "Not this time" }),
    ).toBeVisible();
    await open("/learn/capture-the-commander");
    await expect(page.locator(".chapter-line")).toContainText("Step 3 of");

    await open(`/table/${TABLES.draft}`);
    await expect(page.locator(".picked")).toHaveCount(2);
    await open(`/table/${TABLES.shared}`);
    await expect(button("I am Bo")).toBeVisible();
    await open(`/table/${TABLES.invited}`);
    await expect(page.getByRole("dialog")).toContainText("Ada (you)");
    await expect(page.getByLabel("Mute chat")).toBeChecked();
    await open(`/table/${TABLES.coached}`);
    await expect(page.locator(".coach")).toBeVisible();
    await expect(page.locator("[data-continue]")).toBeVisible();

    const keys = await page.evaluate(() => Object.keys(localStorage));
    expect(keys).toEqual(expect.arrayContaining(Object.keys(stored)));
    await page.goto("about:blank");
  } finally {
    await server.stop();
    await rm(folder, { recursive: true });
  }
});
