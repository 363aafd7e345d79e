// The companion with no network.
import { expect, test } from "../fixture.js";
import { readGuide, sideOf, sitDown, tap } from "../kitchen-table.js";
import { SMALL_PHONE } from "../screens.js";
import { visit } from "./visit.js";

test.use(SMALL_PHONE);

test("after one visit, the companion works with the host gone", async ({
  page,
  host,
}) => {
  await visit(page);
  host.stop();
  await page.goto("/companion/twelve-man-combat");
  await sitDown(page, ["Ada", "Ben"]);
  await tap(page, "Start");
  expect(await readGuide(page)).toContain("Lay out your men");
  await tap(page, "Can I…?");
  await page.getByRole("dialog").getByRole("textbox").fill("pass");
  await expect(page.locator(".ruling-answer[open]")).toContainText(
    "if you can play, you must",
  );
  await page.keyboard.press("Escape");
  await tap(sideOf(page, "Ben"), "I lose a man");
  await page.reload();
  await expect(sideOf(page, "Ben")).toContainText(
    /11 men.*under your attack pile/,
  );
});
