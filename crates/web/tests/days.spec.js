// A move a day. Each test has a host of its own, whose clock it moves, and a stand-in for the push services.
import {
  IS_EDGE,
  expect,
  expectAccessible,
  expectFit,
  withServer,
} from "./fixture.js";
import {
  accept,
  choose,
  excuse,
  host,
  meet,
  resign,
  test as withFriends,
} from "./friends.js";
import { poster } from "./members.js";
import { play, press } from "./player.js";
import { PushService, showAndTap } from "./push-service.js";

const [HOUR, DAY] = [3600, 86_400];
const BY_THE_DAY = { clock: { days: 3 } };

const test = withFriends.extend({
  // eslint-disable-next-line no-empty-pattern
  async service({}, use) {
    const service = await new PushService().start();
    await use(service);
    service.stop();
  },
  own: ({ service }, use) =>
    withServer(["--test-clock", "--push-stand-in", service.origin], use),
  baseURL: ({ own }, use) => use(own.url),
});

const button = (page, name) => page.getByRole("button", { name, exact: true });
const pass = (request, seconds) =>
  poster(request)("/server/clock", { seconds });

/** Makes moves until it is someone else's turn, or the game is over. */
async function takeTurn(page, input, seed) {
  const isDone = page.locator(".by-the-day:visible, dialog.result[open]");
  const ready = page.locator(
    ".table[data-choosing]:not([data-sending]), [data-continue]",
  );
  for (let step = 0; ; step++) {
    await isDone.or(ready).first().waitFor();
    if (await isDone.count()) return;
    await play(page, input, { seed: seed + step, steps: 1 });
  }
}

test("a game is played over a week with both pages closed, woken by notices", async ({
  page,
  friend,
  request,
  service,
  own,
}) => {
  const players = [];
  for (const [first, input, rival] of [
    [page, "mouse", "Bo"],
    [friend, "touch", "Ada"],
  ]) {
    const context = first.context();
    players.push({
      context,
      input,
      rival,
      browser: await service.serve(context),
    });
  }
  const [ada, bo] = players;
  const { table, path } = await host(page, BY_THE_DAY);
  await button(page.getByRole("dialog"), "Notify me").click();
  await expect(button(page.getByRole("dialog"), "Notify me")).toHaveCount(0);
  await page.close();
  await accept(friend, path);
  await button(friend.locator(".by-the-day"), "Notify me").tap();
  await expect(friend.getByText("You will get a notice")).toBeVisible();
  await friend.close();

  /** The next notice that this player's phone shows. */
  async function noticeOf({ context, browser }) {
    await expect.poll(() => browser.inbox.length).toBeGreaterThan(0);
    const notice = await showAndTap(context, browser.inbox.shift());
    expect(notice).toMatchObject({
      title: "Twelve Man Combat",
      opens: `/table/${table}`,
    });
    return notice;
  }
  async function visit(player, { opens }, seed) {
    const opened = await player.context.newPage();
    await opened.goto(opens);
    await takeTurn(opened, player.input, seed);
    await opened.close();
  }
  const summary = async () =>
    (await request.get(`/api/tables/${table}/summary`)).json();

  // The first notice is still to be sent when the host stops.
  await own.stop();
  await own.start();
  // The tests' edge moves the alarms only of the tables that it has heard of.
  if (IS_EDGE) await summary();
  await pass(request, HOUR);
  await expect.poll(() => ada.browser.inbox).toHaveLength(1);

  let days = 0;
  for (let turn = 1; !(await summary()).over; turn++) {
    const player = players[(await summary()).to_move[0] - 1];
    await pass(request, HOUR);
    let notice = await noticeOf(player);
    expect(notice.body).toBe(`It is your move against ${player.rival}.`);
    if (turn === 2) {
      await pass(request, 2 * DAY + 6 * HOUR);
      notice = await noticeOf(player);
      expect(notice.body).toBe(
        `You have 17 hours left to move against ${player.rival}.`,
      );
    } else await pass(request, DAY);
    days += turn === 2 ? 2 : 1;
    await visit(player, notice, turn * 100);
    if (days < 7) continue;
    // Whoever is to move now never comes back.
    await pass(request, 3 * DAY + HOUR);
    await expect.poll(async () => (await summary()).out).toContain("time");
  }
  expect(days).toBeGreaterThanOrEqual(7);
  await pass(request, HOUR);
  const winner = [ada, bo][(await summary()).winner - 1];
  await expect
    .poll(() => winner.browser.inbox.at(-1))
    .toContain(`You have won your game with ${winner.rival}.`);
});

test("someone who is looking gets no notice, and a browser that has gone is forgotten", async ({
  page,
  friend,
  request,
  service,
}) => {
  const browser = await service.serve(friend.context());
  await friend.clock.install();
  await meet(page, friend, { game: "capture-the-commander", ...BY_THE_DAY });
  await button(friend.locator(".by-the-day"), "Notify me").tap();
  await expect(friend.getByText("You will get a notice")).toBeVisible();
  await takeTurn(page, "mouse", 1);
  await expect(friend).toHaveTitle(/Your move/);
  const seen = friend.waitForResponse(/\/seen/);
  await friend.clock.runFor(7000);
  await seen;
  await friend.goto("about:blank");
  await pass(request, HOUR);
  // The reminder is the first that is sent.
  browser.isGone = true;
  await pass(request, 2 * DAY + 6 * HOUR);
  await page.reload();
  await expect(button(page, "Tell Bo")).toBeVisible();
  expect(browser.inbox).toEqual([]);
});

test("coming back: the form, orders, the line to share, unread chat, the turn played out, and the next game", async ({
  page,
  friend,
  third,
  request,
  errors,
}) => {
  await friend.setViewportSize({ width: 360, height: 560 });
  await page.addInitScript(() => delete window.PushManager);
  await friend.addInitScript(() => {
    delete window.PushManager;
    navigator.share = async ({ text }) => void (window.shared = text);
  });
  await page.goto("/");
  await button(page, "Invite a friend to Superjack").click();
  await page.getByLabel("Clock").selectOption({ label: "3 days a move" });
  await button(page, "Create invitation").click();
  await page.waitForURL(/\/table\//);
  await expect(page.getByRole("dialog")).toContainText("3 days a move");
  const other = await meet(page, friend, {
    seats: ["invite", "person"],
    names: ["", "Ada"],
    ...BY_THE_DAY,
  });
  const { table } = await meet(page, friend, {
    game: "superjack",
    rules: { first: "seat-1" },
    ...BY_THE_DAY,
  });
  await page.goto("/");
  await button(friend, "Tell Ada").tap();
  expect(await friend.evaluate(() => window.shared)).toMatch(
    new RegExp(`^It is your move at Superjack: http.*/table/${table}$`),
  );
  await expectFit(friend);
  await expectAccessible(friend);
  await button(friend, "Orders").tap();
  const saved = friend.waitForResponse(
    (response) =>
      response.request().method() === "POST" && /orders/.test(response.url()),
  );
  await friend.getByLabel("Counter any Ace").check();
  await saved;
  await expectAccessible(friend);
  await friend.reload();
  await button(friend, "Orders").waitFor();
  await choose(friend, "Standing orders");
  await expect(friend.getByLabel("Counter any Ace")).toBeChecked();
  await friend.reload();
  await friend.getByRole("link", { name: "Next game" }).tap();
  await expect(friend).toHaveURL(new RegExp(other.table));
  await friend.goto("/");
  await expect(friend.locator(`[data-table="${table}"]`)).toContainText(
    "Waiting for Ada",
  );
  await friend.goto("/stats");

  await pass(request, DAY);
  await page.goto(`/table/${table}`);
  await expect(page.getByText("You can claim the game")).toHaveCount(0);
  await page.getByLabel("Message").fill("Good morning");
  await page.keyboard.press("Enter");
  await expect(page.locator(".chat-lines")).toContainText("Good morning");
  await press(page, "mouse", '[data-move="end"]');
  const sure = page.locator("dialog[open] .danger");
  await sure.or(page.locator(".by-the-day:visible")).waitFor();
  if (await sure.count()) await sure.click();
  await expect(button(page, "Tell Bo")).toBeVisible();

  await friend.goto("/");
  const entry = friend.locator(`[data-table="${table}"]`);
  await expect(entry).toContainText(/Your move, \d days left/);
  await expect(entry).toContainText("New message");
  await friend.evaluate(
    () =>
      (localStorage["cardfray:settings"] = '{"speed":"slow","sound":false}'),
  );
  await entry.getByRole("link").tap();
  await expect(friend.locator(".table[data-playing]")).toBeVisible();
  await friend.locator(".table[data-choosing]").waitFor();
  await friend.locator("[data-unread]").tap();
  await expect(friend.locator("[data-unread]")).toHaveCount(0);
  await friend.goto("/");
  await expect(entry).toContainText("Your move");
  await expect(entry).not.toContainText("New message");

  await third.goto(`/table/${table}`);
  await expect(third.getByText("If this is your game")).toBeVisible();
  // What has been read stays read at the rematch.
  await friend.goto(`/table/${table}`);
  await friend.locator(".table[data-choosing]").waitFor();
  await resign(friend);
  await button(friend.getByRole("dialog"), "Play again").tap();
  await button(page.getByRole("dialog"), "Agree").click();
  await expect(friend).not.toHaveURL(new RegExp(table));
  await expect(friend.locator(".chat-lines li")).toHaveCount(1);
  await expect(friend.locator("[data-unread]")).toHaveCount(0);
  excuse(errors, /WebSocket connection/);
});

test("an iPhone is led to install first, and its app takes the seat from a pasted link", async ({
  page,
  friend,
  third,
}) => {
  await friend.addInitScript(() => {
    delete window.PushManager;
    navigator.standalone = false;
  });
  await third.addInitScript(() => {
    const real = matchMedia;
    window.matchMedia = (query) =>
      real(query.includes("standalone") ? "all" : query);
  });
  await meet(page, friend, BY_THE_DAY);
  await button(friend.locator(".by-the-day"), "Notify me").tap();
  await expect(friend.getByRole("dialog")).toContainText("Add to Home Screen");
  await expectAccessible(friend);
  const link = await friend
    .getByRole("textbox", { name: "The link" })
    .inputValue();

  await third.goto("/");
  await button(third, "Paste a link").tap();
  await third
    .getByLabel("The link")
    .fill("https://cards.example/table/0123456789ab");
  await button(third, "Open").tap();
  await expect(third.getByRole("alert")).toContainText(
    "not a link to a table of this site",
  );
  await third.getByLabel("The link").fill(`My seat: ${link}.`);
  await button(third, "Open").tap();
  await button(third, "Play on this device").tap();
  await expect(third.locator(".by-the-day")).toBeVisible();
});
