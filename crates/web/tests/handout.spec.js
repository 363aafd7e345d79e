// The set-up guide, "Can I…?" and a rules page's folds.
import { readFileSync } from "node:fs";
import { expect, expectAccessible, longIf, test } from "./fixture.js";
import { begin, readGuide, sitDown, tap } from "./kitchen-table.js";
import { LANGUAGES } from "./readers.js";
import { SMALL_PHONE } from "./screens.js";

test.use(SMALL_PHONE);

/** By language: what people type for each question, written without a look at the search's own words. */
const ASKED = JSON.parse(
  readFileSync("crates/web/tests/fixtures/asked.json", "utf8"),
);

/** Each question's ruling, its answer, and whose rule it is. */
const RULINGS = {
  superjack: [
    ["gang", "yes", "designer"],
    ["tapped-block", "no", "rulebook"],
    ["hand-limit", "no", "ruling"],
    ["trample", null, "rulebook"],
  ],
  "card-capture": [
    ["jokers", "yes", "ruling"],
    ["sacrifice-high", "no", "rulebook"],
  ],
  "capture-the-commander": [
    ["aces", "yes", "ruling"],
    ["look", "no", "rulebook"],
  ],
  "twelve-man-combat": [
    ["pass", "no", "ruling"],
    ["colour", "no", "rulebook"],
  ],
  "target-practice": [
    ["touch", "no", "ruling"],
    ["slide", "no", "rulebook"],
  ],
};

const opened = (page) => page.locator(".ruling-answer[open]");
const type = (page, words) =>
  page.getByRole("dialog").getByRole("textbox").fill(words);

for (const locale of LANGUAGES)
  test.describe(locale, () => {
    test.use({ locale });
    test(
      "a word or two finds a ruling, with its source and a picture",
      longIf(!["en", "zh-Hans"].includes(locale)),
      async ({ page }) => {
        const asked = ASKED[locale];
        for (const [game, rulings] of Object.entries(RULINGS)) {
          await page.goto(`/rules/${game}`);
          await page.locator(".ask").tap();
          for (const [id, answer, source] of rulings) {
            const words = asked.own[id];
            await type(page, words);
            await expect(
              opened(page).locator(".source").first(),
              words,
            ).toHaveClass(`source ${source}`);
            await expect(opened(page)).toHaveAttribute(
              "data-ruling",
              new RegExp(`-${id}$`),
            );
            const answers = await opened(page)
              .locator("[data-answer]")
              .evaluateAll((all) => all.map((each) => each.dataset.answer));
            expect(answers, words).toEqual(answer ? [answer] : []);
            await expect(
              opened(page).locator(".sketch-card").first(),
            ).toBeInViewport();
          }
          for (const [words, id] of Object.entries({
            ...asked.any,
            ...asked[game],
          })) {
            await type(page, words);
            await expect
              .soft(opened(page), `${game}: ${words}`)
              .toHaveAttribute("data-ruling", new RegExp(`-(${id})$`));
          }
        }
      },
    );

    test(
      "every step of every guide fits a small phone @server",
      longIf(true),
      async ({ page }) => {
        for (const game of Object.keys(RULINGS)) {
          await page.goto(`/companion/${game}`);
          await page.locator(".players-form .primary").tap();
          expect(await readGuide(page)).not.toMatch(/-guide-|undefined/);
        }
      },
    );
  });

test("a rules page folds its fine points, and fetches the rulings only when asked", async ({
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("/rules/target-practice");
  await expect(page.locator("#set-up")).toContainText("three paces");
  await expect(page.getByText("Places are in millimetres")).toBeHidden();
  await page.locator(".position .plate").last().waitFor();
  expect(fetched.join()).not.toContain("handouts");

  await tap(page, "Can I…?");
  await type(page, "who <b>zzz cards");
  await expect(page.getByText("Nothing has those words")).toBeVisible();
  await type(page, "handicap");
  await expectAccessible(page);
  await opened(page).getByRole("link", { name: "Read it in the rules" }).tap();
  await expect(
    page.locator(".rules").getByText("so that the other has fewer"),
  ).toBeInViewport();
  await tap(page, "Unfold all");
  await expect(page.getByText("Places are in millimetres")).toBeVisible();
});

test("the guide and the rulings follow the table's players and house rules", async ({
  page,
}) => {
  await page.goto("/companion/capture-the-commander");
  await sitDown(page, ["Ada", "AS", "Cy"], { Aces: "low" });
  await tap(page, "Start");
  await tap(page, "Next");
  await page.reload();
  await expect(page.locator(".sketch-card")).toHaveCount(39);
  await expectAccessible(page);
  expect(await readGuide(page)).toMatch(
    /other 13 away.*AS attacks.*Your house rules.*Aces: Low/,
  );
  await tap(page, "Can I…?");
  await type(page, "ace");
  await expect(opened(page)).toContainText("A house rule at your table");
  await expect(opened(page).locator("[data-answer]")).toHaveCount(0);

  await begin(page, "target-practice", ["Ada", "Ben"], {
    Variant: "speed",
    Distance: "3",
    "Seat 2's": "2",
  });
  await tap(page, "Menu");
  await tap(page, "How to set up");
  expect(await readGuide(page)).toMatch(
    /four paces.*Ada lays out five.*Ben lays out only 2.*no turns/,
  );
});
