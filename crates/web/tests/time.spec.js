// What happens as time passes. Each test has a server of its own, and moves that server's clock.
import { expect, withOwnServer } from "./fixture.js";
import { deviceLink, excuse, meet, test as withFriends } from "./friends.js";
import { joinAs, poster } from "./members.js";

const test = withOwnServer(withFriends, ["--test-clock"]);
const PATIENCE = 300;
/** The friend has the first move. */
const FRIEND_FIRST = {
  seats: ["invite", "person"],
  names: ["", "Ada"],
  patience: PATIENCE,
};

const button = (page, name) => page.getByRole("button", { name });
const passSeconds = (request, seconds) =>
  poster(request)("/server/clock", { seconds });

/** The friend closes the page on their move, and stays away for as long as the table waits. */
async function abandon({ page, friend, request }) {
  const created = await meet(page, friend, FRIEND_FIRST);
  await friend.locator(".table[data-choosing]").waitFor();
  await friend.goto("about:blank");
  await expect(page.getByText("You can claim the game in")).toBeVisible();
  await expect(button(page, "Claim the game")).toHaveCount(0);
  await passSeconds(request, PATIENCE + 1);
  // The page counts down by its own clock, which has not moved.
  await page.reload();
  await expect(page.getByText("Bo has kept the table waiting")).toBeVisible();
  return created;
}

test("a player whose clock runs out loses", async ({
  page,
  friend,
  request,
}) => {
  await meet(page, friend, { clock: { seconds: 600 } });
  await expect(page.locator(".presence [data-running]")).toHaveCount(1);
  await passSeconds(request, 570);
  await page.reload();
  await expect(page.locator(".presence [data-running]")).toHaveText(
    /^0:[123]\d$/,
  );
  await passSeconds(request, 31);
  await expect(page.getByRole("dialog")).toContainText("Bo wins");
  await expect(friend.getByRole("dialog")).toContainText("You win!");
  await expect(page.locator(".plate[data-seat='1']")).toContainText(
    "Out of time",
  );
});

test("someone who has gone is waited for, and then the game can be claimed", async ({
  page,
  friend,
  request,
}) => {
  const { table } = await abandon({ page, friend, request });
  await page.getByRole("button", { name: "Wait", exact: true }).click();
  await button(page, "Stop waiting").click();
  await button(page, "Claim the game").click();
  await expect(page.getByRole("dialog")).toContainText("You win!");
  await friend.goto(`/table/${table}`);
  await expect(friend.getByRole("dialog")).toContainText("Ada wins");
});

test("someone who has gone can be replaced by a bot, and can come back", async ({
  page,
  friend,
  request,
}) => {
  const { table } = await abandon({ page, friend, request });
  await button(page, "Let a bot play").click();
  await expect(page).toHaveTitle(/Your move/);
  await friend.goto(`/table/${table}`);
  await button(friend, "Take it back").tap();
  await expect(page.locator(".presence [data-state=here]")).toHaveCount(2);
});

test("an entrant who never sits down forfeits @no-edge", async ({
  page,
  request,
}) => {
  const { key } = await poster(request)("/players", { name: "Absent" });
  const asAbsent = poster(request, key);
  const { tournament } = await asAbsent("/tournaments", {
    game: "twelve-man-combat",
    format: "swiss",
    rounds: 1,
    patience: PATIENCE,
  });
  await asAbsent(`/tournaments/${tournament}/entries`);
  await joinAs(page, `/tournament/${tournament}`, "Eve");
  await asAbsent(`/tournaments/${tournament}/start`);
  await expect(page.getByText("Absent has not sat down yet")).toBeVisible();
  const standings = async () =>
    (await (await request.get(`/api/tournaments/${tournament}`)).json())
      .standings;
  // The server learns that Eve has seen the table from a request that her page makes.
  await expect(page.getByText("Not here yet")).toHaveCount(1);
  await passSeconds(request, PATIENCE + 1);
  await page.waitForURL(`/tournament/${tournament}`);
  expect(await standings()).toMatchObject([
    { name: "Eve", points: 1 },
    { name: "Absent", points: 0 },
  ]);
});

test("a link to another device expires after ten minutes", async ({
  page,
  friend,
  third,
  request,
  errors,
}) => {
  await page.clock.install();
  const { table } = await meet(page, friend);
  const link = await deviceLink(page, table);
  await expect(page.getByText("within 10 minutes")).toBeVisible();
  await passSeconds(request, 601);
  await third.goto(link);
  await button(third, "Play on this device").tap();
  await expect(third.getByRole("alert")).toContainText("has expired");
  await page.clock.fastForward(601_000);
  await expect(page.getByText("The link has expired.")).toBeVisible();
  excuse(errors, /status of 40[13]/);
});
