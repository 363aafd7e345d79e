// Playing again from a finished table, also after coming back to it.
import { expect, openTable, test } from "./fixture.js";
import { resign, unfoldResult } from "./friends.js";
import { options, play } from "./player.js";

async function cards(page) {
  if ((await options(page))[0].includes(".cover"))
    await play(page, "mouse", { steps: 1 });
  await page.locator(".table[data-choosing]").waitFor();
  return page
    .locator(".piece[data-face]")
    .evaluateAll((pieces) => pieces.map(({ dataset }) => dataset.face));
}

for (const table of [
  { game: "card-capture", seats: ["person"] },
  { game: "twelve-man-combat", seats: ["person", "person"] },
])
  test(`after Back, each button still does what it says, in ${table.game}`, async ({
    page,
  }) => {
    await openTable(page, table);
    const [dealt, finished] = [await cards(page), page.url()];
    await resign(page);
    for (const name of ["Play again", "Same deal", "Play again"]) {
      if (name === "Same deal") await unfoldResult(page);
      await page.getByRole("button", { name }).click();
      await expect(page).not.toHaveURL(finished);
      const isSame = String(await cards(page)) === String(dealt);
      expect(isSame, name).toBe(name === "Same deal");
      await page.goBack();
    }
  });
