// Every game is played to its end in Firefox and in WebKit, by real clicks. `scripts/long browsers` runs this.
import assert from "node:assert/strict";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Server } from "../fixture.js";
import { Host } from "../host.js";
import { options, play, press } from "../player.js";
import { firefox, webkit } from "./drivers.js";

const PICTURES = "test-results/engines";
const SITE = "target/site";
const MAX_STEPS = 1500;
/** The later picture replaces the earlier, in a game that lasts so long. */
const PICTURE_STEPS = [2, 8];

/** What shortens a game. Any other is played by its standard rules. */
const PLANS = {
  "capture-the-commander": { prefer: /\.(5|6|8|9|11|13)"/ },
  superjack: { rules: { health: 5 }, prefer: /lit.*data-id|attack/ },
  "target-practice": { rules: { distance: 1, "targets-1": 6, "targets-2": 6 } },
  "twelve-man-combat": { rules: { men: 3 } },
};

/** As `prepare` in `fixture.js` does, but in a page that has loaded. */
function watchPage() {
  window.failures = [];
  addEventListener(
    "error",
    ({ error }) => error && window.failures.push(`${error}`),
  );
  addEventListener("unhandledrejection", ({ reason }) =>
    window.failures.push(`${reason}`),
  );
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  Object.defineProperty(UIEvent.prototype, "timeStamp", {
    get() {
      return get.call(this) + 1e7;
    },
  });
}

const has = (selector) => Boolean(document.querySelector(selector));

const isStill = () =>
  document
    .getAnimations()
    .every(
      ({ playState, effect }) =>
        playState !== "running" || effect.getTiming().iterations === Infinity,
    );

/** Says whether the game has ended. */
async function takeStep(page, game, step) {
  if (game !== "target-practice") await options(page);
  await page.waitForFunction(isStill);
  if (game !== "target-practice")
    return play(page, "mouse", {
      seed: step * 7919,
      steps: 1,
      prefer: PLANS[game]?.prefer,
    });
  await page.waitForFunction(
    has,
    ".result[open], .table[data-choosing]:not([data-sending])",
  );
  if (await page.evaluate(has, ".result[open]")) return true;
  for (const button of [".offers :nth-child(2)", ".offers .primary"])
    await press(page, "mouse", button);
  return false;
}

async function playGame(
  page,
  server,
  { id: game, min_players: players },
  picture,
) {
  const seats = ["person", ...Array(players - 1).fill("easy")];
  const response = await fetch(`${server.url}/api/tables`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ game, seats, deal: 7, rules: PLANS[game]?.rules }),
  });
  const { table, tokens } = await response.json();
  await page.goto(`${server.url}/stats`);
  await page.evaluate((items) => void Object.assign(localStorage, items), {
    "cardfray:settings": JSON.stringify({ speed: "fast" }),
    [`cardfray:table:${table}`]: JSON.stringify({ tokens: [tokens[0]] }),
  });
  await page.goto(`${server.url}/table/${table}`);
  await page.evaluate(watchPage);
  for (let step = 1; !(await takeStep(page, game, step)); step++) {
    assert(step < MAX_STEPS, "the game does not end");
    if (PICTURE_STEPS.includes(step)) await picture();
  }
  const view = await (await fetch(`${server.url}/api/tables/${table}`)).json();
  assert(view.over);
  assert.deepEqual(await page.evaluate(() => window.failures), []);
  assert(
    !(await page.evaluate(has, ".banner.failure")),
    "part of the page failed",
  );
  return view.decisions;
}

/** The pages that are not tables have their own scripts. */
async function visitPages(page, server) {
  for (const [path, selector] of [
    ["/learn/superjack", ".tutor p"],
    ["/rules/superjack", ".table .piece"],
    ["/puzzles/superjack", "main button"],
    ["/stats", ".game-sheets"],
    ["/", "#fan svg"],
  ]) {
    await page.goto(server.url + path);
    await page.waitForFunction(has, selector);
  }
  await pressPlay(page);
}

/** The static site joins the parts of its WebAssembly, in the page's worker and in a thinker. */
async function visitSite(page) {
  const host = await new Host(SITE).start();
  try {
    await page.goto(`${host.url}index.html?language=es`);
    await page.waitForFunction(has, "html[lang=es] #fan svg");
    await pressPlay(page);
    // These drivers do not wait for a promise.
    await page.evaluate(async () => {
      const { send } = await import(document.scripts[0].src);
      const body = JSON.stringify({
        game: "superjack",
        seats: ["person", "hard"],
        rules: { first: "seat-1" },
      });
      const { table, tokens } = await (
        await send("/tables", { method: "POST", body })
      ).json();
      window.hint = await (
        await send(`/tables/${table}/hint`, {
          method: "POST",
          token: tokens[0],
        })
      ).json();
    });
    await page.waitForFunction(() => Boolean(window.hint));
    const hint = await page.evaluate(() => window.hint);
    assert(
      hint.move && hint.reason && hint.reason !== hint.message.id,
      JSON.stringify(hint),
    );
    await page.goto(`${host.url}learn/superjack/index.html`);
    await page.waitForFunction(has, ".tutor p");
  } finally {
    host.stop();
  }
}

/** Presses the first Play, and waits to be asked for a move. */
async function pressPlay(page) {
  const button = "[data-action=play]";
  await page.evaluate(
    (it) => document.querySelector(it).scrollIntoView(),
    button,
  );
  await press(page, "mouse", button);
  await page.waitForFunction(has, ".table[data-choosing]");
}

/** Runs a test with a server and a browser of its own. */
async function withBrowser(launch, use) {
  const folder = await mkdtemp(join(tmpdir(), "cardfray-engine-"));
  const server = new Server(folder);
  let page;
  try {
    await server.start();
    page = await launch(folder);
    await use(page, server);
  } finally {
    await page?.close();
    await server.stop();
    await rm(folder, { recursive: true, maxRetries: 5 });
  }
}

for (const [name, launch] of Object.entries({ firefox, webkit })) {
  test(name, (context) =>
    withBrowser(launch, async (page, server) => {
      await mkdir(PICTURES, { recursive: true });
      for (const game of await (
        await fetch(`${server.url}/api/games`)
      ).json()) {
        const picture = async () =>
          writeFile(
            `${PICTURES}/${name}-${game.id}.png`,
            await page.screenshot(),
            "base64",
          );
        await context.test(`${game.title} in ${name}`, async (run) => {
          const moves = await playGame(page, server, game, picture).catch(
            async (error) => {
              await picture();
              throw error;
            },
          );
          run.diagnostic(`${moves} moves`);
        });
      }
      await context.test(`the other pages in ${name}`, () =>
        visitPages(page, server),
      );
      await context.test(`the static site in ${name}`, () => visitSite(page));
    }),
  );
}

test("with cookies blocked, Firefox keeps a seat for the visit", () => {
  const launch = (profile) =>
    firefox(profile, { "network.cookie.cookieBehavior": 2 });
  return withBrowser(launch, async (page, server) => {
    await page.goto(server.url);
    await pressPlay(page);
    assert(await page.evaluate(has, ".seat-warning"));
    await press(page, "mouse", ".brand");
    await page.waitForFunction(has, "#resume [data-yours]");
    assert.equal(await page.evaluate(() => window.name), "");
  });
});
