// The list of games, rematch banners and results say what is so.
import { expect, openTable } from "./fixture.js";
import { accept, excuse, host, meet, resign, test } from "./friends.js";
import { play } from "./player.js";

const button = (page, name) => page.getByRole("button", { name });
const results = (page) =>
  page.evaluate(() =>
    JSON.parse(localStorage["cardfray:history"]).map(({ result, assisted }) =>
      assisted ? `${result} with help` : result,
    ),
  );

const expectListed = (page, states) =>
  expect(page.locator("#resume .state")).toHaveText(states);

test("Your games follows a move, the result, a request for a rematch and the rematch @server", async ({
  page,
  friend,
  server,
  errors,
}) => {
  const { table } = await meet(page, friend);
  await friend.goto("/");
  await expectListed(friend, ["Waiting for Ada"]);
  await play(page, "mouse", { steps: 1, prefer: /"(\d+)[CDHS]@/ });
  await expectListed(friend, ["Your move"]);

  await server.stop();
  await expect(friend.getByText("may be out of date")).toBeVisible();
  await expectListed(friend, ["Your move"]);
  await server.start();
  await expect(friend.getByText("may be out of date")).toBeHidden();

  await resign(page);
  await expectListed(friend, ["You won"]);
  await friend.reload();
  await button(friend, "Dismiss this game").tap();
  await expectListed(friend, []);
  expect(await results(friend)).toEqual(["won"]);

  await button(page, "Play again").click();
  await expect(page.locator(".notices")).toContainText("Bo has left, but");
  await expectListed(friend, ["Ada asks for a rematch"]);
  await button(friend, "Decline the rematch").tap();
  await expect(page.getByRole("alert")).toContainText("Bo declined your");

  await button(page, "Result").click();
  await button(page, "Play again").click();
  await button(page, "Withdraw").first().waitFor();
  await page.goto("/");
  await expectListed(friend, ["Ada asks for a rematch"]);
  await friend.locator("#resume a").tap();
  await expect(friend.getByRole("dialog")).toContainText("but has left");
  await friend.getByRole("dialog").getByRole("button", { name: "Agree" }).tap();
  await expectListed(page, ["Waiting for Bo"]);
  await expect(page.locator("#resume a")).not.toHaveAttribute(
    "href",
    `/table/${table}`,
  );
  await expect(friend).not.toHaveURL(new RegExp(table));
  await friend.locator(".table[data-seq]").waitFor();
  excuse(errors, /WebSocket/);
});

test("someone who leaves a game of three is told so, and a bot takes their seat in the rematch @server", async ({
  page,
  friend,
  third,
}) => {
  const { table, path } = await host(page, {
    game: "superjack",
    seats: ["person", "invite", "invite"],
    patience: 2,
  });
  await accept(friend, path);
  await expect(friend.getByText("Waiting for 1 more player")).toBeVisible();
  await accept(third, path, "Cy");
  await resign(third);
  await third.getByText("Resign?").waitFor({ state: "detached" });
  await expect(page.locator(".plate[data-out]")).toHaveCount(1);
  await third.clock.install();
  await third.goto("/");
  await expectListed(third, ["You resigned; the others play on"]);

  await resign(friend);
  await button(page, "Play again").click();
  await expect(page.locator(".notices")).toContainText(
    "Waiting for Bo. Cy has left, so a bot will stand in.",
  );
  await friend.getByRole("dialog").getByRole("button", { name: "Agree" }).tap();
  await expect(page).not.toHaveURL(new RegExp(table));
  await expectListed(third, [
    "A bot is playing your seat",
    "You resigned, and lost",
  ]);
});

test("a finished record opens in the person's seat, and offers the others", async ({
  page,
}) => {
  async function open(...headers) {
    const lines = ["game: twelve-man-combat", "deal: 7", ...headers];
    await page.goto("/");
    await page.locator("input[type=file]").setInputFiles({
      name: "game.fray",
      mimeType: "text/plain",
      buffer: Buffer.from([...lines, "2: resign", ""].join("\n")),
    });
  }
  const title = page.locator(".result h2");
  await open("name-1: Hard bot");
  await expect(title).toHaveText("Hard bot wins");
  await page.evaluate(() => {
    localStorage["cardfray:settings"] = '{"name":"Bo","speed":"off"}';
  });
  await open("name-1: Ada", "name-2: Bo");
  await expect(title).toHaveText("Ada wins");
  await open();
  await expect(title).toHaveText("You win!");
  await page.getByLabel("You played as").selectOption("2");
  await expect(title).toHaveText(/1 wins/);
  await expect(page.locator(".result")).not.toContainText("bot");
  expect(await page.evaluate(() => localStorage["cardfray:history"])).toBe(
    undefined,
  );
});

test("a loss stays in the history after an undo and a win", async ({
  page,
}) => {
  await openTable(page, {
    game: "twelve-man-combat",
    seats: ["person", "easy"],
    deal: 7,
    rules: { men: 1 },
  });
  await resign(page);
  await page.locator("dialog.result").waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Undo").click();
  await page.locator(".table[data-choosing]").waitFor();
  await play(page, "mouse");
  await expect(page.locator(".result h2")).toHaveText("You win!");
  await expect(page.locator(".result")).toContainText("first result: lost");
  expect(await results(page)).toEqual(["lost"]);
});

test("a daily deal that is forgotten and begun again counts as helped", async ({
  page,
}) => {
  await page.goto("/");
  await button(page, /^Daily deal/).click();
  await page.locator(".table[data-choosing]").waitFor();
  await page.goto("/");
  await button(page, "Forget this game").click();
  await expect(page.getByRole("dialog")).toContainText("with help");
  await button(page, "Forget it").click();
  await expect(page.locator("#resume")).toBeHidden();
  await button(page, /^Daily deal/).click();
  await expect(page.locator(".challenge")).toContainText("begun it before");
  await resign(page);
  await page.locator("dialog.result").waitFor();
  expect(await results(page)).toEqual(["lost with help"]);
});

test("a seat that went out has lost, though the others drew @server", async ({
  page,
}) => {
  await page.goto("/");
  const outcomes = await page.evaluate(async () => {
    const { ownResult } = await import("/assets/progress/history.js");
    return [1, 2, 3].map((seat) =>
      ownResult({ places: [1, 3, 1], winner: null, seat }),
    );
  });
  expect(outcomes).toEqual(["drawn", "lost", "drawn"]);
});
