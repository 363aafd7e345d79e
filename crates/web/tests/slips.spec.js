// Stray double taps and swipes make no move that was not meant.
import { readFile } from "node:fs/promises";
import { expect, longIf, openTable, sitAt, takeUp, test } from "./fixture.js";
import { options, pointOn, stroke, unfold } from "./player.js";
import { IS_LONG, SMALL_PHONE } from "./screens.js";

/** Longer than the table takes anything to have been seen. */
const LOOK = 600;
const DUEL = { game: "twelve-man-combat", seats: ["person", "easy"], deal: 7 };

test.use({ ...SMALL_PHONE, reducedMotion: "reduce" });

/** Every move and step that the page sends. From here on its presses come at their true times. */
async function watchMoves(page) {
  const sent = [];
  await page.addInitScript(() => (window.pressesAreTimed = true));
  page.on("request", (request) => {
    if (request.url().includes("/moves"))
      sent.push(request.postDataJSON().move);
  });
  return sent;
}

/**
 * Taps twice at one place. The second comes as soon as the first has had its effect, which is the worst time.
 * It carries its own time, so that a busy machine cannot make a considered tap of it.
 */
async function doubleTap(page, { x, y }, effect = () => options(page)) {
  const session = await page.context().newCDPSession(page);
  async function tap(time) {
    for (const [type, touchPoints] of [
      ["touchStart", [{ x, y }]],
      ["touchEnd", []],
    ])
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp: time / 1000,
      });
  }
  const first = Date.now();
  await tap(first);
  await effect();
  await tap(Math.min(Date.now(), first + 400));
  await session.detach();
}

/** A stroke of a tenth of a second, whose events carry their own times. */
async function swipe(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const began = Date.now();
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  for (const [type, delay, ...touchPoints] of [
    ["touchStart", 0, from],
    ["touchMove", 50, middle],
    ["touchMove", 100, to],
    ["touchEnd", 100],
  ])
    await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: (began + delay) / 1000,
    });
  await session.detach();
}

const WALKS = [
  {
    game: "superjack",
    seats: ["person", "easy"],
    rules: { first: "seat-1", hand: 7 },
    deal: 3,
  },
  { game: "card-capture", seats: ["person"], deal: 7 },
  { game: "capture-the-commander", seats: ["person", "easy"], deal: 7 },
  { game: "target-practice", seats: ["person", "easy"], deal: 3 },
  DUEL,
];

for (const table of WALKS) {
  test(
    `${table.game} takes one move for each double tap, and none for a swipe`,
    longIf(table.game !== "superjack"),
    async ({ page }) => {
      test.slow(IS_LONG);
      const sent = await watchMoves(page);
      await openTable(page, table);
      for (let step = 1; step <= (IS_LONG ? 60 : 3); step++) {
        const all = await options(page);
        if (all[0].startsWith("dialog.result")) break;
        const chosen = all[(step * 7919) % all.length];
        await page.waitForTimeout(LOOK);
        if (await unfold(page, "touch", chosen))
          await page.waitForTimeout(LOOK);
        const [point, before] = [await pointOn(page, chosen), sent.length];
        if (chosen.includes("data-id")) {
          await swipe(page, point, { x: point.x, y: point.y - 130 });
          await swipe(page, point, { x: point.x + 70, y: point.y });
          const prompt = await pointOn(page, ".prompt");
          await stroke(page, point, prompt, () => page.waitForTimeout(300));
          // Reading a card can put its words in the dock, which moves the cards.
          await page.waitForTimeout(LOOK);
        } else if (table.game === "target-practice") {
          const { x, y } = await pointOn(page, ".thrower");
          await swipe(page, { x, y }, { x, y: y - 90 });
        }
        expect(sent.slice(before), `swipes from ${chosen}`).toEqual([]);
        await doubleTap(page, await pointOn(page, chosen));
        const [next] = await options(page);
        // A warning or a choice of uses comes before anything is sent, and must not have been answered.
        const isAsking =
          /\.danger|\.choices/.test(next) && !chosen.includes(".danger");
        const sends = isAsking || chosen.includes("data-continue") ? 0 : 1;
        expect(sent.slice(before), `a double tap on ${chosen}`).toHaveLength(
          sends,
        );
      }
    },
  );
}

test("a gem tapped twice does not summon the Jack that slides into its place", async ({
  page,
}) => {
  const sent = await watchMoves(page);
  await takeUp(page, [
    await readFile("crates/web/tests/fixtures/six-gems.fray", "utf8"),
  ]);
  const gem = await page.locator('[data-id="7H@1"]').boundingBox();
  const point = { x: gem.x + gem.width * 0.7, y: gem.y + gem.height / 2 };
  await page.waitForTimeout(LOOK);
  await doubleTap(page, point, async () => {
    await page
      .locator('[data-role=gems] [data-id="7H@1"]')
      .waitFor({ state: "attached" });
    await options(page);
  });
  await page.waitForTimeout(LOOK);
  expect(sent).toEqual(["gem 7H"]);
  // The same tap, once the Jack has been seen, is meant.
  await page.touchscreen.tap(point.x, point.y);
  await expect.poll(() => sent[1]).toMatch(/^summon J/);
});

test("a key that is held down makes one move", async ({ page }) => {
  const sent = await watchMoves(page);
  await openTable(page, DUEL);
  await options(page);
  await page.locator(".lit").first().focus();
  for (let repeat = 0; repeat < 3; repeat++) {
    await page.keyboard.down("Enter");
    await options(page);
    await page.waitForTimeout(LOOK);
  }
  expect(sent).toHaveLength(1);
});

test("one more throw does not answer the result", async ({ page }) => {
  await watchMoves(page);
  const { table, tokens } = await openTable(page, {
    game: "target-practice",
    seats: ["person", "easy"],
    rules: { variant: "speed" },
  });
  const address = page.url();
  await page.request.post(`/api/tables/${table}/moves`, {
    headers: { authorization: `Bearer ${tokens[0]}` },
    data: { seq: 0, move: "resign" },
  });
  await page.locator("dialog.result").waitFor();
  const again = await pointOn(page, ".result .primary");
  await page.keyboard.press("Enter");
  await doubleTap(page, again, () => {});
  await page.touchscreen.tap(again.x, again.y);
  await page.waitForTimeout(1000);
  await expect(page.locator("dialog.result")).toBeVisible();
  expect(page.url()).toBe(address);
  await page.touchscreen.tap(again.x, again.y);
  await expect(page).not.toHaveURL(address);
});

test("the cover comes off only for a deliberate tap, which plays no card", async ({
  page,
}) => {
  const sent = await watchMoves(page);
  await openTable(page, { ...DUEL, seats: ["person", "person"] });
  async function expectCover(name) {
    await expect(page.locator(".cover[open]")).toContainText(`Pass to ${name}`);
    await page.waitForTimeout(LOOK);
    await expect(page.locator(".piece")).toHaveCount(0);
  }
  for (const key of ["Enter", "Escape", "Escape", "Enter", " "])
    await page.keyboard.press(key);
  await expectCover("Player 1");

  // The button is put over the hand, and later over the card just played, as some screens have it.
  const putButtonAt = ({ x, y }) =>
    page
      .locator(".cover .primary")
      .evaluate(
        (button, css) => (button.style.cssText = css),
        `position: fixed; left: ${x - 30}px; top: ${y - 20}px`,
      );
  const place = { x: 40, y: 440 };
  await putButtonAt(place);
  await doubleTap(page, place, () => page.locator(".lit").first().waitFor());
  await page.waitForTimeout(LOOK);
  expect(sent).toEqual([]);
  await doubleTap(page, place, () => putButtonAt(place));
  await expectCover("Player 2");
  expect(sent).toHaveLength(1);

  await page.getByRole("button", { name: "Undo my move" }).tap();
  await expectCover("Player 1");
});

test("on a slow link, a chat line leaves the next one alone @server", async ({
  page,
}) => {
  const response = await page.request.post("/api/tables", {
    data: { game: DUEL.game, seats: ["person", "invite"] },
  });
  await sitAt(page, await response.json());
  await page.keyboard.press("Escape");
  let deliver;
  const delivered = new Promise((done) => (deliver = done));
  await page.route("**/actions?*", (route) =>
    delivered.then(() => route.continue()),
  );
  await page.getByRole("button", { name: "Chat", exact: true }).tap();
  await page.keyboard.type("one\ntwo\nthr");
  deliver();
  await expect(page.locator(".chat-lines li")).toHaveText([/one$/, /two$/]);
  await expect(page.getByLabel("Message")).toHaveValue("thr");
});
