import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const folders = (process.env.PATH ?? "").split(delimiter);
// The headless shell is Chromium without its windows, and runs the tests in two thirds of the time.
const installed = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
].flatMap((name) => folders.map((folder) => join(folder, name)));

/** Every other test runs on the static site too, unless its title says `@server`. */
const SERVER_ONLY =
  /(arrival|calls|club|connection|days|edge\/pages|failures|handover|lint|nights|online|order|rulings|seats|silence|storage|time|wording)\.spec/;
/** What friends do. These run on the edge too, unless a title says `@no-edge`. */
const ON_THE_EDGE = /\/(api|arrival|days|edge\/pages|online|seats|time)\.spec/;
const site = process.env.CARDFRAY_SITE;
const leftOut = process.env.CARDFRAY_LONG ? [] : [/@long/];

export default defineConfig({
  testDir: "crates/web/tests",
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: "list",
  projects: [
    process.env.CARDFRAY_EDGE
      ? {
          name: "edge",
          testMatch: ON_THE_EDGE,
          grepInvert: [/@no-edge/, ...leftOut],
        }
      : {
          name: "server",
          testIgnore: /tests\/(site|edge)\//,
          grepInvert: leftOut,
        },
    ...(site
      ? [
          {
            name: "site",
            use: { site },
            testIgnore: SERVER_ONLY,
            grepInvert: [/@server/, ...leftOut],
          },
        ]
      : []),
  ],
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    launchOptions: {
      executablePath:
        process.env.CHROMIUM ?? installed.find((path) => existsSync(path)),
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        "--no-first-run",
        ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      ],
    },
  },
});
