// Players, the lobby and tournaments, each person in a browser context of their own.
import { readFile } from "node:fs/promises";
import {
  PHONE,
  withServer,
  expect,
  expectAccessible,
  openTable,
  prepare,
} from "./fixture.js";
import { excuse, resign, test, unfoldResult } from "./friends.js";
import { joinAs, keyOf, press, seated } from "./members.js";

const GAME = "twelve-man-combat";
const OUTAGE = /ERR_CONNECTION|ERR_EMPTY_RESPONSE|WebSocket/;

const tableOf = (page) => new URL(page.url()).pathname.split("/")[2];

test("eight phones play a Swiss, with a latecomer, a leaver and a restart", async ({
  browser,
  server,
  errors,
}) => {
  test.slow();
  const names = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "<b>Hal</b>"];
  const phones = new Map();
  for (const name of names) {
    const context = await browser.newContext({
      ...PHONE,
      viewport: { width: 390, height: 664 },
      baseURL: server.url,
    });
    await prepare(context, errors);
    phones.set(name, await context.newPage());
  }
  const ada = phones.get("Ada");
  await joinAs(ada, "/club", "Ada");
  await press(ada, "New tournament");
  await ada.getByLabel(/^Game/).selectOption(GAME);
  await ada.getByLabel("Same deal at every table").check();
  await ada.getByLabel(/^Rounds/).selectOption("2");
  await press(ada, "Create it");
  await press(ada, "Play in it too");
  const link = new URL(ada.url()).pathname;
  const view = async () =>
    (
      await ada.request.get(link.replace("/tournament", "/api/tournaments"))
    ).json();
  await Promise.all(
    names.slice(1, 7).map((name) => joinAs(phones.get(name), link, name)),
  );
  await press(ada, "Start");

  /** Each table's two pages, once they have taken themselves there. */
  async function tables(round) {
    await expect.poll(async () => (await view()).round).toBe(round);
    const { pairings, standings } = await view();
    const pageOf = (id) =>
      phones.get(standings.find(({ player }) => player === id).name);
    const played = pairings.filter(
      (pairing) => pairing.round === round && pairing.table,
    );
    for (const { table, players } of played)
      for (const page of players.map(pageOf)) {
        await page.waitForURL(`/table/${table}`);
        await seated(page);
      }
    return played.map(({ players }) => players.map(pageOf));
  }

  const first = await tables(1);
  expect(first).toHaveLength(3);
  await joinAs(phones.get(names[7]), link, names[7]);
  // The organiser's own game is not rated.
  first.sort((a, b) => a.includes(ada) - b.includes(ada));
  await resign(first[0][1]);
  await expect(first[0][0].getByRole("dialog")).toContainText(
    "Your rating: 1662? (+162)",
  );
  await expect(first[0][0].getByRole("dialog")).not.toContainText(
    /replay|Review|Play again/,
  );
  await server.stop();
  await server.start();
  await Promise.all(first.slice(1).map(([, loser]) => resign(loser)));

  const second = await tables(2);
  expect(second).toHaveLength(4);
  const [[leaver, stayer], ...others] = second;
  await leaver.getByTitle("Log and more").click();
  await leaver.getByRole("link", { name: "Standings" }).click();
  await press(leaver, "Leave");
  await leaver.locator("dialog .danger").click();
  await expect(stayer.getByRole("dialog")).toContainText("You win!");
  await Promise.all(others.map(([loser]) => resign(loser)));

  for (const page of phones.values())
    await expect(
      page.getByText("Final standings, after 2 rounds"),
    ).toBeVisible();
  const { standings } = await view();
  expect(standings.reduce((sum, { points }) => sum + points, 0)).toBe(8);
  await expect(ada.locator(".ranking tbody th a")).toHaveText(
    standings.map(({ name }) => name),
  );
  await expect(ada.locator(".ranking small")).toHaveText("left");
  await expectAccessible(ada);
  await stayer.goto(link.replace("tournament", "standings"));
  await expect(stayer.locator(".leaders bdi")).toHaveText(
    standings.map(({ name }) => name),
  );
  for (const page of phones.values()) await page.close();
  excuse(errors, OUTAGE);
});

test("one who plays a bot while waiting is taken to whoever takes their offer", async ({
  page,
  friend,
}) => {
  await joinAs(page, "/club", "Ivy");
  await press(page, "Twelve Man Combat");
  await press(page, "Play a bot while you wait");
  await expect(page.getByText("Still looking for an opponent.")).toBeVisible();
  await joinAs(friend, "/club", "Jo");
  await press(friend, "Play Ivy");
  await seated(friend);
  await page.waitForURL(`/table/${tableOf(friend)}`);
  await resign(page);
  await friend.getByRole("link", { name: "Back to the club" }).click();
  await friend.getByRole("link", { name: "Jo", exact: true }).click();
  await expect(
    friend.getByRole("img", { name: "From 1500 to 1662, over 1 game" }),
  ).toBeVisible();
  await expect(friend.locator(".rows li")).toContainText("Won v Ivy");
});

test("a game against a bot is rated when asked, has no help, and is lost to the next", async ({
  page,
}) => {
  await joinAs(page, "/club", "Lee");
  async function deal() {
    await page.goto("/");
    await page.locator(`[data-game=${GAME}] [data-action=options]`).click();
    await page.locator(".seat-row select").nth(1).selectOption("medium");
    await page.getByLabel(/^Rated/).check();
    await press(page, "Deal");
  }
  await deal();
  await seated(page);
  await expect(page.getByText("Rated", { exact: true })).toBeVisible();
  for (const name of ["Hint", "Undo"])
    await expect(page.getByRole("button", { name })).toHaveCount(0);
  await deal();
  await press(page, "Give it up");
  await seated(page);
  await page.goto("/club");
  await page.getByRole("link", { name: "Lee", exact: true }).click();
  await expect(
    page.getByRole("img", { name: "From 1500 to 1325, over 1 game" }),
  ).toBeVisible();
});

test("a key outlasts the browser's storage, and its saved link a change of address", async ({
  page,
  friend,
}) => {
  await joinAs(page, "/club", "Max");
  await press(page, "Save my key");
  const saving = page.waitForEvent("download");
  await press(page, "Save it as a file");
  const [link] = (await readFile(await (await saving).path(), "utf8")).match(
    /http\S+/,
  );
  await page.evaluate(() => localStorage.clear());
  await page.goto("/");
  await page.goto("/club");
  await expect(page.getByText("You are Max.")).toBeVisible();

  await friend.goto("/club");
  await press(friend, "I have played here before");
  await friend
    .getByLabel("Your key's link")
    .fill(link.replace(/\/\/[^/]+/, "//old.example"));
  await press(friend, "Use it");
  await expect(friend.getByText("You are Max.")).toBeVisible();

  await press(page, "Name and key");
  await press(page, "Sign out");
  await page.locator("dialog .danger").last().click();
  await expect(page.getByRole("button", { name: "Join" })).toBeVisible();
});

test("games and history follow a key to another device, until it is replaced", async ({
  page,
  friend,
  errors,
}) => {
  const request = { game: GAME, seats: ["person", "easy"] };
  await openTable(page, request);
  await resign(page);
  await unfoldResult(page);
  await page.getByText("Watch replay").waitFor();
  const { table } = await openTable(page, request);
  await joinAs(page, "/club", "Kit");
  await press(page, "Name and key");
  await press(page, "Add this browser's 2 earlier games");
  await page.getByText("They follow your key now.").waitFor();
  const key = await keyOf(page);

  await friend.goto(`/club#key=${key}`);
  await expect(friend.getByText("You are Kit.")).toBeVisible();
  await expect(friend).toHaveURL("/club");
  await expectAccessible(friend);
  await friend.goto("/stats");
  await expect(friend.locator(".history tbody tr")).toHaveCount(1);
  await friend.goto("/");
  await friend.locator(`#resume [data-table="${table}"] a`).click();
  await seated(friend);

  await press(page, "Replace my key");
  // The other device's table reloads by itself, as a spectator's.
  const reloaded = friend.waitForEvent("load");
  await press(page, "Replace it");
  await page.getByText("Your key has been replaced.").waitFor();
  await reloaded;
  await friend.goto("/club");
  await expect(friend.getByLabel("Your name")).toBeVisible();
  excuse(errors, /401/);
});

test("a join code is asked for once, and then the link goes on", async ({
  page,
  errors,
}) => {
  await withServer(["--join-code", "Friday night"], async (server) => {
    await page.goto(`${server.url}/club?a=1#b`);
    for (const code of ["Monday night", "friday night"]) {
      await page.getByLabel("Join code").fill(code);
      await press(page, "Come in");
    }
    await expect(page).toHaveURL(`${server.url}/club?a=1#b`);
    await expect(page.getByLabel("Your name")).toBeVisible();
    await page.goto("about:blank");
  });
  excuse(errors, /403/);
});
