// What every spec shares: a real server or the static site, pages that fail on a console error, and ways to open a table.
/** @import { BrowserContext, Fixtures, Page, PlaywrightTestArgs, PlaywrightTestOptions, PlaywrightWorkerOptions } from "@playwright/test" */
/** @import { Created, NewTable } from "/protocol" */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { sitePath } from "../assets/lib/site-path.js";
import { reportRequests, serverAddress } from "./as-server.js";
import { edgeCommand } from "./edge/command.js";
import { Host, listenOnLoopback } from "./host.js";

export { expect };
/** Whether the real runtime stands in for the server, with the site as its pages. */
export const IS_EDGE = Boolean(process.env.CARDFRAY_EDGE);
export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
};

/** Leaves a repeat of a test, at another size, input or game, to `scripts/long screens`. Every flow runs in CI. @param {boolean} isLong */
export const longIf = (isLong) => ({ tag: isLong ? ["@long"] : [] });

/** Where a page ends up that a server has at `path`. @param {string} path */
export const pageAt = (path) => (IS_EDGE ? `/${sitePath(path, "")}` : path);

/** The built binary, on a free loopback port with a database of its own. */
export class Server {
  url = "http://127.0.0.1:0";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;

  /** @param {string} folder @param {string[]} flags */
  constructor(folder, flags = []) {
    this.flags = flags;
    this.database = join(folder, "tables.db");
  }

  /** After a stop, it starts again at the same address. */
  async start() {
    if (IS_EDGE) return this.#startEdge();
    const options = [
      "--listen",
      this.url.replace("http://", ""),
      "--database",
      this.database,
      "--no-open",
      "--log",
      "error",
    ];
    const child = spawn(
      process.env.CARDFRAY_BIN ?? "target/debug/cardfray",
      ["serve", ...options, ...this.flags],
      {
        stdio: ["ignore", "pipe", "inherit"],
        env: { ...process.env, LC_ALL: "C" },
      },
    );
    this.#process = child;
    await once(child, "spawn");
    for await (const line of createInterface(child.stdout)) {
      const [address] = line.match(/http:\/\/[\w.]+:\d+/) ?? [];
      if (address) return void (this.url = address);
    }
    throw new Error("the server ended without giving its address");
  }

  /** The real runtime stands in for the server. */
  async #startEdge() {
    if (this.url.endsWith(":0")) {
      const { origin, stop } = await listenOnLoopback(() => {});
      stop();
      this.url = origin;
    }
    const { port } = new URL(this.url);
    const [program, ...options] = await edgeCommand(
      `${this.database}-objects`,
      Number(port),
      this.flags,
    );
    this.#process = spawn(program, options, { stdio: "ignore" });
    await expect(() => fetch(`${this.url}/healthz`)).toPass({
      intervals: [50],
      timeout: 30_000,
    });
  }

  async stop() {
    const signal = IS_EDGE ? "SIGKILL" : "SIGTERM";
    if (this.#process?.exitCode === null && this.#process.kill(signal))
      await once(this.#process, "exit");
  }
}

/** Runs a server in a folder of its own while `use` lasts. @param {string[]} flags @param {(server: Server) => Promise<void>} use */
export async function withServer(flags, use) {
  const folder = await mkdtemp(join(tmpdir(), "cardfray-"));
  const server = new Server(folder, flags);
  await server.start();
  try {
    await use(server);
  } finally {
    await server.stop();
    await rm(folder, { recursive: true });
  }
}

/** A `test` whose every case has a server to itself, started with `flags`. @param {typeof test} plain @param {string[]} flags */
export const withOwnServer = (plain, flags) =>
  plain.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    baseURL: ({}, use) => withServer(flags, ({ url }) => use(url)),
  });

/**
 * Turns animation off unless the context has settings already, and collects its console errors.
 * @param {BrowserContext} context
 * @param {string[]} errors
 */
export async function prepare(context, errors) {
  await context.addInitScript(() => {
    if (location.protocol === "http:")
      localStorage["cardfray:settings"] ??= JSON.stringify({
        speed: "off",
        sound: false,
      });
  });
  // As on a later visit to a server, so that the type does not change in the middle of a test.
  await context.addInitScript(() => {
    if (location.protocol === "http:")
      localStorage["cardfray:art:type"] ??= '""';
  });
  // The table drops presses that come too soon to be meant. These seem to come long after, as a patient player's do.
  await context.addInitScript(() => {
    const { get } = Object.getOwnPropertyDescriptor(
      Event.prototype,
      "timeStamp",
    );
    Object.defineProperty(UIEvent.prototype, "timeStamp", {
      get() {
        return get.call(this) + (window.pressesAreTimed ? 0 : 1e7);
      },
    });
  });
  context.on(
    "console",
    (message) => message.type() === "error" && errors.push(message.text()),
  );
  context.on("weberror", (error) => errors.push(String(error.error().stack)));
}

/**
 * `errors` must be empty when a test ends; a test that expects some takes them out.
 * `site` is the static site's folder and `host` serves it, in the project of that name. `address` says where a page is.
 * @type {Fixtures<{ errors: string[], site?: string, host?: Host, address: (path: string) => string }, { server: Server }, PlaywrightTestArgs & PlaywrightTestOptions, PlaywrightWorkerOptions>}
 */
const fixtures = {
  // eslint-disable-next-line no-empty-pattern
  server: [({}, use) => withServer([], use), { scope: "worker" }],
  site: [undefined, { option: true }],
  async host({ site }, use) {
    const host = site && (await new Host(site).start());
    await use(host);
    host?.stop();
  },
  async baseURL({ server, host }, use) {
    if (!host) return use(server.url);
    const { origin, stop } = await serverAddress(host.url, () => host.context);
    await use(origin);
    stop();
  },
  address: ({ server, host }, use) =>
    use((path) => (host ? host.url + sitePath(path, "") : server.url + path)),
  errors: [
    async ({ context, host, baseURL }, use) => {
      /** @type {string[]} */
      const errors = [];
      await prepare(context, errors);
      if (host) await reportRequests((host.context = context), errors, baseURL);
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
};
export const test = base.extend(fixtures);

/** Gives a page the tokens of a new table, and goes to it. @param {Page} page @param {Created} created */
export async function sitAt(page, created) {
  const kept = JSON.stringify({ tokens: created.tokens.filter(Boolean) });
  await page.addInitScript(
    ([key = "", value]) => (localStorage[key] ??= value),
    [`cardfray:table:${created.table}`, kept],
  );
  await page.goto(`/table/${created.table}`);
  await page
    .locator(".table[data-seq], [data-continue], .cover")
    .first()
    .waitFor();
  return created;
}

/** @param {Page} page @param {NewTable} table */
export async function openTable(page, table) {
  const response = await page.request.post("/api/tables", { data: table });
  expect(response.status(), await response.text()).toBe(201);
  return sitAt(page, await response.json());
}

/** Plays on from a record, against easy bots. @param {Page} page @param {string[]} lines */
export async function takeUp(page, lines) {
  const headers = { "content-type": "application/octet-stream" };
  const response = await page.request.post("/api/records?bot=easy", {
    data: `${lines.join("\n")}\n`,
    headers,
  });
  expect(response.status(), await response.text()).toBe(201);
  return sitAt(page, await response.json());
}

/** The whole table is on the screen, with nothing to scroll. @param {Page} page */
export async function expectFit(page) {
  await expect(page.locator(".board")).not.toHaveAttribute("data-scrolls");
  for (const part of [".goal", ".layout", ".dock"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
}

/** No violation of WCAG 2.2 AA, and no sideways scrolling. @param {Page} page */
export async function expectAccessible(page) {
  // Preloading copies imported style sheets into inline ones, which the content security policy refuses.
  const { violations } = await new AxeBuilder({ page })
    .options({ preload: false })
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
    .analyze();
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map(
        ({ target, failureSummary }) => `${id} ${target}: ${failureSummary}`,
      ),
    ),
  ).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth),
  ).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
