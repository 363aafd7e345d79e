// Positions from whole games, at the sizes that phones really give: all that can be played can be seen and tapped.
import { readFile } from "node:fs/promises";
import { expect, longIf, openTable, test } from "./fixture.js";
import { options, play } from "./player.js";
import { boardFor } from "./positions.js";
import {
  IS_LONG,
  SIZES,
  SMALL_PHONE,
  expectPlayable,
  expectTipClearOf,
  faultsOn,
} from "./screens.js";
import { EXAMPLES, FIXTURES, WALKS, nameOf, openAt } from "./walks.js";

const LONG_WALK = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.97];

test.use({ ...SMALL_PHONE, reducedMotion: "reduce" });

let walked = 0;
for (const [path, shares] of Object.entries(WALKS)) {
  const name = nameOf(path);
  for (const share of new Set([...shares, ...(IS_LONG ? LONG_WALK : [])])) {
    const hasCoach = walked++ % 2 === 1;
    test(
      `${name} fits at ${share} of its length`,
      longIf(share !== shares.at(-1) || name === "crowded-combat"),
      async ({ page }) => {
        await openAt(page, path, share, hasCoach);
        await expectPlayable(page, `${name} ${share}`);
        // And turned about in the middle of a move.
        for (let step = 1; step <= (IS_LONG ? 3 : 1); step++) {
          const steps = (await options(page)).filter((each) =>
            each.includes(".lit"),
          );
          const isOver = await play(page, "touch", {
            steps: steps.length && 1,
            seed: step,
            prefer: /\.\.\."|data-id/,
          });
          const [next] = await options(page);
          if (isOver || !/data-choosing|data-continue/.test(next)) return;
          const sizes = IS_LONG
            ? undefined
            : [
                [667, 331],
                [360, 560],
              ];
          await expectPlayable(page, `${name} ${share}+${step}`, sizes);
        }
      },
    );
  }
}

for (const [path, share, seat = ""] of [
  [`${FIXTURES}/six-gems`, 1],
  [`${EXAMPLES}/superjack/001-whole`, 0.8],
  [`${EXAMPLES}/capture-the-commander/000-whole`, 0.3],
  [`${EXAMPLES}/card-capture/won`, 0.7],
  [`${EXAMPLES}/twelve-man-combat/000-whole`, 0.4, 1],
  [`${EXAMPLES}/target-practice/000-whole`, 0.5],
]) {
  const name = nameOf(path);
  test(
    `${name} fits on the analysis board`,
    longIf(!/six-gems|commander/.test(name)),
    async ({ page }) => {
      const record = await readFile(`${path}.fray`, "utf8");
      const at = Math.floor(share * record.match(/^\d:/gm).length);
      await page.goto(boardFor([record], `at=${at}&seat=${seat}&`));
      await page.locator(".option").first().waitFor({ state: "attached" });
      // A wide screen shows the far hand, which is not played from, as a strip.
      await expectPlayable(page, `analysis of ${name}`, SIZES.slice(0, -1));
    },
  );
}

test("the check finds what is hidden, covered, too small or out of sight", async ({
  page,
}) => {
  await openAt(page, `${FIXTURES}/six-gems`, 1, false);
  await page.locator(".own > .gem-fold[aria-expanded=true]").tap();
  for (const [selector, style, fault] of [
    [".gem-fold", "visibility: hidden", /fold is covered/],
    ["[data-role=hand] .lit", "display: none", /is hidden/],
    [".flights", "pointer-events: auto", /is covered/],
    [
      ".offers .primary",
      "min-height: 30px; height: 30px",
      /end is covered or too small/,
    ],
    [".own > [data-role=hand]", "translate: 0 60px", /is cut off/],
    [".prompt", "font-size: 11px", /type of 11px/],
  ]) {
    const restyle = (text) =>
      page
        .locator(selector)
        .last()
        .evaluate((element, css) => {
          const old = element.style.cssText;
          element.style.cssText = css;
          return old;
        }, text);
    const old = await restyle(style);
    expect((await faultsOn(page)).join(), style).toMatch(fault);
    await restyle(old);
  }
});

test("a tip covers neither the attackers nor the card to answer", async ({
  page,
}) => {
  await openAt(
    page,
    "crates/games/src/superjack/tests/reasons/pairs-in-sight",
    1,
    false,
  );
  await page.keyboard.press("Shift");
  await page.locator(".own [data-role=creatures] .piece").focus();
  await expectTipClearOf(page, ".lit, .prompt, .offers > .button");

  await openAt(page, `${EXAMPLES}/twelve-man-combat/000-whole`, 0.012, false);
  await page.keyboard.press("Shift");
  await page.locator("[data-role=hand] .lit").last().focus();
  await expectTipClearOf(page, "[data-role=combat] .piece, .lit");
  // The header, the goal, the offer of a lesson and the prompt leave the rest to the cards.
  expect((await page.locator(".board").boundingBox()).height).toBeGreaterThan(
    560 - 135,
  );
});

test("four players fit beneath clocks and a request @server", async ({
  page,
}) => {
  const created = await openTable(page, {
    game: "superjack",
    seats: ["person", "invite", "easy", "easy"],
    rules: { first: "seat-1" },
    clock: { seconds: 600, increment: 5 },
  });
  const post = async (path, data, token = "") => {
    const response = await page.request.post(
      `/api/tables/${created.table}/${path}`,
      { data, headers: token ? { authorization: `Bearer ${token}` } : {} },
    );
    expect(response.ok(), await response.text()).toBe(true);
    return response.json();
  };
  const { token } = await post("seats", {
    invitation: created.invitation,
    name: "Bartholomew Smith",
  });
  await post("moves", { seq: 0, move: "end" }, created.tokens[0]);
  await post(
    "actions",
    { action: "propose", wish: "take_back" },
    created.tokens[0],
  );
  await post("actions", { action: "say", text: "Must you?" }, token);
  await expect(page.getByRole("button", { name: "Withdraw" })).toBeVisible();
  await expectPlayable(page, "online");
});
