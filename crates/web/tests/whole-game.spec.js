// Whole games by touch on the smallest phone, checked at every step, half-built moves included.
import { expect, openTable, test } from "./fixture.js";
import { options, press, sensibleChoice } from "./player.js";
import { IS_LONG, SIZES, SMALL_PHONE, expectPlayable } from "./screens.js";

const against = (bots) => ["person", ...Array(bots).fill("easy")];
const SHORT = [
  { game: "superjack", seats: against(3), rules: { health: 1 }, deal: 2 },
];
const LONG = [
  ...[3, 2, 1].map((bots) => ({ game: "superjack", seats: against(bots) })),
  ...[3, 2, 1].map((bots) => ({
    game: "capture-the-commander",
    seats: against(bots),
  })),
  { game: "card-capture", seats: against(0) },
  { game: "twelve-man-combat", seats: against(1) },
];

test.use({ ...SMALL_PHONE, reducedMotion: "reduce" });

for (const table of IS_LONG ? LONG : SHORT) {
  const name = `${table.game} for ${table.seats.length}`;
  test(`${name} is played to its end by touch`, async ({ page }) => {
    if (IS_LONG) test.setTimeout(1_800_000);
    await openTable(page, { deal: 5, ...table });
    for (let step = 1; ; step++) {
      const all = await options(page);
      if (all[0].startsWith("dialog.result")) break;
      if (/data-choosing|data-continue/.test(all[0]))
        await expectPlayable(
          page,
          `${name} step ${String(step).padStart(3, "0")}`,
          IS_LONG && step % 10 === 0 ? SIZES : SIZES.slice(0, 1),
        );
      await press(page, "touch", await sensibleChoice(page, all, step));
    }
    await expect(page.locator(".result .primary")).toBeInViewport({ ratio: 1 });
    if (table.seats.length > 2)
      await expect(page.locator(".places li")).toHaveCount(table.seats.length);
  });
}
