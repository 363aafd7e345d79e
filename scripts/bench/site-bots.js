// `hard` in Chromium against `hard` in the `dist` build, on the same decisions, in CPU time.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import { Host } from "../../crates/web/tests/host.js";
import config from "../../playwright.config.js";

const DEALS = Number(process.env.DEALS ?? 5);
const BINDINGS = "target/wasm/bindings";
/** The bindings ask for words, which nobody reads here. */
const BESIDE_BINDINGS = {
  "index.html": "<title></title>",
  "words.js": `export const languageTag = () => "en", sayJson = (json) => JSON.parse(json).id;`,
};

/** Runs in the page. It plays the table once, and returns a function that thinks through its turns again. */
async function rehearse(table) {
  const { Worker, think } = await import("./bindings.js");
  const [revisions, turns] = [[], []];
  const errand = (done) => ({ done, stop() {} });
  const worker = new Worker({
    read: async (_, first) => JSON.stringify(revisions.slice(first)),
    add: async (json) =>
      Boolean(revisions.push(...JSON.parse(json).map(([, each]) => each))),
    sleep: (time) => errand(new Promise((wake) => setTimeout(wake, time))),
    think(order, _, count) {
      const turn = [order, JSON.stringify(revisions.slice(0, count)), () => {}];
      turns.push(turn);
      return errand(Promise.resolve(think(...turn)));
    },
  });
  const ask = async (method, path, body = "") =>
    (
      await worker.request(
        method,
        path,
        undefined,
        new TextEncoder().encode(body),
      )
    )[1];
  const { table: id } = JSON.parse(
    await ask("POST", "/api/tables", JSON.stringify(table)),
  );
  await new Promise((over) => {
    window.socket = worker.connect(
      (text) => JSON.parse(text).view?.over && over(),
    );
    window.socket.send("{}");
    window.socket.send(
      JSON.stringify({ type: "follow", id: 1, topic: "table", table: id }),
    );
  });
  // Another address gives another instance, without the tables that the bots have built in this one.
  const fresh = await import(`./${crypto.randomUUID()}/bindings.js`);
  window.think = () => {
    window.install(fresh);
    for (const turn of turns) fresh.think(...turn);
  };
  return ask("GET", `/api/tables/${id}/record`);
}

const host = await new Host(BINDINGS).start();
const { read } = host;
host.read = async (address) => {
  const path = address.replace(/^[\da-f-]{36}\//, "");
  return BESIDE_BINDINGS[path] ?? read(path);
};
const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage();
await page.goto(`${host.url}index.html`);
const parts = readdirSync(`${BINDINGS}/parts`).filter((name) =>
  /^(?!core\.).*\.wasm$/.test(name),
);
const games = await page.evaluate(async (parts) => {
  const compile = async (name) =>
    WebAssembly.compile(await (await fetch(`parts/${name}`)).arrayBuffer());
  const [module, ...others] = await Promise.all(
    ["core.wasm", ...parts].map(compile),
  );
  // Split as on the site, where a call between parts costs more.
  window.install = ({ initSync }) => {
    const core = initSync({ module });
    for (const part of others) new WebAssembly.Instance(part, { core });
  };
  const bindings = await import("./bindings.js");
  window.install(bindings);
  const asking = new bindings.Worker({}).request(
    "GET",
    "/api/games",
    undefined,
    new Uint8Array(),
  );
  return JSON.parse((await asking)[1]);
}, parts);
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
