// Tables and companions in other languages on the smallest phone: all can be played, no text is cut, and axe finds nothing.
import { visitCrowded } from "./crowded-companions.js";
import { longIf, test } from "./fixture.js";
import { expectLaidOut } from "./kitchen-table.js";
import { HARDEST, LANGUAGES, inEachLanguage, phoneIn } from "./readers.js";
import { expectPlayable } from "./screens.js";
import { WALKS, nameOf, openAt } from "./walks.js";
import { expectTranslated } from "./words-check.js";

const SMALLEST = [[360, 560]];
/** One of each game. */
const IN_CI = /six-gems|commander 000|capture won|combat 000|practice 000/;

for (const locale of LANGUAGES.filter((tag) => tag !== "en"))
  test.describe(`in ${locale} @server`, () => {
    test.use(phoneIn(locale));

    for (const [path, shares] of Object.entries(WALKS))
      test(
        `${nameOf(path)} fits`,
        longIf(!HARDEST.includes(locale) || !IN_CI.test(nameOf(path))),
        async ({ page }) => {
          await openAt(page, path, shares.at(-1), shares.length > 1);
          await expectPlayable(page, `${locale} ${nameOf(path)}`, SMALLEST);
          await expectTranslated(page, nameOf(path));
        },
      );

    test("the companion's fullest screens fit", longIf(true), ({ page }) =>
      visitCrowded(page, () => expectLaidOut(page)),
    );
  });

inEachLanguage(test, () =>
  test(
    "the companion has no English or cut text",
    longIf(true),
    async ({ page }) => {
      await page.goto("/companion/card-capture");
      await expectTranslated(page, "the form", ".players-form");
      await visitCrowded(page, (game) => expectTranslated(page, game));
    },
  ),
);
