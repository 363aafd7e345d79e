// One part's failure neither stops the game nor passes in silence.
import { expect, openTable, test } from "./fixture.js";
import { play } from "./player.js";

const SHORT = {
  game: "twelve-man-combat",
  seats: ["person", "easy"],
  deal: 7,
  rules: { men: 1 },
};
const THROWS = "{ throw new Error('planted'); }";

const FAULTS = {
  "a feature as it starts": [
    "**/live/log.js",
    `export function log() ${THROWS}`,
  ],
  "a feature at every view": [
    "**/live/log.js",
    `export const log = ({ store }) => store.on("view", () => ${THROWS});`,
  ],
  "the sound of an event": [
    "**/sound.js",
    `export function setMuted() {}
     export function addSounds() {}
     export function play(name) { if (name === "deal") ${THROWS} }`,
  ],
  "a skin as it loads": ["**/games/*/table.js", THROWS],
  "a game's effects": [
    "**/games/*/effects.js",
    `export default () => ${THROWS};`,
  ],
  "a skin in play": [
    "**/games/*/table.js",
    `export default () => ({ pause() ${THROWS} });`,
  ],
};

for (const [name, [path, body]] of Object.entries(FAULTS)) {
  test(`${name} fails, and the game is finished`, async ({ page, errors }) => {
    await page.route(path, (route) =>
      route.fulfill({ body, contentType: "text/javascript" }),
    );
    await openTable(page, SHORT);
    expect(await play(page, "mouse")).toBe(true);
    await expect(page.locator(".failure")).toContainText("you can play on");
    expect(errors.length).toBeGreaterThan(0);
    expect(
      errors.splice(0).filter((error) => !error.includes("planted")),
    ).toEqual([]);
  });
}

test("a page whose script does not arrive says so", async ({
  page,
  errors,
}) => {
  await openTable(page, SHORT);
  await page.route("**/live/log.js", (route) => route.abort());
  await page.reload();
  await expect(page.locator(".notice")).toContainText("did not load");
  errors.splice(0);
});

test("in forced colours, playable cards and the main button stand out", async ({
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  await openTable(page, { game: "card-capture", seats: ["person"], deal: 7 });
  await page.locator(".lit[data-id='8H']").click();
  const style = (selector, property) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, name) => getComputedStyle(element)[name], property);
  expect(await style(".offers .primary", "backgroundColor")).not.toBe(
    await style("[data-cancel]", "backgroundColor"),
  );
  expect(await style(".lit .piece-body", "outlineStyle")).toBe("solid");
  expect(await style(".picked .piece-body", "outlineStyle")).toBe("double");
  expect(await style(".refused .piece-body", "outlineStyle")).toBe("none");
});
