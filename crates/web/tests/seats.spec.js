// Nobody loses a seat: not to a lost answer, a link or a browser that stores nothing.
import { expect, longIf, pageAt } from "./fixture.js";
import {
  accept,
  choose,
  deviceLink,
  excuse,
  host,
  meet,
  test,
} from "./friends.js";
import { play } from "./player.js";

const REFUSED = /status of 40[13]|ERR_FAILED/;
const THREE = { game: "superjack", seats: ["person", "invite", "invite"] };

const button = (page, name) => page.getByRole("button", { name });

/** The server hears the next such request, but its answer never comes. */
const loseAnswer = (page, path) =>
  page.route(path, (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });

async function expectSeat(page, table, seat) {
  await page.waitForURL(pageAt(`/table/${table}`));
  const tokens = await page.evaluate(
    (id) => JSON.parse(localStorage[`cardfray:table:${id}`]).tokens,
    table,
  );
  expect(tokens).toHaveLength(1);
  const answer = await page.request.get(`/api/tables/${table}/summary`, {
    headers: { authorization: `Bearer ${tokens[0]}` },
  });
  expect((await answer.json()).seat).toBe(seat);
}

test("a join whose answer is lost keeps its seat, and takes no second one @server", async ({
  page,
  friend,
  third,
  errors,
}) => {
  const { table, path } = await host(page, THREE);
  for (const [guest, name] of [
    [friend, "Bo"],
    [third, "Cy"],
  ]) {
    await guest.goto(path);
    await guest.getByLabel("Your name").fill(name);
  }
  await loseAnswer(friend, "**/seats");
  await button(friend, "Take a seat").tap();
  await expectSeat(friend, table, 2);
  // This one leaves before any answer comes.
  await third.route("**/seats", (route) => route.abort());
  await loseAnswer(third, "**/seats");
  await button(third, "Take a seat").tap();
  await expect(third.getByText("Reconnecting")).toBeVisible();
  await third.goto("/");
  await third.locator("#resume a").tap();
  await expectSeat(third, table, 3);
  excuse(errors, REFUSED);
});

test("the host reopens a seat, until the first move @server", async ({
  page,
  friend,
  third,
  errors,
}) => {
  const { path } = await meet(page, friend);
  await page.locator(".table[data-choosing]").waitFor();
  await choose(page, "Reopen a seat");
  await button(page, "Reopen the seat of Bo").click();
  await button(page, "Reopen it").click();
  await expect(page.getByRole("dialog")).toContainText("Seat 2 is open");
  await expect(page.locator(".piece")).toHaveCount(0);
  await expect(friend.getByText("You are only watching")).toBeVisible();

  await accept(third, path, "Cy");
  await expect(page.locator(".presence")).toContainText("Cy");
  await play(page, "mouse", { steps: 1, prefer: /"(\d+)[CDHS]@/ });
  await expect(third).toHaveTitle(/Your move/);
  await expect(button(page, "Reopen a seat")).toBeHidden();
  excuse(errors, REFUSED);
});

test("a link works once, costs no seat, and its device can be signed out @server", async ({
  page,
  friend,
  third,
  errors,
}) => {
  const { table, tokens } = await meet(page, friend);
  const link = await deviceLink(page, table);
  await friend.goto(link);
  await expect(friend.getByText("You are playing as Bo")).toBeVisible();
  await button(friend, "Go to the table").tap();
  await expectSeat(friend, table, 2);

  await third.goto(link);
  await loseAnswer(third, "**/devices");
  await button(third, "Play on this device").tap();
  await expectSeat(third, table, 1);
  await expect(page.getByText("1 device added by link")).toBeVisible();

  await friend.evaluate(() => localStorage.clear());
  await friend.goto(link);
  await button(friend, "Play on this device").tap();
  await expect(friend.getByRole("alert")).toContainText("has been used");
  // A link is no way to carry a seat's own token.
  await friend.goto(`/join/${table}#seat=${tokens[0]}`);
  await expect(friend.getByText("Ask for it again")).toBeVisible();
  // A browser that once stored a copy of that token is signed out with the rest.
  await friend.evaluate(
    ([id, token]) =>
      (localStorage[`cardfray:table:${id}`] = JSON.stringify({
        tokens: [token],
      })),
    [table, tokens[0]],
  );
  await friend.goto(`/table/${table}`);
  await expect(friend).toHaveTitle(/Your move/);
  await expectSeat(friend, table, 1);

  // Even if the answer is lost, the device that asked keeps the seat.
  await loseAnswer(page, "**/actions");
  await button(page, "Sign other devices out").click();
  await button(page, "Sign them out").click();
  await expect(page.getByText("have been signed out")).toBeVisible();
  for (const other of [friend, third])
    await expect(other.getByText("You are only watching")).toBeVisible();
  await expectSeat(page, table, 1);

  await deviceLink(page, table);
  await expect(page.getByText("added by link")).toBeHidden();
  await button(page, "Sign other devices out").click();
  await button(page, "Sign them out").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByText("have been signed out")).toBeVisible();
  await play(page, "mouse", { steps: 1, prefer: /"(\d+)[CDHS]@/ });
  await expect(page.locator(".table")).toHaveAttribute("data-seq", "1");
  await third.goto("/");
  await expect(third.locator("#resume")).toContainText("No longer your seat");
  // A page that is still loading would be refused after the excuse.
  for (const each of [page, friend, third]) await each.close();
  excuse(errors, REFUSED);
});

/** As a browser does when told to block cookies. */
function blockStorage() {
  for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
}

function fillStorage() {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    if (this === localStorage)
      throw new DOMException("No room", "QuotaExceededError");
    setItem.call(this, key, value);
  };
}

for (const [state, refuse] of [
  ["blocked", blockStorage],
  ["full", fillStorage],
]) {
  test(
    `with storage ${state}, Play and an invitation keep their seats for the visit @server`,
    longIf(state === "full"),
    async ({ page, friend }) => {
      const { path } = await host(page, { seats: ["invite", "person"] });
      await friend.addInitScript(refuse);
      await friend.goto("/");
      await button(friend, "Play Card Capture").tap();
      await expect(friend.locator(".seat-warning")).toContainText("this tab");
      await friend.locator(".table[data-choosing]").waitFor();

      const home = friend.getByRole("link", { name: "Cardfray: all games" });
      await home.tap();
      await friend.locator("#resume a").tap();
      await friend.locator(".table[data-choosing]").waitFor();
      await friend.goBack();
      await friend.locator("#resume a").waitFor();

      await friend.goto(path);
      await expect(friend.getByText("until you close this tab")).toBeVisible();
      await accept(friend, path);
      await friend.reload();
      await friend.locator(".table[data-choosing]").waitFor();
      // Another site could read it.
      expect(await friend.evaluate(() => window.name)).toBe("");
    },
  );
}
