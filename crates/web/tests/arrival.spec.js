// Coming to a table, and going before it begins.
import { expect, pageAt } from "./fixture.js";
import { accept, host, test } from "./friends.js";
import { press } from "./members.js";

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("no clock runs while the host is away, sending the link", async ({
  page,
  friend,
  request,
}) => {
  const { table, path } = await host(page, { clock: { seconds: 60 } });
  const clocks = async () => {
    const { room } = await (await request.get(`/api/tables/${table}`)).json();
    return room.seats.map((seat) => [seat.time_left, seat.on_the_clock]);
  };
  await setHidden(page, true);
  await accept(friend, path);
  await expect(page.locator(".waiting-room")).toBeHidden();
  await friend.reload();
  await friend.locator(".table[data-seq]").waitFor();
  const held = [60_000, false];
  expect(await clocks()).toEqual([held, held]);
  await setHidden(page, false);
  await expect
    .poll(async () => (await clocks()).some(([, isRunning]) => isRunning))
    .toBe(true);
});

test("an invitation can be cancelled, and nobody wins it", async ({
  page,
  friend,
}) => {
  const { path } = await host(page);
  await page.keyboard.press("Escape");
  await press(page, "Cancel");
  await page.locator("dialog .danger").click();
  await page.waitForURL(pageAt("/"));
  await expect(page.locator("#resume a")).toHaveCount(0);
  await friend.goto(path);
  await expect(friend.locator("main")).toContainText(/called off/i);
  await expect(friend.getByRole("button", { name: "Take a seat" })).toHaveCount(
    0,
  );
});

test("an invitation's button is on a small phone's first screen", async ({
  page,
  friend,
}) => {
  await friend.goto((await host(page)).path);
  for (const [width, height] of [
    [360, 560],
    [667, 331],
  ]) {
    await friend.setViewportSize({ width, height });
    await expect(
      friend.getByRole("button", { name: "Take a seat" }),
    ).toBeInViewport({ ratio: 1 });
  }
});
