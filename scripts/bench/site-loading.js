// How soon the static site can be played on a slow phone: slow 4G, and a quarter of this machine's speed.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { Host } from "../../crates/web/tests/host.js";
import {
  HEADERS,
  Meter,
  playAtOnce,
} from "../../crates/web/tests/site/first-move.js";
import { GAMES } from "../../crates/web/tests/site/ids.js";
import { LANGUAGES } from "../../crates/web/tests/readers.js";
import config from "../../playwright.config.js";
import { SLOWDOWN, slowWorkers } from "./slow-phone.js";

const SITE = process.env.CARDFRAY_SITE ?? "target/site";
const RUNS = Number(process.env.RUNS ?? 5);
const [BYTES_A_MILLISECOND, LATENCY, PACKET] = [200, 150, 2920];

/** When the link is next free. Every response shares it, whoever asked: a page, a worker or the service worker. */
let freeAt = 0;
async function sendSlowly(response, body) {
  await sleep(LATENCY);
  let arrives = performance.now();
  for (
    let sent = -HEADERS;
    sent < body.length && !response.closed;
    sent += PACKET
  ) {
    const size = Math.min(PACKET, body.length - sent);
    freeAt = arrives = Math.max(freeAt, arrives) + size / BYTES_A_MILLISECOND;
    await sleep(Math.max(0, arrives - performance.now()));
    response.write(body.subarray(Math.max(sent, 0), sent + size));
  }
  response.end();
}

/** Runs in the page. It gives what `playAtOnce` has noted, once the visit has nothing left to fetch. */
async function notedTimes() {
  while (
    !sessionStorage.move ||
    !document.querySelector("[data-works-offline]")
  ) {
    if (performance.now() > 120_000) throw new Error("the visit has stalled");
    await new Promise((done) => setTimeout(done, 500));
  }
  return { ...sessionStorage };
}

async function visit(context, url, game) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(playAtOnce, game);
  await page.goto(url, { waitUntil: "commit" });
  // Playwright's own waits would load its scripts into the slowed page. The gesture starts the sound, as a real press does.
  const { result, exceptionDetails } = await session.send("Runtime.evaluate", {
    expression: `(${notedTimes})()`,
    awaitPromise: true,
    returnByValue: true,
    userGesture: true,
  });
  if (exceptionDetails) throw new Error(result.description);
  const { start, ...times } = result.value;
  await page.close();
  return (name) =>
    name === "bytes" ? meter.bytesAskedBy(times.move) : times[name] - start;
}

const host = await new Host(SITE).start();
host.servesFolders = true;
const { read } = host;
const meter = new Meter(host, sendSlowly);
slowWorkers(host, read);

/** @param {string} game @param {string} locale */
async function measure(game, locale) {
  const profile = await mkdtemp(join(tmpdir(), "cardfray-bench-"));
  const context = await chromium.launchPersistentContext(profile, {
    ...config.use.launchOptions,
    viewport: { width: 390, height: 664 },
    locale,
  });
  // The browser's own start is not the site's.
  await sleep(2000);
  meter.reset();
  const first = await visit(context, host.url, game);
  const second = await visit(context, host.url, game);
  await context.close();
  await rm(profile, { recursive: true });
  return [
    ...["page", "move", "bytes"].map(first),
    ...["page", "table", "move"].map(second),
  ];
}

// Every game in English, and the heaviest in every other language.
const trials = [
  ...GAMES.map((game) => [game, "en"]),
  ...LANGUAGES.filter((tag) => tag !== "en").map((tag) => ["superjack", tag]),
];
console.log(
  "| Game | Language | First page | First move | Fetched by then | Second visit: page | Second visit: table | Second visit: move |\n|---|---|--:|--:|--:|--:|--:|--:|",
);
for (const [game, tag] of trials) {
  if (process.env.GAME && process.env.GAME !== game) continue;
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await measure(game, tag));
  const medians = runs[0].map(
    (_, column) =>
      runs.map((run) => run[column]).sort((a, b) => a - b)[RUNS >> 1],
  );
  const cells = medians.map((median, column) =>
    column === 2
      ? `${Math.round(median / 1000)} KB`
      : `${(median / 1000).toFixed(2)} s`,
  );
  console.log(`| ${game} | ${tag} | ${cells.join(" | ")} |`);
}
host.stop();
