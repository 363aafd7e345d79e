// Whole games, by each kind of input, and what is particular to each game's own table.
/** @import { NewTable } from "/protocol" */
/** @import { Input } from "./player.js" */
import {
  DESKTOP,
  PHONE,
  expect,
  expectAccessible,
  expectFit,
  longIf,
  openTable,
  takeUp,
  test,
} from "./fixture.js";
import { drag, options, play, press } from "./player.js";
import { example } from "./positions.js";

/** @type {NewTable} */
const CARD_CAPTURE = { game: "card-capture", seats: ["person"], deal: 7 };
/** @type {NewTable} */
const COMMANDER = {
  game: "capture-the-commander",
  seats: ["person", "easy"],
  deal: 7,
};
/** @type {NewTable} */
const COMBAT = {
  game: "twelve-man-combat",
  seats: ["person", "easy"],
  deal: 7,
  rules: { men: 2 },
};
/** @type {[Input, typeof DESKTOP][]} */
const WAYS = [
  ["mouse", DESKTOP],
  ["touch", PHONE],
  ["keys", DESKTOP],
];

const QUICK = { mouse: COMBAT, touch: CARD_CAPTURE, keys: COMMANDER };

for (const [input, device] of WAYS) {
  test.describe(`by ${input}`, () => {
    test.use(device);

    for (const table of [CARD_CAPTURE, COMMANDER, COMBAT]) {
      test(
        `${table.game} is played to its end`,
        longIf(table !== QUICK[input]),
        async ({ page }) => {
          const created = await openTable(page, table);
          expect(await play(page, input, { steps: 3 })).toBe(false);
          await options(page);
          await expectFit(page);
          if (input !== "keys") await expectAccessible(page);
          expect(await play(page, input)).toBe(true);
          const view = await (
            await page.request.get(`/api/tables/${created.table}`)
          ).json();
          expect(view.over).toBe(true);
          await expect(page.locator(".result")).toContainText(
            view.winner === 1 ? "You win" : /wins|You lose/,
          );
        },
      );
    }
    if (input === "keys") return;

    test("cards dragged on to an enemy add up against it", async ({ page }) => {
      await openTable(page, CARD_CAPTURE);
      await drag(page, input, "[data-id='3H']", "[data-id='8H']");
      await expect(page.locator(".tally")).toHaveText("3 spent, 8 needed");
      await drag(page, input, "[data-face=JK].lit", "[data-id='8H']");
      await expect(page.locator(".tally")).toContainText("6 spent, 8 needed");
      await expect(page.locator(".copies")).toContainText("= 3♥");
    });

    test("a card dragged on to an opponent's attacks it, and the reveal waits through a reload", async ({
      page,
    }) => {
      await openTable(page, COMMANDER);
      await drag(page, input, "[data-id='1.2']", "[data-id='2.3']");
      await expect(page.locator(".piece[data-face]")).toHaveCount(2);
      await page.reload();
      await expect(
        page.locator("[data-id='1.2'][data-face], [data-id='2.3'][data-face]"),
      ).toHaveCount(2);
      await expect(page.locator(".prompt .card-chip")).toHaveCount(2);
      await expect(page.locator(".log .card-chip")).toHaveCount(0);
      await expect(
        page.getByRole("button", { name: "Continue" }),
      ).toBeVisible();
    });

    test("a card dragged out of the hand is played", async ({ page }) => {
      await openTable(page, COMBAT);
      await options(page);
      const id = await page.locator(".lit").first().getAttribute("data-id");
      await drag(
        page,
        input,
        `[data-id='${id}']`,
        ".near > [data-role=combat] .cards",
      );
      await expect(page.locator(".log [data-own]").first()).toContainText(
        "You play",
      );
      await expect(
        page.locator(`[data-role=hand] [data-id='${id}']`),
      ).toHaveCount(0);
    });

    test("four pyramids fit", async ({ page }) => {
      await openTable(page, {
        ...COMMANDER,
        seats: ["person", "easy", "easy", "easy"],
      });
      await expectFit(page);
      expect(
        (await page.locator(".piece").first().boundingBox())?.width,
      ).toBeGreaterThanOrEqual(44);
      await press(page, input, "[data-id='4.1']");
      await expect(page.locator(".picked")).toHaveAttribute("data-id", "4.1");
    });
  });
}

test("a move that loses for certain is asked about first", async ({ page }) => {
  await openTable(page, CARD_CAPTURE);
  while (!(await page.locator("dialog .danger").count())) {
    expect(
      await play(page, "mouse", { steps: 1, prefer: /"(yield|discard")/ }),
    ).toBe(false);
    await options(page);
  }
  await expect(page.getByRole("dialog")).toContainText("loses the game");
  await page.getByRole("button", { name: "Go back" }).click();
  await expect(page.locator(".table")).toHaveAttribute("data-choosing");
});

test("a man's fall is shown with its reason", async ({ page }) => {
  await openTable(page, { ...COMBAT, rules: {} });
  while (!(await page.locator(".falls li").count())) {
    expect(await play(page, "mouse", { steps: 1 })).toBe(false);
    await options(page);
  }
  await expect(page.locator(".falls li").first()).toContainText(
    /^−\d (Had no answer to|Killed by the twin) \w+[♣♦♥♠]/,
  );
  await expect(page.locator(".just-fallen").first()).toHaveAttribute(
    "data-marks",
    "fallen",
  );
  // It is still there after a reload, beside an army that has lost as many.
  await page.reload();
  for (const side of [".near", ".far"]) {
    await options(page);
    const losses = await page.locator(`${side} .falls b`).allTextContents();
    await expect(page.locator(`${side} [data-marks=fallen]`)).toHaveCount(
      losses.reduce((sum, loss) => sum + Number(loss.slice(1)), 0),
    );
  }
  await expect(page.locator(".falls li").first()).toBeVisible();
});

test("a duel is held in the centre, and a tap on its way in does not dismiss it", async ({
  page,
}) => {
  await page.addInitScript(
    () => (localStorage["cardfray:settings"] = '{"speed":"slow"}'),
  );
  await Promise.all([
    page.waitForResponse(/capture-the-commander\/effects\.css/),
    takeUp(page, await example("capture-the-commander/000-whole", 5)),
  ]);
  // That deal has a Ten in slot 4 and a King in the rival's slot 1.
  await press(page, "mouse", "[data-id='2.1']");
  await page.locator(".lit[data-id='1.4']").click();
  await page.locator(".duel[data-entering]").dispatchEvent("click");
  await expect(page.locator(".duel:not([data-entering])")).toBeVisible();
  await expect(page.locator(".duel [data-fate=wins]")).toContainText("1");
  await expect(page.locator(".prompt")).toContainText(/K♦.? beats 10♠/);
  await expect(page.locator(".log li").last()).toContainText("slot 1 beats");
  await page.getByRole("button", { name: "Continue" }).click();
  await expect(page.locator(".survivor:not([data-face])")).toHaveAttribute(
    "data-id",
    "2.1",
  );
  await expect(page.locator("[data-id='1.4']")).toHaveCount(0);
});

test("a resignation does not wait for a battle to be dismissed", async ({
  page,
}) => {
  await openTable(page, COMMANDER);
  await drag(page, "mouse", "[data-id='1.2']", "[data-id='2.3']");
  await page.getByRole("button", { name: "Continue" }).waitFor();
  const resign = { name: "Resign" };
  await page.getByRole("button", resign).click();
  await page.getByRole("dialog").getByRole("button", resign).click();
  await expect(page.locator("dialog.result")).toContainText("you resigned");
});

test("a game with no table of its own is played on the plain one @server", async ({
  page,
}) => {
  await page.route("/games/*/table.*", (route) =>
    route.continue({
      url: route
        .request()
        .url()
        .replace(/games\/[^/]+/, "assets/default-game"),
    }),
  );
  await openTable(page, COMMANDER);
  await expect(page.locator(".layout")).toHaveAttribute("data-generic");
  await expectFit(page);
  expect(await play(page, "mouse")).toBe(true);
});

test("a player who is out skips to the result", async ({ page }) => {
  await page.addInitScript(
    () => (localStorage["cardfray:settings"] = '{"speed":"slow"}'),
  );
  await openTable(page, {
    ...COMMANDER,
    seats: ["person", "easy", "easy", "easy"],
  });
  await page.getByRole("button", { name: "Resign" }).click();
  await page.locator("dialog .danger").click();
  await page.getByRole("button", { name: "Skip to the result" }).click();
  await expect(page.locator(".result")).toContainText("wins");
  await expect(page.locator(".places li").last()).toHaveText("4YouResigned");
  await expect(page.locator(".plate[data-seat='1']")).toContainText("Resigned");
});

test("Commander's table offers the memory aid", async ({ page }) => {
  await openTable(page, COMMANDER);
  await page.getByRole("button", { name: "Memory aid" }).click();
  await play(page, "mouse", { steps: 4 });
  await expect(page.locator(".recalled").first()).toBeVisible();
});
