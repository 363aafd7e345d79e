// What each game's big effects cost a slow phone. It steps to them in replays, and reads Chromium's trace.
import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { withServer } from "../../crates/web/tests/fixture.js";
import config from "../../playwright.config.js";
import { SLOWDOWN } from "./slow-phone.js";

process.env.CARDFRAY_BIN ??= "target/dist/cardfray";

/** By game and example, the kinds of event to show. The last of each kind is taken. */
const MOMENTS = {
  "card-capture": {
    won: ["win", "capture", "yield"],
    "000-whole": ["sacrifice"],
  },
  "capture-the-commander": {
    "000-whole": ["fall", "capture"],
    "tie-twice": ["tie"],
  },
  superjack: {
    "000-whole": ["hit", "wound", "fall"],
    steal: ["steal"],
    "three-stacks": ["superjack"],
    "counter-countered": ["countered"],
  },
  "target-practice": { "000-whole": ["capture", "miss"] },
  "twelve-man-combat": { "000-whole": ["kill", "fall", "ace"] },
};
const CATEGORIES = [
  "devtools.timeline",
  "disabled-by-default-devtools.timeline",
];
const SCRIPTS = ["FunctionCall", "EventDispatch", "TimerFire", "RunMicrotasks"];

/** Runs in the page, and stamps each frame: `first` if an effect has just begun, `running` after that, or else `idle`. */
function stampFrames() {
  let [running, hasBegun, isRestyled, last] = [0, false, false, "idle"];
  let hasMoved = false;
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    const end = () => running--;
    [running, hasBegun] = [running + 1, true];
    animation.finished.then(end, end);
    return animation;
  };
  // A thrown card is moved by script.
  new MutationObserver(() => (isRestyled = true)).observe(
    document.querySelector(".layout"),
    { subtree: true, attributeFilter: ["style"] },
  );
  (function stamp() {
    const isMoving = running > 0 || isRestyled;
    last =
      hasBegun || (isMoving && last === "idle")
        ? "first"
        : isMoving
          ? "running"
          : "idle";
    console.timeStamp(`frame ${last}`);
    hasMoved ||= hasBegun;
    hasBegun = isRestyled = false;
    requestAnimationFrame(stamp);
  })();
  window.hasPlayed = () =>
    hasMoved &&
    last === "idle" &&
    !document.querySelector(".table[data-playing]");
}

const endOf = ({ ts, dur = 0 }) => ts + dur;

/** In milliseconds. One call may lie within another. */
function timeIn(events) {
  let [sum, reached] = [0, 0];
  for (const event of events) {
    sum += Math.max(0, endOf(event) - Math.max(event.ts, reached));
    reached = Math.max(reached, endOf(event));
  }
  return sum / 1000;
}

/** A frame runs from the end of the task that drew the one before, to the end of its own. */
function framesOf(trace) {
  const stateOf = ({ args }) =>
    args?.data?.message?.match?.(/^frame (\w+)/)?.[1];
  const stamps = trace.filter(stateOf).sort((a, b) => a.ts - b.ts);
  const own = trace
    .filter(({ pid, tid }) => pid === stamps[0].pid && tid === stamps[0].tid)
    .sort((a, b) => a.ts - b.ts);
  const tasks = own.filter(({ name }) => name === "RunTask");
  const ends = stamps.map((stamp) =>
    endOf(tasks.findLast(({ ts }) => ts <= stamp.ts) ?? stamp),
  );
  return stamps.slice(1).map((stamp, i) => {
    const within = own.filter(({ ts }) => ts >= ends[i] && ts < ends[i + 1]);
    return {
      state: stateOf(stamp),
      length: (ends[i + 1] - ends[i]) / 1000,
      layouts: within.filter(({ name }) => name === "Layout").length,
      script: timeIn(within.filter(({ name }) => SCRIPTS.includes(name))),
    };
  });
}

/** Opens an example as a finished table, and finds the moves that have these events. */
async function findMoves(page, path, kinds) {
  const lines = await readFile(
    `crates/table/tests/examples/${path}.fray`,
    "utf8",
  );
  const created = await (
    await page.request.post("/api/records?seat=1", { data: Buffer.from(lines) })
  ).json();
  const headers = { authorization: `Bearer ${created.tokens[0]}` };
  const table = `/api/tables/${created.table}`;
  const ask = async (path) =>
    (await page.request.get(table + path, { headers })).json();
  const { over, seq } = await ask("");
  if (!over)
    await page.request.post(`${table}/moves`, {
      headers,
      data: { seq, move: "resign" },
    });
  const [wanted, moves] = [new Set(kinds), []];
  for (let at = lines.match(/^\d:/gm).length; at > 0 && wanted.size; at--) {
    const { view } = await ask(`/replay?at=${at}&seat=1`);
    if (view.events.filter(({ kind }) => wanted.delete(kind)).length)
      moves.push(at);
  }
  if (wanted.size) throw new Error(`${path} has no ${[...wanted]}`);
  await page.addInitScript(
    ([key, tokens]) => (localStorage[key] = JSON.stringify({ tokens })),
    [`cardfray:table:${created.table}`, created.tokens.filter(Boolean)],
  );
  return moves.map((at) => `/replay/${created.table}?at=${at - 1}&seat=1`);
}

async function framesAt(page, address) {
  await page.goto(address, { waitUntil: "networkidle" });
  await page.locator(".table[data-seq]").waitFor();
  const next = await page
    .getByRole("button", { name: "Next move" })
    .elementHandle();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(stampFrames);
  await browser.startTracing(page, { categories: CATEGORIES });
  await next.evaluate((button) => button.click());
  await page.waitForFunction(() => window.hasPlayed(), null, { polling: 200 });
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await session.detach();
  return framesOf(traceEvents);
}

function summary(frames) {
  const moving = frames.filter(({ state }) => state !== "idle");
  const later = frames.filter(({ state }) => state === "running");
  const sorted = (name) =>
    later.map((frame) => frame[name]).sort((a, b) => a - b);
  const [layouts, script] = [sorted("layouts"), sorted("script")];
  const middle = later.length >> 1;
  return [
    Math.round(
      (1000 * moving.length) /
        moving.reduce((sum, { length }) => sum + length, 0),
    ),
    later.length,
    layouts.filter(Boolean).length,
    `${layouts[middle]}, ${layouts.at(-1)}`,
    `${script[middle]?.toFixed(1)}, ${script.at(-1)?.toFixed(1)}`,
  ];
}

const asked = process.argv.slice(2);
const browser = await chromium.launch(config.use.launchOptions);
console.log(
  "| Game | Frames a second | Frames after an effect's first | Those with a layout | Layouts: median, worst | Script in ms: median, worst |",
);
console.log("|---|--:|--:|--:|--:|--:|");
await withServer([], async ({ url }) => {
  const page = await browser.newPage({
    baseURL: url,
    viewport: { width: 390, height: 664 },
  });
  page.setDefaultTimeout(120_000);
  for (const [game, examples] of Object.entries(MOMENTS)) {
    if (asked.length && !asked.includes(game)) continue;
    const frames = [];
    for (const [name, kinds] of Object.entries(examples))
      for (const address of await findMoves(page, `${game}/${name}`, kinds))
        frames.push(...(await framesAt(page, address)));
    console.log(`| ${[game, ...summary(frames)].join(" | ")} |`);
  }
}).finally(() => browser.close());
