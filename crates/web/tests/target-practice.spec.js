/** @import { Page } from "@playwright/test" */
/** @import { Input } from "./player.js" */
import {
  DESKTOP,
  PHONE,
  expect,
  expectAccessible,
  longIf,
  openTable,
  takeUp,
  test,
} from "./fixture.js";
import { press } from "./player.js";

const GAME = { game: "target-practice", seats: ["person", "easy"], deal: 3 };
const SHORT = { ...GAME, rules: { distance: 1, "targets-2": 3 } };
const READY =
  ".table[data-choosing]:not([data-sending]) .thrower:not([data-released])";

/** @param {Page} page @param {string} selector */
async function middleOf(page, selector) {
  const box = await page.locator(selector).first().boundingBox();
  if (!box) throw new Error(`${selector} is not on show`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The words of the move that an action sends, once it is accepted. @param {Page} page @param {() => Promise<unknown>} action */
async function sent(page, action) {
  const [response] = await Promise.all([
    page.waitForResponse(/\/moves/),
    action(),
  ]);
  expect(response.status()).toBe(200);
  const [verb, x, y, angle] = response.request().postDataJSON().move.split(" ");
  return { verb, x: Number(x), y: Number(y), angle: Number(angle) };
}

/**
 * Flicks the card in hand. Each event carries its own time, so the speed is the same on any machine.
 * @param {Page} page
 * @param {"mouse" | "touch"} input
 * @param {{ right?: number, bend?: number, milliseconds?: number }} stroke 120 pixels up, and `right` across
 */
async function flick(page, input, { right = 0, bend = 0, milliseconds = 80 }) {
  await page.locator(READY).waitFor();
  const [start, cdp, began] = [
    await middleOf(page, ".grip"),
    await page.context().newCDPSession(page),
    Date.now(),
  ];
  const move = await sent(page, async () => {
    for (const [index, share] of [0, 0.25, 0.5, 0.75, 1, 1].entries()) {
      const point = {
        x: start.x + right * share + bend * Math.sin(Math.PI * share),
        y: start.y - 120 * share,
      };
      const [timestamp, stage] = [
        (began + milliseconds * share) / 1000,
        /** @type {0 | 1 | 2} */ (Math.ceil(index / 4)),
      ];
      const [mouse, touch] = /** @type {const} */ ([
        ["mousePressed", "mouseMoved", "mouseReleased"],
        ["touchStart", "touchMove", "touchEnd"],
      ]);
      if (input === "mouse")
        await cdp.send("Input.dispatchMouseEvent", {
          type: mouse[stage],
          ...point,
          button: "left",
          timestamp,
        });
      else
        await cdp.send("Input.dispatchTouchEvent", {
          type: touch[stage],
          touchPoints: stage < 2 ? [point] : [],
          timestamp,
        });
    }
  });
  await cdp.detach();
  return move;
}

/** Aims at a standing target and lets go. @param {Page} page @param {Input} input */
async function throwAtATarget(page, input) {
  if (input === "keys") {
    await page.keyboard.press("s");
    return sent(page, () => page.keyboard.press("Enter"));
  }
  const { x, y } = await middleOf(
    page,
    '[data-zone="floor-2"] .lying:not([data-thrown], [data-captured])',
  );
  return sent(page, () =>
    input === "touch" ? page.touchscreen.tap(x, y) : page.mouse.click(x, y),
  );
}

/** @param {Page} page */
async function countedDown(page) {
  await page.waitForFunction(() =>
    document.querySelector(".call")?.textContent?.match(/^(\d|Go!)$/),
  );
  await expect(page.locator(".call")).toHaveText(/^(Go!)?$/);
}

/** @param {Page} page @param {Input} input */
async function playToTheEnd(page, input) {
  for (;;) {
    await page.locator(`${READY}, dialog.result`).first().waitFor();
    if (await page.locator("dialog.result").count()) return;
    await throwAtATarget(page, input);
  }
}

for (const [input, device] of /** @type {const} */ ([
  ["mouse", DESKTOP],
  ["touch", PHONE],
  ["keys", DESKTOP],
])) {
  test.describe(`Target Practice by ${input}`, () => {
    test.use(device);

    test(
      "is played to its end, across a reload",
      longIf(input === "mouse"),
      async ({ page }) => {
        await openTable(page, SHORT);
        await throwAtATarget(page, input);
        await page.locator(READY).waitFor();
        const before = await page.locator(".prompt, .plate").allInnerTexts();
        await page.reload();
        await page.locator(READY).waitFor();
        expect(await page.locator(".prompt, .plate").allInnerTexts()).toEqual(
          before,
        );
        if (input !== "keys") await expectAccessible(page);
        await playToTheEnd(page, input);
        await expect(page.locator(".result")).toContainText(
          "You win!You win by capturing the last target",
        );
      },
    );

    if (input === "keys") return;

    test("takes its aim from a flick's direction, speed and curl", async ({
      page,
    }) => {
      await openTable(page, GAME);
      expect(await flick(page, input, {})).toEqual({
        verb: "throw",
        x: 0,
        y: expect.closeTo(84, -1),
        angle: 0,
      });
      expect((await flick(page, input, { right: 30 })).x).toBeGreaterThan(80);
      expect((await flick(page, input, { milliseconds: 40 })).y).toBeCloseTo(
        254,
        -1,
      );
      expect((await flick(page, input, { milliseconds: 160 })).y).toBeCloseTo(
        -86,
        -1,
      );
      expect((await flick(page, input, { bend: 12 })).angle).toBe(45);
    });
  });
}

test("keys move and turn the aim, and say what is near it", async ({
  page,
}) => {
  await openTable(page, GAME);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowUp", "ArrowUp", "q"])
    await page.keyboard.press(key);
  await expect(page.locator(".table [aria-live] > p").last()).toHaveText(
    "Aim 60, 84, turned 15 degrees. Targets close by: 4.",
  );
  expect(await sent(page, () => page.keyboard.press("Enter"))).toEqual({
    verb: "throw",
    x: 60,
    y: 84,
    angle: 15,
  });
});

test("practice throws leave the game alone, and are kept nowhere", async ({
  page,
}) => {
  await openTable(page, GAME);
  const tables = () =>
    page.evaluate(() =>
      Object.keys(localStorage).filter((key) => key.includes("table:")),
    );
  const before = await tables();
  await press(page, "mouse", ".practise");
  for (const throws of [1, 2, 3]) {
    await page.locator(`.practice ${READY}`).waitFor();
    // Well short of the targets, so that the turn has to be handed back.
    for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await expect(page.locator(".practice .muted")).toHaveText(
      new RegExp(`of ${throws}$`),
    );
  }
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.locator(".table")).toHaveAttribute("data-seq", "0");
  expect(await tables()).toEqual(before);
});

test("the speed variant counts down, rests between throws and has no undo", async ({
  page,
}) => {
  await openTable(page, {
    ...GAME,
    rules: { variant: "speed", distance: 1, "targets-2": 2 },
    countdown: true,
  });
  await countedDown(page);
  await expect(page.getByRole("button", { name: "Undo" })).toBeHidden();
  await playToTheEnd(page, "keys");
  await expect(page.locator(".verdict")).toContainText(
    "capturing the last target",
  );
});

test("the speed variant collects cards for a player who has none", async ({
  page,
}) => {
  const wide = Array.from({ length: 21 }, (_, index) => [
    `1: throw 900 900 0 at ${700 * index}`,
    "lands: 900 900 0",
  ]);
  await takeUp(page, [
    "format: 1",
    "game: target-practice",
    "distance: 5",
    "deck: split",
    "variant: speed",
    "",
    ...wide.flat(),
  ]);
  await countedDown(page);
  await expect(page.locator(".offers .primary")).toHaveText("Collect cards");
  expect((await sent(page, () => press(page, "mouse", ".in-hand"))).verb).toBe(
    "collect",
  );
  await expect(page.locator('[data-zone="deck-1"]')).toHaveAttribute(
    "aria-label",
    "Your cards, 10 cards",
  );
});

test("the speed variant waits for someone who is away @server", async ({
  page,
}) => {
  const { table, invitation } = await openTable(page, {
    game: GAME.game,
    seats: ["person", "invite"],
    rules: { variant: "speed" },
    countdown: true,
  });
  const data = { invitation, name: "Bo" };
  await page.request.post(`/api/tables/${table}/seats`, { data });
  await expect(page.locator(".call")).toContainText("waiting for");
});

test("the options offer nothing that the speed variant would refuse", async ({
  page,
}) => {
  await page.goto("/");
  await page.getByRole("button", { name: "Options: Target Practice" }).click();
  const rival = page.getByLabel("Seat 2", { exact: true });
  await rival.selectOption("person");
  await page.getByText("House rules", { exact: true }).click();
  const targets = page.locator("select:has([value='9'])").first();
  await targets.selectOption("9");
  await page.locator("select:has([value=speed])").selectOption("speed");
  await expect(page.getByRole("alert")).toContainText("cannot share a device");
  await expect(rival).toHaveValue("level:1");
  await expect(targets).not.toHaveValue("9");
  await expect(targets.locator("[value='9']")).toBeDisabled();
  await expect(targets.locator("[value='4']")).toBeEnabled();
  await page.getByRole("button", { name: "Deal", exact: true }).click();
  await page.locator(".table[data-real-time]").waitFor();
});
