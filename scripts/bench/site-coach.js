// How long a slow phone waits for the analysis board's first options, and for a review.
import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { Host } from "../../crates/web/tests/host.js";
import config from "../../playwright.config.js";
import { SLOWDOWN, slowWorkers } from "./slow-phone.js";

const SITE = process.env.CARDFRAY_SITE ?? "target/site";
const BINARY = process.env.CARDFRAY_BIN ?? "target/dist/cardfray";
const GAMES = Number(process.env.GAMES ?? 5);

const cardfray = (...words) => String(execFileSync(BINARY, words));

/** Runs in the page. It gives the milliseconds from pressing a button, or else from the page's request. */
function timeUntil([selector, button]) {
  const start = button ? performance.now() : 0;
  button?.click();
  return new Promise(function look(done) {
    if (document.querySelector(selector)) done(performance.now() - start);
    else setTimeout(look, 20, done);
  });
}

/** Each wait is a new page's, so it includes starting a thinker and loading the game's search. */
async function waits(context, file) {
  const page = await context.newPage();
  await page.goto(host.url);
  await page.locator("[data-works-offline]").waitFor({ state: "attached" });
  await page.locator("input[type=file]").setInputFiles(file);
  await page.waitForURL(/\/table\//);
  const replay = page.url().replace("/table/", "/replay/");
  const moves = (await readFile(file, "utf8")).match(/^\d:/gm).length;

  const session = await context.newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.goto(`${replay}&at=${moves >> 1}`);
  const analyse = page.getByRole("button", { name: "Analyse", exact: true });
  const button = await analyse.elementHandle();
  const options = await page.evaluate(timeUntil, [".option", button]);
  await page.goto("about:blank");
  await page.goto(`${replay}&seat=1&review`);
  const reviewed = await page.evaluate(timeUntil, [".accuracy"]);
  await page.close();
  return [options, reviewed];
}

const host = await new Host(SITE).start();
host.servesFolders = true;
slowWorkers(host, host.read);
const browser = await chromium.launch(config.use.launchOptions);
const context = await browser.newContext({
  viewport: { width: 390, height: 664 },
});

console.log("| Game | First options | Slowest | Review | Slowest |");
console.log("|---|--:|--:|--:|--:|");
for (const { id, title } of JSON.parse(cardfray("games", "--json"))) {
  if (process.env.GAME && process.env.GAME !== id) continue;
  const folder = await mkdtemp(join(tmpdir(), "cardfray-bench-"));
  cardfray("simulate", id, "--games", String(GAMES), "--records", folder);
  const runs = [];
  for (const name of await readdir(folder))
    runs.push(await waits(context, join(folder, name)));
  await rm(folder, { recursive: true });
  const cells = [0, 1].flatMap((column) => {
    const times = runs.map((run) => run[column]).sort((a, b) => a - b);
    return [times[times.length >> 1], times.at(-1)];
  });
  const seconds = cells.map((time) => `${(time / 1000).toFixed(2)} s`);
  console.log(`| ${title} | ${seconds.join(" | ")} |`);
}
await browser.close();
host.stop();
