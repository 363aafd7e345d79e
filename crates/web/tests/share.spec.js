// Links that hold a record, each opened in a browser that has nothing else.
import { deflateSync } from "node:zlib";
import { expect, expectAccessible, openTable } from "./fixture.js";
import { excuse, resign, test, unfoldResult } from "./friends.js";
import { options, play } from "./player.js";

const DUEL = {
  game: "twelve-man-combat",
  seats: ["easy", "person"],
  deal: 7,
  rules: { men: 5 },
};

const packed = (record) => deflateSync(record).toString("base64url");
const button = (page, name) => page.getByRole("button", { name });

async function hand(page) {
  await options(page);
  return page
    .locator("[data-role=hand] .piece[data-face]")
    .evaluateAll((cards) => cards.map(({ dataset }) => dataset.face));
}

test("a game, a position and a challenge are shared as links", async ({
  page,
  friend,
}) => {
  await openTable(page, DUEL);
  const dealt = await hand(page);
  await play(page, "mouse", { steps: 2 });
  const [held, at] = [
    await hand(page),
    await page.locator(".table").getAttribute("data-seq"),
  ];
  await resign(page);
  const link = (kind) => page.locator(`[data-kind=${kind}] input`).inputValue();
  await unfoldResult(page);
  await page.getByRole("button", { name: "Share a link" }).click();
  const [game, challenge] = [await link("game"), await link("challenge")];
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Watch replay" }).click();
  await page.getByRole("slider").fill(at);
  await page.getByRole("button", { name: "Share a link" }).click();

  await friend.goto(await link("position"));
  expect(await hand(friend)).toEqual(held);
  await friend.goto(game);
  await expect(friend.locator(".place")).toHaveText(`0 / ${Number(at) + 1}`);
  await friend.goto(challenge);
  await expect(friend.getByText("Your friend lost this deal")).toBeVisible();
  await friend.getByRole("button", { name: "Take the challenge" }).tap();
  expect(await hand(friend)).toEqual(dealt);
  await expect(friend.locator(".plate").first()).toContainText(
    /Easy bot [45] men/,
  );
});

test("a challenge tells its terms and its sender's help, and compares the results", async ({
  page,
  friend,
}) => {
  await openTable(page, { ...DUEL, seats: ["hard:20", "person"] });
  await options(page);
  await button(page, "Hint").click();
  await page.locator(".note[data-kind=hint]").waitFor();
  await resign(page);
  await unfoldResult(page);
  await button(page, "Share a link").click();
  await friend.goto(
    await page.locator("[data-kind=challenge] input").inputValue(),
  );
  await expect(friend.locator("main")).toContainText(
    "Your friend lost this deal in 2 moves, with help.",
  );
  await expect(friend.locator(".terms li")).toHaveText([
    "Against: Hard bot (20 iterations)",
    /^Men.*: 5$/,
  ]);
  await expectAccessible(friend);
  await button(friend, "Take the challenge").tap();
  await options(friend);
  await resign(friend);
  await expect(friend.locator(".comparison > *")).toHaveText([
    "The challenge is a tie.",
    "You lost in 2 moves, unaided.",
    "Your friend lost in 2 moves, with help.",
  ]);
});

test("a challenge of the first release opens, and a deal that was watched first counts as help", async ({
  page,
}) => {
  const won = "game: twelve-man-combat\ndeal: 7\n1: resign\n";
  await page.goto(`/open#seats=easy-person&challenge=${packed(won)}`);
  await expect(page.locator("main")).toContainText(
    "Your friend won this deal in 1 move. The link does not say if they had help.",
  );
  await page.getByRole("link", { name: "Watch their game" }).click();
  await page.locator(".place").waitFor();
  await page.goBack();
  await expect(page.getByText("You have seen this deal")).toBeVisible();
  await button(page, "Take the challenge").click();
  await options(page);
  await resign(page);
  await expect(page.locator(".comparison > *")).toHaveText([
    "Your friend did better.",
    "You lost in 2 moves, with help.",
    "Your friend won in 1 move.",
  ]);
});

test("a bad link is refused in words", async ({ page, errors }) => {
  const begun = packed("game: card-capture\ndeal: 1\n");
  const over = packed("game: card-capture\ndeal: 1\n1: resign\n");
  for (const [fragment, why] of [
    ["", "cut short"],
    [`game=${"A".repeat(100_001)}`, "too long"],
    [`game=${over.slice(0, -3)}`, "cut short"],
    [`game=${packed(" ".repeat(5e6))}`, "too long"],
    ["position=%3Cb%3E", "cut short"],
    [`position=${packed("game: snap")}`, "Line 1"],
    [`seat=9&position=${begun}`, "has no seat 9"],
    [`game=${begun}`, "not finished"],
    [`seats=invite&challenge=${over}`, "which deal and seat"],
  ]) {
    await page.goto("about:blank");
    await page.goto(`/open#${fragment}`);
    await expect(page.locator(".notice")).toContainText(why);
  }
  excuse(errors, /status of 422/);
});
