// The ladder: the first page's suggestion, a win, the next opponent and the rating.
import { standingIn } from "../assets/ladder/rating.js";
import { expect, expectAccessible, openTable, test } from "./fixture.js";
import { resign } from "./friends.js";

const GAME = "capture-the-commander";

test("the rating and the suggestion agree with figures worked by hand", () => {
  const game = {
    id: GAME,
    levels: [1000, 1200, 1400, 1600].map((rating) => ({ rating })),
    bot_ratings: [700, 1300, 1500, 2300],
  };
  const against = (level, result) => ({
    game: GAME,
    against: "level",
    level,
    rival: 800 + 200 * level,
    result,
  });
  const after = (...entries) => {
    const { rating, next } = standingIn(game, entries);
    return [rating, next + 1];
  };
  const [win, loss] = [against(1, "won"), against(2, "lost")];
  expect(after()).toEqual([1000, 1]);
  // Half of the stake of 200.
  expect(after(win)).toEqual([1100, 2]);
  // 100 points behind, 0.360 is expected; 172 behind, 0.271; 226 behind, 0.214.
  expect(after(win, loss)).toEqual([1028, 2]);
  expect(after(win, loss, loss)).toEqual([974, 2]);
  expect(after(win, loss, loss, loss)).toEqual([931, 1]);
  // The sixth game's stake is 100.
  const draws = Array(5).fill(against(1, "drawn"));
  expect(after(...draws, win)).toEqual([1050, 2]);
  // From before the ladder. 500 behind, 0.053 is expected, and level 4 is the first above `medium`.
  const old = { game: GAME, against: "medium", result: "won" };
  expect(after(old)).toEqual([1189, 4]);
  for (const other of [{ assisted: true }, { rival: 0 }, { game: "superjack" }])
    expect(after({ ...old, ...other })).toEqual([1000, 1]);
});

/** Always takes the first choice, and says whether that won. @param {string} origin */
async function playOut({ request }, origin, { table, tokens }) {
  const headers = { authorization: `Bearer ${tokens[0]}` };
  const path = `${origin}/api/tables/${table}`;
  for (;;) {
    const view = await (await request.get(path, { headers })).json();
    if (view.over) return view.winner === 1;
    let [move] = view.choices;
    while (move) {
      const data = { seq: view.seq, move };
      const answer = await request.post(`${path}/moves`, { headers, data });
      [move] = move.endsWith("...") ? (await answer.json()).choices : [];
    }
  }
}

/** A bot meets the same moves in the same way, so a deal is first tried where the page does not see it. */
async function beatLevelOne(page, server) {
  const data = { game: GAME, seats: ["person", "level:1"], deal: 1 };
  for (; ; data.deal++) {
    const trial = await page.request.post(`${server}/api/tables`, { data });
    if (await playOut(page, server, await trial.json())) break;
  }
  expect(await playOut(page, "", await openTable(page, data))).toBe(true);
  // The battles need not be watched.
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => /:table:/.test(each));
    const table = { ...JSON.parse(localStorage[key]), shown: { 1: 1e6 } };
    localStorage[key] = JSON.stringify(table);
  });
  await page.reload();
}

test("a win leads to the next opponent, and moves the rating", async ({
  page,
  server,
}) => {
  const games = await page.request.get(`${server.url}/api/games`);
  const { levels } = (await games.json()).find(({ id }) => id === GAME);
  const [first, second] = levels;
  const tile = page.locator(`.game[data-game=${GAME}] .standing`);
  const result = page.locator("dialog.result");
  // The first seat.
  await page.addInitScript(() => (Math.random = () => 0));
  await page.setViewportSize({ width: 667, height: 331 });
  await page.goto("/");
  await expect(tile).toContainText(first.name);

  await beatLevelOne(page, server.url);
  const face = result.locator(".crest .portrait");
  await expect(face).toHaveAttribute("data-mood", "lost");
  await expect(result.locator(".climb")).toContainText(
    `${first.rating + 100} +100`,
  );
  await expect(result.locator(".primary")).toContainText(second.name);
  for (const part of ["h2", ".primary", ".turn"])
    await expect(result.locator(part)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await page.setViewportSize({ width: 1280, height: 720 });
  await result.locator(".primary").click();
  await expect(page.locator(".plate:has(.portrait)")).toContainText(
    second.name,
  );
  await resign(page);
  await expect(result.locator("h2")).toHaveText("You lose");
  await expect(result.locator(".climb-change")).toContainText("−");
  await expect(result.locator(".primary")).toHaveText("Play again");
  const rating = await result.locator(".climb-rating b").innerText();

  await page.goto("/");
  await expect(tile).toContainText(second.name);
  await expect(tile.locator(".own-rating")).toContainText(rating);
  await tile.click();
  await expect(page.locator(".rung")).toHaveCount(levels.length);
  await expectAccessible(page);
  await page.locator(".rung", { hasText: "Won 1 · lost 0" }).click();
  await expect(page.locator(".plate:has(.portrait)")).toContainText(first.name);
});

test("the result says why a game does not count, and is plain if its code cannot be had @server", async ({
  page,
  errors,
}) => {
  const seats = ["person", "level:1"];
  await openTable(page, {
    game: "twelve-man-combat",
    seats,
    rules: { men: 3 },
  });
  await resign(page);
  await expect(page.locator(".result")).toContainText("not the standard ones");
  await page.route("**/result/dialog.js", (route) => route.abort());
  await page.reload();
  await expect(page.locator(".result .primary")).toHaveText("Play again");
  expect(errors.splice(0)).toEqual([expect.stringContaining("ERR_FAILED")]);
});
