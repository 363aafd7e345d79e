// What a game of Superjack spends of Cloudflare's free plan, by the edge's own meter, with two real pages playing.
import { chromium, request } from "@playwright/test";
import { A_DAY } from "../../crates/web/edge/allowance.js";
import { PHONE, prepare, withServer } from "../../crates/web/tests/fixture.js";
import { accept, host } from "../../crates/web/tests/friends.js";
import {
  options,
  press,
  sensibleChoice,
} from "../../crates/web/tests/player.js";
import { PushService } from "../../crates/web/tests/push-service.js";
import config from "../../playwright.config.js";

/** The turns of a game between `medium` players. The health is high so that careless ones last as long. */
const [TURNS, RULES] = [26, { first: "seat-1", health: 60 }];
const SECONDS_A_TAP = 10;
/** What the meter lets all clients spend. */
const USABLE = 0.9;

/** An object that was awake while the clock was moved would be charged for the leap. */
async function pass(page, api, seconds) {
  await page.waitForTimeout(seconds > SECONDS_A_TAP ? 600 : 150);
  await api.post("/api/server/clock", { data: { seconds } });
}

/** Taps until the move passes to the other seat. */
async function visit(page, api, steps) {
  const question = "dialog[open] .danger";
  const choosing = page
    .locator(`.table[data-choosing]:not([data-sending]), ${question}`)
    .first();
  const done = page
    .locator(`.table:not([data-playing], [data-sending]), ${question}`)
    .first();
  await choosing.waitFor();
  while (await choosing.count()) {
    await press(
      page,
      "touch",
      await sensibleChoice(page, await options(page), ++steps.count),
    );
    await done.waitFor();
    await pass(page, api, SECONDS_A_TAP);
  }
}

async function measure(url, clock) {
  const api = await request.newContext({ baseURL: url });
  const pages = [];
  for (let seat = 0; seat < 2; seat++) {
    const context = await browser.newContext({ ...PHONE, baseURL: url });
    await prepare(context, []);
    await service.serve(context);
    pages.push(await context.newPage());
  }
  const { table, path } = await host(pages[0], {
    game: "superjack",
    rules: RULES,
    clock,
  });
  const notify = (page) =>
    clock.days && page.getByRole("button", { name: "Notify me" }).last().tap();
  await notify(pages[0]);
  await accept(pages[1], path);
  await pages[1].locator(".piece").first().waitFor();
  if (clock.days) await pages[1].locator(".by-the-day .primary").tap();
  await pages[1].waitForTimeout(500);

  const steps = { count: 0 };
  // Its own questions are counted too.
  const turn = async () => (await api.get(`/api/tables/${table}`)).json();
  for (let [turns, last] = [0, 0]; turns <= TURNS;) {
    const { scene, to_move: toMove, over } = await turn();
    if (over) throw new Error(`the game ended after ${turns} turns`);
    if (scene.turn !== last) [turns, last] = [turns + 1, scene.turn];
    const page = pages[toMove[0] - 1];
    if (clock.days) {
      for (const each of pages) await each.goto("/rules/superjack/index.html");
      await pass(page, api, 3600);
      await page.goto(`/table/${table}`);
    }
    await visit(page, api, steps);
  }
  await api.get("/healthz");
  for (const page of pages) await page.context().close();
  return {
    taps: steps.count,
    spent: await (await api.post("/test/spent", { data: {} })).json(),
  };
}

const browser = await chromium.launch(config.use.launchOptions);
const service = await new PushService().start();
console.log(
  `| Clock | Taps | ${Object.keys(A_DAY).join(" | ")} | Games a day |`,
);
for (const [name, clock] of [
  ["Live", { seconds: 1800, increment: 15 }],
  ["By the day", { days: 3 }],
])
  await withServer(["--push-stand-in", service.origin], async ({ url }) => {
    const { taps, spent } = await measure(url, clock);
    const amounts = Object.keys(A_DAY).map((kind) => Math.round(spent[kind]));
    const games = Math.min(
      ...Object.entries(A_DAY).map(
        ([kind, all]) => (USABLE * all) / spent[kind],
      ),
    );
    console.log(
      `| ${[name, taps, ...amounts, Math.floor(games)].join(" | ")} |`,
    );
  });
service.stop();
await browser.close();
