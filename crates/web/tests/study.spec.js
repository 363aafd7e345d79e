// Replays, reviews and the solver.
/** @import { Page } from "@playwright/test" */
/** @import { Created } from "/protocol" */
import { readFile } from "node:fs/promises";
import {
  DESKTOP,
  PHONE,
  expect,
  expectAccessible,
  longIf,
  openTable,
  sitAt,
  test,
} from "./fixture.js";
import { unfoldResult } from "./friends.js";

/** Opens a finished example at its table. @param {Page} page @param {string} name */
async function openExample(page, name) {
  const record = await readFile(`crates/table/tests/examples/${name}.fray`);
  /** @type {Created} */
  const created = await (
    await page.request.post("/api/records?seat=1", { data: record })
  ).json();
  await sitAt(page, created);
  await page.locator("dialog.result, [data-continue]").first().waitFor();
  while (await page.locator("[data-continue]").count())
    await page.locator("[data-continue]").click();
  return {
    id: created.table,
    moves: record.toString().match(/^\d:/gm)?.length ?? 0,
  };
}

test("a replay steps, scrubs, plays, changes sides and links to a move", async ({
  page,
  browser,
  address,
  site,
}) => {
  const { id, moves } = await openExample(page, "twelve-man-combat/000-whole");
  await unfoldResult(page);
  await page.getByRole("link", { name: "Watch replay" }).click();
  const [place, faces] = [
    page.locator(".place"),
    page.locator("[data-role=hand] .piece[data-face]"),
  ];
  await expect(place).toHaveText(`0 / ${moves}`);
  await expect(page.locator(".moves option")).toHaveCount(moves + 1);
  await expect(faces).toHaveCount(11);
  await page.getByLabel("Seen as").selectOption("2");
  await expect(faces).toHaveCount(5);

  await page.getByRole("button", { name: "Next move" }).click();
  await page.keyboard.press("ArrowRight");
  await expect(place).toHaveText(`2 / ${moves}`);
  await page.getByRole("slider").fill(String(moves - 2));
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(place).toHaveText(`${moves} / ${moves}`);
  await expect(page.locator(".prompt")).toContainText(/win/i);

  await page.getByLabel("Moves", { exact: true }).selectOption("10");
  await page.waitForURL(address(`/replay/${id}?at=10&seat=2`));
  if (site) await page.getByRole("button", { name: "Share a link" }).click();
  const link = site
    ? await page.locator("[data-kind=game] input").inputValue()
    : page.url();
  await page.keyboard.press("Escape");
  const stranger = await browser.newPage();
  await stranger.goto(link);
  await expect(stranger.locator(".place")).toHaveText(`10 / ${moves}`);
  await expect(stranger.locator(".prompt")).toHaveText(
    (await page.locator(".prompt").textContent()) ?? "",
  );
  await expect(
    stranger.getByRole("button", { name: "Review my play" }),
  ).toHaveCount(0);
  await stranger.close();

  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).click();
  expect(
    (await readFile(await (await saving).path(), "utf8")).match(/^\d:/gm),
  ).toHaveLength(moves);

  const hand = await faces.evaluateAll((cards) =>
    cards.map((card) => card.getAttribute("data-face")),
  );
  await page.getByRole("button", { name: "Play on from here" }).click();
  await page.getByLabel("Against").selectOption("level:1");
  await page.getByRole("button", { name: "Play on", exact: true }).click();
  await page.locator(".table[data-choosing]").waitFor();
  for (const face of hand)
    await expect(
      page.locator(`[data-role=hand] [data-face="${face}"]`),
    ).toHaveCount(1);
});

test("a replay shows the house rules", async ({ page }) => {
  const { table } = await openTable(page, {
    game: "card-capture",
    seats: ["person"],
    rules: { jokers: 1 },
  });
  await page.getByRole("button", { name: "Resign" }).click();
  await page.locator("dialog .danger").click();
  await page.locator("dialog.result").waitFor();
  await page.goto(`/replay/${table}`);
  await expect(page.locator(".house-rules li")).toHaveText(/Jokers.*1/);
});

test("a replay steps over passes that led to nothing", async ({ page }) => {
  const { id, moves } = await openExample(page, "superjack/000-whole");
  const listed = await (
    await page.request.get(`/api/tables/${id}/replay/moves`)
  ).json();
  const pass =
    listed.findIndex(
      ({ text, routine }, index) =>
        routine && /pass/.test(text) && !listed[index + 1].routine,
    ) + 1;
  await page.goto(`/replay/${id}?at=${pass - 1}`);
  await expect(page.locator(`.moves [value="${pass + 1}"]`)).toBeAttached();
  await expect(page.locator(`.moves [value="${pass}"]`)).toHaveCount(0);
  await page.getByRole("button", { name: "Next move" }).click();
  await expect(page.locator(".place")).toHaveText(
    `${pass + 1} / ${moves.toLocaleString("en-GB")}`,
  );
});

test("the solver finds the win in a lost solitaire, to be stepped through", async ({
  page,
}) => {
  const [winnable] =
    (await readFile("crates/games/src/card_capture/daily.txt", "utf8")).match(
      /^\d+$/m,
    ) ?? [];
  await openTable(page, {
    game: "card-capture",
    seats: ["person"],
    deal: winnable,
  });
  await page.getByRole("button", { name: "Resign" }).click();
  await page.locator("dialog .danger").click();
  await unfoldResult(page);
  await page.getByRole("link", { name: "Could it have been won?" }).click();
  await page
    .getByRole("link", { name: "Step through the win" })
    .click({ timeout: 90_000 });
  await expect(page.locator(".challenge")).toContainText("A winning line");
  await page.getByRole("button", { name: "Last move" }).click();
  await expect(page.locator(".prompt")).toContainText(/w[io]n/i);
});

for (const [size, screen] of Object.entries({
  desktop: DESKTOP,
  phone: PHONE,
})) {
  test.describe(size, longIf(size === "desktop"), () => {
    test.use(screen);

    test("the review sums a game up, and shows each mistake", async ({
      page,
    }) => {
      const { id } = await openExample(page, "capture-the-commander/000-whole");
      await page.getByRole("link", { name: "Review my play" }).click();
      await expect(
        page.getByRole("img", { name: /Winning chances began at \d+%/ }),
      ).toBeVisible({ timeout: 90_000 });
      const ask = async (seat) => {
        const record = await readFile(
          "crates/table/tests/examples/capture-the-commander/000-whole.fray",
          "utf8",
        );
        const data = { record, seat };
        return (
          await page.request.post("/api/analysis/review", { data })
        ).json();
      };
      const own = await ask(1);
      await expect(page.locator(".accuracy b")).toHaveText(
        `${Math.round(100 * own.accuracy)}%`,
      );
      await expect(page.locator(".mistakes li")).toHaveCount(
        own.mistakes.length,
      );
      await expect(
        page.getByRole("link", { name: /^Try again/ }),
      ).toHaveAttribute("href", new RegExp(`train.*table=${id}`));
      await page.locator("[data-cause=rival]").waitFor({ timeout: 90_000 });
      const [start, yours, rivals, luck, end] = (
        await page.locator(".luck li b").allTextContents()
      ).map((text) => Number.parseInt(text.replace("−", "-")));
      expect(start + yours + rivals + luck).toBe(end);
      expect(yours + Math.round(100 * own.given_up)).toBe(0);
      expect([0, 100]).toContain(end);
      await expect(page.locator("[data-cause=luck] b")).toHaveText(
        /^[−+]?\d+ points?$/,
      );
      await expectAccessible(page);

      const dearest = page.locator(".mistake").first();
      const [, move] =
        (await dearest.textContent())?.match(
          /^Move (\d+) −\d+ points?Played: .+Better: /,
        ) ?? [];
      await dearest.click();
      await expect(page.locator(".place")).toContainText(
        `${Number(move) - 1} /`,
      );
      await expect(page.locator(".prompt")).toContainText("Better was");
      await expect(page.locator(".note")).not.toBeEmpty();
      await expectAccessible(page);
      await page.locator(".dock .show-me").click();
      await expect(page.locator(".likely-line")).toContainText("A likely line");
      await page.keyboard.press("Escape");
      await expect(page.locator(".prompt")).toContainText("Better was");
    });

    test("puzzles are accessible", async ({ page }) => {
      await page.goto("/puzzles/superjack");
      await page.getByRole("button", { name: "Play puzzle 1" }).click();
      await page.getByRole("button", { name: "Give up" }).click();
      await page.locator("dialog.result").waitFor();
      await expectAccessible(page);
      await page.getByRole("link", { name: "All puzzles" }).click();
      await page.getByRole("button", { name: "Puzzle 1: Failed" }).waitFor();
      await expectAccessible(page);
    });
  });
}
