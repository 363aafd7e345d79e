// The companion with no network.
import { expect, test } from "../fixture.js";
import { begin, sideOf, tap } from "../kitchen-table.js";
import { SMALL_PHONE } from "../screens.js";
import { visit } from "./visit.js";

test.use(SMALL_PHONE);

test("after one visit, the companion works with the host gone", async ({ page, host }) => {
  await visit(page);
  host.stop();
  await begin(page, "twelve-man-combat", ["Ada", "Ben"]);
  await tap(sideOf(page, "Ben"), "I lose a man");
  await page.reload();
  await expect(sideOf(page, "Ben")).toContainText(/11 men.*under your attack pile/);
});
