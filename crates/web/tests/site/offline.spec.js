// The site with no network, and how a new version arrives.
import { expect, expectAccessible, openTable, test } from "../fixture.js";
import { play, press } from "../player.js";
import { move, visit } from "./visit.js";

const NEXT = "v-000000000000";

async function throwAsSuggested(page) {
  const result = page.locator("dialog.result");
  const ready = ".table[data-choosing]:not([data-sending]) .offers .primary";
  for (;;) {
    await result.or(page.locator(ready)).first().waitFor();
    if (await result.count()) return;
    for (const button of [".offers :nth-child(2)", ".offers .primary"])
      await press(page, "mouse", button);
  }
}

const GAMES = {
  "card-capture": { seats: ["person"], prefer: /"(yield|discard")/ },
  "capture-the-commander": { prefer: /\.(5|6|8|9|11|13)"/ },
  superjack: { rules: { health: 1 }, prefer: /lit|attack/ },
  "target-practice": {
    rules: { distance: 1, "targets-1": 2, "targets-2": 2 },
    finish: throwAsSuggested,
  },
  "twelve-man-combat": { rules: { men: 2 } },
};

test("after one visit, every game is played to its end with the host gone", async ({
  page,
  context,
  host,
}) => {
  test.slow();
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  await visit(page);
  const tiles = await page.locator(".game").count();
  expect(Object.keys(GAMES)).toHaveLength(tiles);
  const parts = host.asked.filter((path) => path.endsWith(".bin"));
  expect(parts).toEqual([...new Set(parts)]);
  host.stop();

  for (const [game, { prefer, finish, ...table }] of Object.entries(GAMES)) {
    await openTable(page, {
      game,
      seats: ["person", "hard"],
      deal: 7,
      ...table,
    });
    await (finish ? finish(page) : play(page, "mouse", { prefer }));
    await expect(page.locator("dialog.result")).toBeVisible();
  }
  await page.getByRole("link", { name: "Review my play" }).click();
  await page.reload();
  await expect(page.getByText("A strong bot's chance")).toBeVisible();

  for (const [path, mark] of [
    ["stats", ".history a"],
    ["rules/superjack", ".position .piece"],
    ["guide/superjack", ".rules h2"],
    ["learn/card-capture/index.html", ".chapter-line"],
    ["puzzles/superjack/", ".page-head"],
    ["rules/snap/", "text=This card is not in the deck"],
  ]) {
    await page.goto(host.url + path);
    await expect(page.locator(mark).first()).toBeVisible();
  }
  const origin = new URL(host.url).hostname;
  expect(asked.filter((url) => new URL(url).hostname !== origin)).toEqual([]);
});

test("it can be installed, offers nothing that needs a server, and says how to play a friend", async ({
  page,
  context,
  host,
}) => {
  await page.goto("/");
  await expect(page.locator(".no-server")).toContainText("To play a friend");
  await expect(page.getByRole("button", { name: /Invite/ })).toHaveCount(0);
  await expectAccessible(page);
  const session = await context.newCDPSession(page);
  const { manifest, errors } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect([manifest.startUrl, manifest.scope]).toEqual([
    `${host.url}index.html`,
    host.url,
  ]);
  for (const { url } of manifest.icons)
    expect((await page.request.get(url)).ok()).toBe(true);

  await page.getByRole("button", { name: "Options: Superjack" }).click();
  await expect(page.getByLabel("Seat 2", { exact: true })).not.toContainText(
    "by link",
  );
  await page.getByRole("button", { name: "Deal", exact: true }).click();
  await expect(page.getByRole("button", { name: "Resign" })).toBeVisible();
  await expect(
    page.getByRole("button", { name: /another device|Link to watch/ }),
  ).toHaveCount(0);
});

for (const part of ["core", "card-capture"])
  test(`a download of ${part} that fails is said to, and is tried again`, async ({
    page,
    host,
  }) => {
    const { read } = host;
    host.read = async (path) => {
      const file = await read(path);
      return path.endsWith(`/${part}.bin`) ? file.subarray(0, 20_000) : file;
    };
    await page.goto("/");
    const start = page.getByRole("button", { name: "Play Card Capture" });
    await start.click();
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    host.read = read;
    await start.click();
    await expect(page.locator(".table")).toHaveAttribute("data-choosing");
  });

test("a player who has waited for the download is told so, and spared the deal", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => (localStorage["cardfray:settings"] = "{}"));
  const { read } = host;
  const notice = page.getByText("Loading the games");
  host.read = async (path) => {
    if (path.endsWith("core.bin")) await notice.waitFor();
    return read(path);
  };
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await page.getByRole("button", { name: "Play Card Capture" }).click();
  const table = page.locator(".table:has(.piece)");
  expect(await table.getAttribute("data-playing")).toBeNull();
  await expect(table).toHaveAttribute("data-choosing");
});

test("a new version waits until it is whole and no game is on show", async ({
  page,
  context,
  host,
}) => {
  const versionOf = (tab) => tab.locator("html").getAttribute("data-version");
  /** Has the browser look for a new version, and says what became of it. */
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      await registration.update();
      const worker = registration.installing ?? registration.waiting;
      while (worker?.state === "installing")
        await new Promise((next) => (worker.onstatechange = next));
      return worker?.state ?? "redundant";
    });
  await visit(page);
  const first = await versionOf(page);
  await page.getByRole("button", { name: "Play Twelve Man Combat" }).click();
  const table = await page.waitForURL(/table/).then(() => page.url());

  const { read } = host;
  /** Puts the next version on the host, but for one file. */
  const publish = (late) =>
    (host.read = async (path) => {
      const file = await read(path.replace(NEXT, first));
      if (path.startsWith(first)) throw new Error("it is gone");
      if (path.startsWith(NEXT) && !path.endsWith(".html"))
        return path.endsWith(late) ? file.subarray(1) : file;
      return path === late ? file : String(file).replaceAll(first, NEXT);
    });
  for (const late of ["thinker.js", "stats/index.html"]) {
    publish(late);
    expect(await update()).toBe("redundant");
    await page.evaluate(async (version) => {
      const names = await caches.keys();
      await caches.delete(names.find((name) => name.endsWith(version)));
    }, NEXT);
  }
  publish("nothing");
  expect(await update()).toBe("installed");

  const other = await context.newPage();
  await other.goto(host.url);
  await other.locator("[data-works-offline]").waitFor();
  const seq = await move(page);
  expect([await versionOf(page), await versionOf(other)]).toEqual([
    first,
    first,
  ]);
  await other.close();

  host.stop();
  await page.getByRole("link", { name: "Cardfray: all games" }).click();
  const session = await context.newCDPSession(page);
  await session.send("ServiceWorker.enable");
  // Chromium changes over once the old worker is idle, and old files go at a later visit.
  await expect(async () => {
    await session.send("ServiceWorker.stopAllWorkers");
    await page.reload();
    await page.locator("[data-works-offline]").waitFor({ timeout: 5000 });
    expect(await versionOf(page)).toBe(NEXT);
    expect(await page.evaluate(() => caches.keys())).toEqual([
      expect.stringContaining(NEXT),
    ]);
  }).toPass({ intervals: [0] });
  await page.goto(table);
  expect(await move(page)).toBeGreaterThan(seq);
});
