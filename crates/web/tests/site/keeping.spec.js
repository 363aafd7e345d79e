// How the site keeps games: across tabs, without storage, and in an export.
import { readFile } from "node:fs/promises";
import { askSite } from "../as-server.js";
import { expect, openTable, prepare, test } from "../fixture.js";
import { excuse, resign } from "../friends.js";
import { DUEL, SOLITAIRE, move, restingSeq } from "./visit.js";

// So that a test can change what the host serves.
test.use({ serviceWorkers: "block" });

const WARNING = "will not be kept";

test("two tabs follow one game, and of two moves at once only one is made", async ({
  page,
  context,
  errors,
}) => {
  await page.addInitScript(
    () =>
      (navigator.storage.persist = async () => (window.askedToPersist = true)),
  );
  const { table, tokens } = await openTable(page, DUEL);
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  const other = await context.newPage();
  await other.goto(page.url());
  const ask = (tab, path, body) =>
    askSite(tab, `/tables/${table}${path}`, {
      method: body ? "POST" : "GET",
      token: tokens[0],
      body: JSON.stringify(body),
    });
  for (let round = 0; round < 2; round++) {
    await restingSeq(page);
    const { seq, choices } = JSON.parse((await ask(page, "")).body);
    const answers = await Promise.all(
      [page, other].map((tab, index) =>
        ask(tab, "/moves", { seq, move: choices[index] }),
      ),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    await expect(page.locator(".table")).not.toHaveAttribute(
      "data-seq",
      `${seq}`,
    );
  }
  const seq = await move(other);
  await expect.poll(() => restingSeq(page)).toBe(seq);
  expect(await ask(page, "/record")).toEqual(await ask(other, "/record"));
  excuse(errors, /status of 409/);
});

test("with storage blocked, a game is dealt, played and reloaded, and this is said once", async ({
  page,
  host,
  errors,
}) => {
  const block = () => {
    for (const name of [
      "localStorage",
      "sessionStorage",
      "indexedDB",
      "caches",
    ])
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
  };
  await page.addInitScript(block);
  const { read } = host;
  host.read = async (path) => {
    return path.endsWith("/worker.js")
      ? `(${block})();${await read(path)}`
      : read(path);
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/");
  await page.getByRole("button", { name: "Play Twelve Man Combat" }).click();
  await expect(page.getByText(WARNING)).toBeVisible();
  const seq = await move(page);
  await page.reload();
  expect(await restingSeq(page)).toBe(seq);
  await expect(page.getByText(WARNING)).toHaveCount(0);
  excuse(errors, /sweep/);
});

test("when storage fills up play goes on, and it is all kept once there is room", async ({
  page,
  context,
  host,
}) => {
  const session = await context.newCDPSession(page);
  const { origin } = new URL(host.url);
  await session.send("Storage.overrideQuotaForOrigin", {
    origin,
    quotaSize: 1,
  });
  await page.goto("/");
  await page.getByRole("button", { name: "Play Twelve Man Combat" }).click();
  await move(page);
  await expect(page.getByText(WARNING)).toHaveCount(1);

  await session.send("Storage.overrideQuotaForOrigin", { origin });
  const seq = await move(page);
  const other = await context.newPage();
  await other.goto(page.url());
  expect(await restingSeq(other)).toBe(seq);
});

test("an export carries finished and unfinished games to another browser, whole or not at all", async ({
  page,
  browser,
  address,
  errors,
}) => {
  await openTable(page, SOLITAIRE);
  await resign(page);
  await page.locator("dialog.result").waitFor();
  await openTable(page, DUEL);
  const seq = await move(page);
  await page.goto("/stats");
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export" }).click();
  const exported = await readFile(await (await saving).path(), "utf8");

  const context = await browser.newContext();
  await prepare(context, errors);
  const other = await context.newPage();
  await other.goto(address("/stats"));
  async function expectImport(content, outcome) {
    await other.locator("input[type=file]").setInputFiles({
      name: "history.json",
      mimeType: "application/json",
      buffer: Buffer.from(content),
    });
    await expect(other.getByRole("status")).toContainText(outcome);
  }
  await expectImport(
    exported.replace(/play \w+/, "play 1X"),
    /^The game .* is damaged/,
  );
  await expectImport(
    exported.replace('"rev":1', '"rev":2'),
    /^Table \d .* is damaged/,
  );
  await expectImport(exported, /Added 1 game .* 1 game to go on with/);
  await expectImport(exported, /Added 0 games and 0 puzzle results\.$/);
  await other.locator(".history a").click();
  await expect(other.locator(".place")).toHaveText("0 / 1");
  await other.goto(address("/"));
  await other.locator("#resume a").click();
  expect(await restingSeq(other)).toBe(seq);
  expect(await move(other)).toBeGreaterThan(seq);
  await context.close();
});

test("an old game is deleted only when nothing leads to it", async ({
  page,
  host,
  errors,
}) => {
  const create = async () =>
    (await page.request.post("/api/tables", { data: SOLITAIRE })).json();
  const [practice, played] = [await create(), await openTable(page, SOLITAIRE)];
  const statusOf = async ({ table }) =>
    (await askSite(page, `/tables/${table}`, {})).status;
  await page.goto("/");
  await page.locator("#resume a").waitFor();
  expect(await statusOf(practice)).toBe(200);

  const { read } = host;
  const later = "{const {now}=Date;Date.now=()=>now()+8*864e5}";
  host.read = async (path) =>
    path.endsWith("/worker.js") ? later + (await read(path)) : read(path);
  await page.reload();
  await page.locator("#resume a").waitFor();
  expect(await statusOf(practice)).toBe(404);
  expect(await statusOf(played)).toBe(200);
  excuse(errors, /status of 404/);
});
