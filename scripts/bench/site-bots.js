// `hard` in Chromium against `hard` in the `dist` build, on the same decisions, in CPU time.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { Host } from "../../crates/web/tests/host.js";
import config from "../../playwright.config.js";

const DEALS = Number(process.env.DEALS ?? 5);
const BINDINGS = "target/wasm/bindings";

/** Runs in the page. It plays the table once, and returns a function that thinks through its turns again. */
async function rehearse(table) {
  const { Engine } = await import("./engine.js");
  const ask = (engine, command, revisions) =>
    JSON.parse(engine.run(command, revisions).body);
  const engine = new Engine(window.module);
  const revisions = [];
  const run = (command) => {
    const { body, changes } = engine.run(command, revisions);
    revisions.push(...changes.map(([, revision]) => revision));
    return body;
  };
  const request = { kind: "request", method: "POST", path: "/tables" };
  const { table: id } = JSON.parse(
    run({ ...request, body: JSON.stringify(table) }),
  );
  const turns = [];
  for (let due; (due = ask(engine, { kind: "next_task", table: id }));) {
    const think = { kind: "think", table: id, body: JSON.stringify(due.turn) };
    turns.push([think, [...revisions]]);
    run({ kind: "decide", table: id, body: run(think) });
  }
  // Another address gives another instance, without the tables that the bots have built in this one.
  const fresh = await import(`./${crypto.randomUUID()}/engine.js`);
  window.think = () => {
    const thinker = new fresh.Engine(window.module);
    for (const turn of turns) thinker.run(...turn);
  };
  return run({ ...request, method: "GET", path: `/tables/${id}/record` });
}

const host = await new Host("crates/web/assets/site").start();
const { read } = host;
host.read = async (address) => {
  const path = address.split("/").at(-1);
  if (path === "index.html") return "<title></title>";
  return path.startsWith("bindings")
    ? readFile(`${BINDINGS}/${path}`)
    : read(path);
};
const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage();
await page.goto(host.url);
const games = await page.evaluate(async () => {
  window.module = await WebAssembly.compile(
    await (await fetch("bindings_bg.wasm")).arrayBuffer(),
  );
  const { Engine } = await import("./engine.js");
  const asked = { kind: "request", method: "GET", path: "/games" };
  return JSON.parse(new Engine(window.module).run(asked).body);
});
const session = await page.context().newCDPSession(page);
await session.send("Performance.enable");
async function cpuSeconds() {
  const { metrics } = await session.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === "ThreadTime").value;
}

console.log(
  "| `hard` at | Moves | Native | WebAssembly | Ratio |\n|---|--:|--:|--:|--:|",
);
for (const { id, title, min_players: players } of games) {
  let [native, wasm, moves] = [0, 0, 0];
  for (let deal = 0; deal < DEALS; deal++) {
    const table = { game: id, seats: Array(players).fill("hard"), deal };
    const output = String(
      execFileSync("target/dist/examples/bots", [JSON.stringify(table)]),
    );
    const record = await page.evaluate(rehearse, table);
    if (!output.endsWith(record))
      throw new Error(`${id} differs on deal ${deal}`);
    const start = await cpuSeconds();
    await page.evaluate(() => window.think());
    wasm += (await cpuSeconds()) - start;
    native += Number.parseFloat(output);
    moves += record.match(/^\d:/gm).length;
  }
  const perMove = (seconds) => `${((1000 * seconds) / moves).toFixed(1)} ms`;
  console.log(
    `| ${title} | ${moves} | ${perMove(native)} | ${perMove(wasm)} | ${(wasm / native).toFixed(2)} |`,
  );
}
await browser.close();
host.stop();
