// Bots in WebAssembly.
import { expect, openTable, test } from "../fixture.js";
import { play } from "../player.js";
import { DUEL, restingSeq } from "./visit.js";

const TABLES = [
  { game: "card-capture", seats: ["hard:40"] },
  { game: "capture-the-commander", seats: ["hard:100", "medium", "easy"] },
  { game: "superjack", seats: ["hard:40", "medium"], rules: { health: 8 } },
  {
    game: "target-practice",
    seats: ["hard:200", "medium"],
    rules: { distance: 2 },
  },
  {
    game: "twelve-man-combat",
    seats: ["hard:100", "random"],
    rules: { men: 4 },
  },
  { game: "superjack", seats: ["hard@1", "medium@1"], rules: { health: 8 } },
];

test("bots play the same game of each kind natively and in WebAssembly", async ({
  page,
  server,
  baseURL,
}) => {
  await page.goto("/rules/superjack");
  for (const table of TABLES) {
    const records = [server.url, baseURL].map(async (origin) => {
      const data = { ...table, deal: 11 };
      const created = await page.request.post(`${origin}/api/tables`, { data });
      const { table: id } = await created.json();
      // The site's bots play only while a page follows them.
      if (origin === baseURL)
        await page.evaluate(async (table) => {
          const { openSocket } = await import(document.scripts[0].src);
          const socket = openSocket({ opened() {}, message() {} });
          socket.send("{}");
          socket.send(
            JSON.stringify({ type: "follow", id: 1, topic: "table", table }),
          );
        }, id);
      const read = (part) =>
        page.request.get(`${origin}/api/tables/${id}/${part}`);
      await expect
        .poll(async () => (await (await read("summary")).json()).over, {
          timeout: 90_000,
          intervals: [100],
        })
        .toBe(true);
      return (await read("record")).text();
    });
    const [native, wasm] = await Promise.all(records);
    expect(native.match(/^\d:/gm).length).toBeGreaterThan(10);
    expect(wasm).toBe(native);
  }
});

test("a bot's endless think holds nothing up, and an undo ends it", async ({
  page,
}) => {
  await openTable(page, { ...DUEL, seats: ["person", "hard:10000000"] });
  const hand = page.locator("[data-role=hand] .piece");
  await restingSeq(page);
  const cards = await hand.count();
  const started = page.waitForEvent("worker", (worker) =>
    worker.url().endsWith("thinker.js"),
  );
  await play(page, "mouse", { steps: 1 });
  const ended = (await started).waitForEvent("close");
  await expect(hand).toHaveCount(cards - 1);
  await page.getByRole("button", { name: "Undo" }).click();
  await ended;
  await expect(hand).toHaveCount(cards);
});
