// The site's addresses, on hosts that serve a folder's page and on those that do not.
import { deflateSync } from "node:zlib";
import { expect, test } from "../fixture.js";
import { resign, unfoldResult } from "../friends.js";
import { options } from "../player.js";

// It would answer in the host's place.
test.use({ serviceWorkers: "block" });

test("no link or button leads to a folder", async ({ page, host }) => {
  const links = [];
  const look = async (mark) => {
    await page.locator(mark).first().waitFor();
    const all = page.locator("a[href]:not([data-needs-server])");
    links.push(...(await all.evaluateAll((each) => each.map((a) => a.href))));
  };
  await page.goto(`${host.url}index.html`);
  await look(".game");
  await page.getByRole("button", { name: "Play Card Capture" }).click();
  await options(page);
  await resign(page);
  await unfoldResult(page);
  await look(".result");
  await page.getByRole("button", { name: "Share a link" }).click();
  await page.goto(await page.locator("[data-kind=game] input").inputValue());
  await look(".place");
  expect(links.length).toBeGreaterThan(15);
  for (const link of new Set(links))
    expect((await page.request.get(link)).status(), link).toBe(200);
});

test("the first release's addresses work where they did", async ({
  page,
  host,
}) => {
  host.servesFolders = true;
  await page.goto(host.url);
  await page.getByRole("button", { name: "Play Card Capture" }).click();
  await options(page);
  await page.goto(page.url().replace("index.html", ""));
  await expect(page.locator(".table")).toHaveAttribute("data-choosing");
  const record = deflateSync("game: card-capture\ndeal: 1\n1: resign\n");
  await page.goto(`${host.url}open/#game=${record.toString("base64url")}`);
  await expect(page.locator(".place")).toHaveText("0 / 1");
});
