// Friends in separate browser contexts, who share nothing but a link.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Server, expect, expectAccessible, longIf } from "./fixture.js";
import { excuse, meet, test } from "./friends.js";
import { play, press } from "./player.js";

const PUBLIC_URL = "https://cards.example";
const CUT_OFF =
  /ERR_CONNECTION|ERR_FAILED|ERR_INTERNET_DISCONNECTED|ERR_EMPTY_RESPONSE|WebSocket connection|status of 409/;

const canAct = (page) =>
  page
    .locator(
      ".table[data-choosing]:not([data-sending]), .table [data-continue], dialog[open] .danger, .choices:not([hidden])",
    )
    .count();
const hasEnded = (page) => page.locator("dialog.result[open]").count();

/** Whoever can act does, until both see the result or `steps` have been taken. */
async function playTogether(players, steps, act) {
  for (let step = 0; step < steps;) {
    if (
      (await Promise.all(players.map(([page]) => hasEnded(page)))).every(
        Boolean,
      )
    )
      return true;
    for (const [page, input] of players)
      if (await canAct(page)) await act(page, input, ++step);
  }
  return false;
}

const anyChoice = (prefer) => (page, input, step) =>
  play(page, input, { seed: step * 7919, steps: 1, prefer });
async function throwAsSuggested(page, input) {
  for (const button of [".offers :nth-child(2)", ".offers .primary"])
    await press(page, input, button);
  await page.locator(".table:not([data-sending])").waitFor();
}

const GAMES = {
  "capture-the-commander": { rules: {}, act: anyChoice(/\.(5|6|8|9|11|13)"/) },
  superjack: { rules: { health: 1 }, act: anyChoice(/lit|attack/) },
  "target-practice": {
    rules: { distance: 1, "targets-1": 6, "targets-2": 6 },
    act: throwAsSuggested,
  },
  "twelve-man-combat": { rules: { men: 2 }, act: anyChoice() },
};

for (const [game, { rules, act }] of Object.entries(GAMES)) {
  test(
    `two friends finish ${game} across a dropped connection and a restart`,
    longIf(game !== "superjack"),
    async ({ page, friend, server, errors }) => {
      await meet(page, friend, { game, rules });
      const players = [
        [page, "mouse"],
        [friend, "touch"],
      ];
      await playTogether(players, 2, act);

      await friend.context().setOffline(true);
      await server.stop();
      await expect(page.getByText("Reconnecting")).toBeVisible();
      await server.start();
      await expect(page.getByText("Reconnecting")).toBeHidden();
      await expect(page.locator(".presence [data-state=away]")).toHaveText(
        /Bo/,
      );
      await friend.context().setOffline(false);
      await expect(page.locator(".presence [data-state=here]")).toHaveCount(2);

      expect(await playTogether(players, 3000, act)).toBe(true);
      excuse(errors, CUT_OFF);
    },
  );
}

test("a private server offers to share instead of showing a loopback link @no-edge", async ({
  page,
}) => {
  await page.goto("/");
  await page
    .getByRole("button", { name: "Invite a friend to Superjack" })
    .click();
  await expect(page.getByLabel("Deal number")).toBeHidden();
  await page.getByRole("button", { name: "Create invitation" }).click();
  await expect(
    page.getByRole("button", { name: "Share on this network" }),
  ).toBeVisible();
  await expect(page.getByLabel("The link")).toHaveCount(0);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.getByText("Waiting for 1 more player")).toBeVisible();
  await expect(page.locator(".piece")).toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Seat a bot" }).click();
  await expect(page.getByRole("button", { name: "Rock" })).toBeVisible();
});

test("an invitation says its house rules in words, and says at once if it has been cut short", async ({
  page,
}) => {
  const data = {
    game: "superjack",
    seats: ["person", "invite"],
    rules: { first: "seat-1" },
  };
  const { table, invitation } = await (
    await page.request.post("/api/tables", { data })
  ).json();
  await page.goto(`/join/${table}#invitation=${invitation.slice(0, -3)}`);
  await expect(page.getByText("Who starts: Seat 1")).toBeVisible();
  await expect(page.getByText("This link has been cut short")).toBeVisible();
  await expect(page.getByLabel("Your name")).toHaveCount(0);
});

test("a link is copied without the clipboard API, brings in a friend, and carries a seat", async ({
  page,
  friend,
  context,
}) => {
  const folder = await mkdtemp(join(tmpdir(), "cardfray-public-"));
  const hosted = new Server(folder);
  process.env.CARDFRAY_PUBLIC_URL = PUBLIC_URL;
  await hosted.start().finally(() => delete process.env.CARDFRAY_PUBLIC_URL);
  const linkOn = async (sender) =>
    (
      await sender.getByRole("textbox", { name: "The link" }).inputValue()
    ).replace(PUBLIC_URL, hosted.url);
  try {
    await friend.goto(hosted.url);
    await friend
      .getByRole("button", { name: "Invite a friend to Twelve Man Combat" })
      .tap();
    await friend.getByRole("button", { name: "Create invitation" }).tap();
    await friend.getByRole("button", { name: "Copy" }).tap();
    await expect(friend.getByRole("button", { name: "Copied" })).toBeVisible();
    await expect(friend.getByRole("img", { name: "QR code" })).toBeVisible();
    await expectAccessible(friend);

    await page.goto(await linkOn(friend));
    await page.getByLabel("Your name").fill("Bo");
    await expectAccessible(page);
    await expect(friend.getByRole("dialog").getByText(/is open/)).toBeVisible();
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Move to another device" }).click();
    const carried = await linkOn(page);
    await page.evaluate(() => localStorage.clear());
    const otherDevice = await context.newPage();
    await otherDevice.goto(carried);
    await otherDevice
      .getByRole("button", { name: "Play on this device" })
      .click();
    await expect(page.getByText("The link has been used.")).toBeVisible();
    await expect(
      otherDevice.getByRole("button", { name: "Resign" }),
    ).toBeVisible();
    expect(otherDevice.url()).not.toContain("#");
    await Promise.all(
      [page, friend, otherDevice].map((each) => each.goto("about:blank")),
    );
  } finally {
    await hosted.stop();
    await rm(folder, { recursive: true });
  }
});

test("chat, the title, a take-back, clocks and a rematch", async ({
  page,
  friend,
}) => {
  const { table } = await meet(page, friend, {
    game: "twelve-man-combat",
    clock: { seconds: 600, increment: 5 },
  });
  await expect(page).toHaveTitle(/Your move/);
  await expect(page.locator(".presence [data-running]")).toHaveCount(1);
  await expect(page.getByRole("button", { name: "Hint" })).toBeHidden();

  await page.getByLabel("Message").fill("<img src=x> good luck");
  await page.keyboard.press("Enter");
  await expect(friend.locator(".chat-bubble")).toHaveText(
    "Ada: <img src=x> good luck",
  );
  await friend.getByRole("button", { name: "Chat", exact: true }).tap();
  await expect(friend.getByLabel("Message")).toBeFocused();
  await friend.keyboard.press("Escape");

  await play(page, "mouse", { steps: 1, prefer: /"(\d+)[CDHS]@/ });
  await expect(page.getByRole("button", { name: "Undo" })).toBeEnabled();
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(friend.getByText("Ada asks to take back a move.")).toBeVisible();
  await Promise.all([page, friend].map(expectAccessible));
  await friend.getByRole("button", { name: "Agree" }).tap();
  await expect(
    page.locator(".table[data-seq='2'][data-choosing]"),
  ).toBeVisible();

  await page.getByRole("button", { name: "Resign" }).click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: "Resign" })
    .click();
  await page.getByRole("button", { name: "Play again" }).click();
  await friend.getByRole("dialog").getByRole("button", { name: "Agree" }).tap();
  await expect(page).not.toHaveURL(new RegExp(table));
  await expect(friend).toHaveTitle(/Your move/);
  await expect(page.locator(".presence li").first()).toHaveText(/Bo.*1 won/);
});
