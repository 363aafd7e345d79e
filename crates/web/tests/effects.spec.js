// What comes behind the first move: the effects, and our own type.
import { expect, openTable, takeUp, test } from "./fixture.js";
import { excuse } from "./friends.js";
import { options, play } from "./player.js";
import { FOURTH_TURN } from "./positions.js";

const SHORT = {
  game: "twelve-man-combat",
  seats: ["person", "easy"],
  deal: 7,
  rules: { men: 1 },
};

/** Each step would take minutes. */
const ENDLESS = `
  import { burst, floatText, projectile, spotlight } from "../../assets/effects-api.js";
  export default (table) => {
    table.element.dataset.dressed = "";
    return {
      async effect({ kind }) {
        if (kind !== "yield") return;
        await projectile(table, "fire", table.status, table.dock.element, { ms: 1e5 });
        await Promise.all([burst(table, null, { kind: "fire" }), floatText(table, null, "−3", { ms: 1e5 })]);
        await spotlight(table, "Again", { ms: 1e5 });
      },
    };
  };`;

for (const [reducedMotion, first] of [
  ["no-preference", ".missile"],
  ["reduce", ".float-text"],
])
  test(`a tap ends a chain of effects, with ${reducedMotion} for motion @server`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.route("**/games/*/effects.js", (route) =>
      route.fulfill({ body: ENDLESS, contentType: "text/javascript" }),
    );
    await page.addInitScript(
      () => (localStorage["cardfray:settings"] = '{"speed":"fast"}'),
    );
    await openTable(page, { game: "card-capture", seats: ["person"], deal: 7 });
    await page.locator("[data-dressed][data-choosing]").waitFor();
    await page.locator("[data-role=hand] .lit").first().click();
    await page.locator(".offers [data-move^=yield]").click();
    await expect(page.locator(first)).toHaveCount(1);
    const moves = await page
      .locator(first)
      .evaluate((shown) =>
        shown
          .getAnimations()
          .some(({ effect }) => effect.getKeyframes()[0].transform),
      );
    expect(moves).toBe(reducedMotion !== "reduce");
    await page.locator(".board").click({ position: { x: 2, y: 2 } });
    await options(page);
    await expect(page.locator(".effect, .spotlight")).toHaveCount(0);
  });

test("health and the prompt wait for the blow @server", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage["cardfray:settings"] = '{"speed":"fast","sound":false}';
    // Nothing that strikes ever arrives, until a tap ends it.
    new MutationObserver(() =>
      document
        .getAnimations()
        .filter(({ effect }) => effect.target.matches("[data-lunging]"))
        .forEach((lunge) => lunge.pause()),
    ).observe(document, { subtree: true, attributeFilter: ["data-lunging"] });
  });
  const dressed = page.waitForResponse("**/superjack/effects.css");
  await takeUp(page, FOURTH_TURN);
  await dressed;
  await page.locator('.offers [data-move^="attack"]').click();
  await page.locator('.offers [data-move="pass"]').click();
  await page.locator("[data-lunging]").waitFor();
  const health = page.locator(".rival .plate-standing b");
  await expect(health).toHaveText("20");
  await expect(page.locator(".prompt")).not.toContainText("takes 1 damage");
  await page.locator(".board").click({ position: { x: 2, y: 2 } });
  await expect(health).toHaveText("19");
  await expect(page.locator("[data-lunging]")).toHaveCount(0);
});

test("art waits for the first move, and the game does not wait for art @server", async ({
  page,
  errors,
}) => {
  const early = [];
  await page.addInitScript(
    () => (localStorage["cardfray:art:type"] = '"another version"'),
  );
  await page.route(/effects|place\.css|woff2/, async (route) => {
    if (!(await page.locator(".table").count()))
      early.push(route.request().url());
    await route.abort();
  });
  const asked = ["effects.js", "woff2"].map((end) =>
    page.waitForRequest(`**/*${end}`),
  );
  await openTable(page, SHORT);
  await Promise.all(asked);
  expect(early).toEqual([]);
  expect(await play(page, "mouse")).toBe(true);
  await expect(page.locator(".failure")).toHaveCount(0);
  excuse(errors, /ERR_FAILED/);
});

test("a page is set in our own type", async ({ page }) => {
  await page.goto("/rules/superjack");
  const loaded = () =>
    page.evaluate(() =>
      [...document.fonts]
        .filter(({ status }) => status === "loaded")
        .map(({ family }) => family)
        .join(),
    );
  await expect.poll(loaded).toMatch(/Alegreya.*Fira Sans Condensed/);
});
