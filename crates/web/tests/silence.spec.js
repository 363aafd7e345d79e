// Playing over a connection that goes silent.
import { expect, longIf, openTable } from "./fixture.js";
import { excuse, meet, test as base } from "./friends.js";
import { options, play } from "./player.js";
import { throughRelay } from "./relay.js";

const test = base.extend(throughRelay);
const SOLITAIRE = { game: "card-capture", seats: ["person"], deal: 7 };
const notice = (page) => page.getByText("Reconnecting…");
const ready = (seq) =>
  `.table[data-seq="${seq}"][data-choosing]:not([data-sending]), [data-continue]`;

/** Asks the server itself, past the relay. */
async function direct(server, path, token) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  return (await fetch(`${server.url}/api${path}`, { headers })).json();
}

for (const seed of [1, 2, 3, 4])
  test(
    `two friends finish a game and chat while bytes are dropped, seed ${seed}`,
    longIf(seed > 1),
    async ({ page, friend, relay, server, errors }) => {
      const { table, tokens } = await meet(page, friend, { rules: { men: 2 } });
      let state = seed * 7919;
      const below = (count) => (state = (state * 48271) % 2147483647) % count;
      const said = [];
      for (;;) {
        const view = await direct(server, `/tables/${table}`);
        if (view.over) break;
        const { seq } = view;
        // Each drop costs seconds, so the rest of a long game is left in peace.
        const isRough = seq < 6 * seed;
        relay.loses = () => isRough && ["request", "answer"][below(7)];
        if (isRough && below(4) === 0)
          relay.silence({ socketsOnly: below(2) === 0 });
        if (said.length < 4) {
          said.push(`line ${said.length % 2}`);
          await page.getByLabel("Message").fill(said.at(-1));
          await page.keyboard.press("Enter");
        }
        const mover = [page, friend][view.to_move[0] - 1];
        await expect(async () => {
          if ((await direct(server, `/tables/${table}`)).seq > seq) return;
          if (await mover.locator(ready(seq)).count())
            await play(mover, "mouse", { steps: 1, seed: below(99) + 1 });
          throw new Error("the move has not been made yet");
        }).toPass({ intervals: [100], timeout: 60_000 });
      }
      relay.loses = () => undefined;
      for (const each of [page, friend]) {
        expect(await play(each, "mouse")).toBe(true);
        await expect(notice(each)).toBeHidden();
        await expect(each.locator(".chat-lines li")).toHaveCount(said.length);
      }
      const { room } = await direct(server, `/tables/${table}`, tokens[0]);
      expect(room.chat.map(({ text }) => text)).toEqual(said);
      expect(relay.drops).toBeGreaterThan(0);
      excuse(errors, /WebSocket/);
    },
  );

test("by the page's own clock, three seconds of silence are said, whether it waits or moves", async ({
  page,
  relay,
  errors,
}) => {
  await page.clock.install();
  const silently = async (act) => {
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 100));
    relay.isDown = true;
    relay.silence();
    await act();
    await page.clock.runFor(3000);
    await expect(notice(page)).toBeVisible();
    relay.isDown = false;
    await page.clock.resume();
  };
  await page.goto("/");
  await page.getByRole("button", { name: "Options: Card Capture" }).click();
  const deal = page.getByRole("button", { name: "Deal", exact: true });
  await deal.waitFor();
  await silently(() => deal.dispatchEvent("click"));
  await options(page);
  await silently(async () => {});
  await expect(notice(page)).toBeHidden();
  excuse(errors, /WebSocket/);
});

test("a move made into silence is played once the network is back, and a take-back only once", async ({
  page,
  relay,
  server,
  errors,
}) => {
  const { table } = await openTable(page, SOLITAIRE);
  const view = () => direct(server, `/tables/${table}`);
  while ((await view()).decisions < 3) await play(page, "mouse", { steps: 1 });
  await options(page);
  const { decisions } = await view();
  relay.loseAnswerTo(/actions/);
  const answered = page.waitForResponse(/actions/);
  await page.getByRole("button", { name: "Undo" }).click();
  await answered;
  expect(await view()).toMatchObject({ undos: 1, decisions: decisions - 1 });

  await options(page);
  relay.isDown = true;
  relay.silence();
  await page.getByRole("button", { name: "Resign" }).click();
  await page.locator("dialog .danger").click();
  await expect(notice(page)).toBeVisible();
  relay.isDown = false;
  await expect(page.locator(".result")).toContainText("You resign.");
  await expect(notice(page)).toBeHidden();
  excuse(errors, /WebSocket/);
});

test("a lost answer makes no second table, tournament or bot", async ({
  page,
  relay,
  server,
}) => {
  await page.goto("/stats");
  const ask = (path, body, token) =>
    page.evaluate(
      async ([path, call]) =>
        (await import("/assets/lib/api.js")).api(path, call),
      [path, { body, token }],
    );
  const { key: token } = await ask("/players", { name: "Patience" });
  const askTwice = (path, body) => {
    relay.loseAnswerTo(/^POST/);
    return ask(path, body, token);
  };
  const game = "twelve-man-combat";
  const { table } = await askTwice("/tables", {
    game,
    seats: ["person", "easy"],
  });
  const { tournament } = await askTwice("/tournaments", {
    game,
    format: "swiss",
  });
  await askTwice(`/tournaments/${tournament}/entries`, { bot: "easy" });
  expect(relay.drops).toBe(3);
  const { tables, tournaments } = await direct(server, "/me", token);
  expect([tables, tournaments.length]).toEqual([[table], 1]);
  const { standings } = await direct(server, `/tournaments/${tournament}`);
  expect(standings).toHaveLength(1);
});

test("a long job is waited for, and is not taken for silence", async ({
  page,
}) => {
  await page.clock.install();
  await openTable(page, SOLITAIRE);
  await options(page);
  const keys = [];
  await page.route("**/hint", async (route) => {
    keys.push(route.request().headers()["idempotency-key"]);
    if (keys.length > 40) return route.continue();
    await page.clock.fastForward(1000);
    return route.fulfill({ status: 202 });
  });
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator(".note")).toHaveAttribute("data-kind", "hint");
  expect(new Set(keys).size).toBe(1);
});
