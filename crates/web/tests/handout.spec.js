// The set-up guide, "Can I…?" and a rules page's folds.
import { expect, expectAccessible, longIf, test } from "./fixture.js";
import { begin, readGuide, sitDown, tap } from "./kitchen-table.js";
import { SMALL_PHONE } from "./screens.js";

test.use(SMALL_PHONE);

/** What people type in English and in Spanish, the answer, and whose rule it is. */
const ASKED = {
  superjack: [
    ["two blockers", "dos bloqueadores", "yes", "designer"],
    ["tapped block", "girada bloquear", "no", "rulebook"],
    ["hand limit", "limite mano", "no", "ruling"],
    ["trampel", "arrolar", null, "rulebook"],
  ],
  "card-capture": [
    ["two jokers", "dos comodines", "yes", "ruling"],
    ["sacrifice ace", "sacrificar as", "no", "rulebook"],
  ],
  "capture-the-commander": [
    ["ace", "as", "yes", "ruling"],
    ["peek", "mirar", "no", "rulebook"],
  ],
  "twelve-man-combat": [
    ["pass", "pasar", "no", "ruling"],
    ["color", "color", "no", "rulebook"],
  ],
  "target-practice": [
    ["touching", "tocar", "no", "ruling"],
    ["bounce", "rebota", "no", "rulebook"],
  ],
};

/** What every game answers, in English and in Spanish, and how the question's id ends. */
const BASICS = [
  ["who goes first", "quién va primero", /-start$/],
  ["who begins", "quién empieza", /-start$/],
  ["how do I win", "cómo se gana", /-(win|end)$/],
  ["what if we tie", "empate", /-tie$/],
];
const OF_COMMANDER = [
  ["we both have kings", "los dos tenemos reyes", /-tie$/],
  ["swap cards", "cambiar cartas", /-swap$/],
];

const opened = (page) => page.locator(".ruling-answer[open]");
const type = (page, words) =>
  page.getByRole("dialog").getByRole("textbox").fill(words);

for (const [column, locale] of ["en", "es"].entries())
  test.describe(locale, () => {
    test.use({ locale });
    test(
      "a word or two finds a ruling, with its source and a picture",
      longIf(locale !== "en"),
      async ({ page }) => {
        for (const [game, questions] of Object.entries(ASKED)) {
          await page.goto(`/rules/${game}`);
          await page.locator(".ask").tap();
          for (const row of questions) {
            const [words, [answer, source]] = [row[column], row.slice(2)];
            await type(page, words);
            await expect(
              opened(page).locator(".source").first(),
              words,
            ).toHaveClass(`source ${source}`);
            const answers = await opened(page)
              .locator("[data-answer]")
              .evaluateAll((all) => all.map((each) => each.dataset.answer));
            expect(answers, words).toEqual(answer ? [answer] : []);
            await expect(
              opened(page).locator(".sketch-card").first(),
            ).toBeInViewport();
          }
          const own = game === "capture-the-commander" ? OF_COMMANDER : [];
          for (const row of [...BASICS, ...own]) {
            await type(page, row[column]);
            await expect
              .soft(opened(page), `${game}: ${row[column]}`)
              .toHaveAttribute("data-ruling", row[2]);
          }
        }
      },
    );

    test(
      "every step of every guide fits a small phone @server",
      longIf(true),
      async ({ page }) => {
        for (const game of Object.keys(ASKED)) {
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
