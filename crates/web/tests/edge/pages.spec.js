// What only the edge's pages do: keep solo play and reviews in the browser, and say when the allowance is spent.
import { expect } from "../fixture.js";
import { excuse, meet, resign, test } from "../friends.js";
import { play } from "../player.js";

/** The API's addresses that a page has asked the network for. */
function asked(page) {
  const paths = [];
  page
    .context()
    .on(
      "request",
      (request) => request.url().includes("/api/") && paths.push(request.url()),
    );
  page.on("websocket", (socket) => paths.push(socket.url()));
  return paths;
}

test("a game against a bot asks nothing of the network", async ({ page }) => {
  const paths = asked(page);
  await page.goto("/");
  await expect(page.getByText("needs a Cardfray server")).toHaveCount(0);
  await page.getByRole("button", { name: "Play Twelve Man Combat" }).click();
  await play(page, "mouse", { steps: 3 });
  await expect(
    page.getByRole("button", { name: "Move to another device" }),
  ).toHaveCount(0);
  expect(paths).toEqual([]);
});

test("a friend is invited from the first page, and the game is reviewed and played on from in the browser", async ({
  page,
  friend,
}) => {
  await page.goto("/");
  await page
    .getByRole("button", { name: "Invite a friend to Twelve Man Combat" })
    .click();
  await page.getByRole("button", { name: "Create invitation" }).click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await friend.goto(
    await page.getByRole("textbox", { name: "The link" }).inputValue(),
  );
  await expect(friend.getByLabel("Your name")).toBeVisible();

  const { table } = await meet(page, friend);
  await play(page, "mouse", { steps: 1, prefer: /"(\d+)[CDHS]@/ });
  await resign(friend);
  await expect(page.getByRole("dialog")).toContainText("You win");
  const paths = asked(page);
  await page.goto(`/replay/${table}?review&at=0`);
  await expect(page.getByText(/accuracy/i).first()).toBeVisible();
  await page.getByRole("button", { name: /^Play (on|from)/ }).click();
  await page.getByRole("dialog").locator(".primary").click();
  await expect(page).not.toHaveURL(new RegExp(table));
  await page.locator(".table[data-choosing]").waitFor();
  expect(paths.filter((path) => /review|forks|analysis/.test(path))).toEqual(
    [],
  );
});

test("Cloudflare's own refusal is put into words", async ({
  page,
  friend,
  errors,
}) => {
  await meet(page, friend);
  const spent = { status: 429, contentType: "text/html", body: "Error 1027" };
  await page.context().route("**/moves*", (route) => route.fulfill(spent));
  await page.locator(".lit").first().click();
  await expect(page.locator(".spent")).toContainText(
    "used up today's free allowance",
  );

  await page.context().route("**/api/**", (route) => route.fulfill(spent));
  await page.goto("/");
  await expect(page.locator("#resume")).toContainText("free allowance");
  await page.getByRole("button", { name: "Play Twelve Man Combat" }).click();
  await play(page, "mouse", { steps: 1 });
  await expect(page.getByText("free allowance")).toHaveCount(0);
  excuse(errors, /status of 429/);
});

test("offline, a friend's game says why it is shut, and holds up no other", async ({
  page,
  friend,
  errors,
}) => {
  const { table } = await meet(page, friend);
  await page.goto("/");
  await page.getByRole("button", { name: "Play Card Capture" }).click();
  await page.locator(".table[data-choosing]").waitFor();
  await page.goto("/");
  await expect(page.locator("#resume li")).toHaveCount(2);
  await page.context().route("**/{api/**,healthz}", (route) => route.abort());
  await page.reload();
  await expect(page.locator("#resume li")).toHaveText([/Card Capture/]);

  await page.addInitScript(() =>
    Object.defineProperty(navigator, "onLine", { value: false }),
  );
  await page.goto(`/table/${table}`);
  await expect(page.getByText("friends need a network")).toBeVisible();
  excuse(errors, /ERR_FAILED/);
});
