// Each language's first page and rules have an address of their own.
import { expect, test } from "../fixture.js";
import { LANGUAGES } from "../readers.js";
import { GAMES } from "./ids.js";
import { visit } from "./visit.js";

const expectLanguage = (page, tag) =>
  expect(page.locator("html")).toHaveAttribute("lang", tag);

test.describe("with no scripts, as a search engine reads", () => {
  test.use({ javaScriptEnabled: false });

  test("a page links to itself in every language, and each has its own text", async ({
    page,
    host,
  }) => {
    for (const path of [
      "index.html",
      ...GAMES.map((game) => `rules/${game}/index.html`),
    ]) {
      await page.goto(host.url + path);
      const links = await page
        .locator("a[hreflang]")
        .evaluateAll((all) => all.map((link) => [link.hreflang, link.href]));
      expect(links.map(([tag]) => tag).sort()).toEqual(LANGUAGES);
      const texts = new Set();
      for (const [tag, address] of links) {
        expect(address).toBe(host.url + (tag === "en" ? "" : `${tag}/`) + path);
        const html = await (await page.request.get(address)).text();
        expect(html).toContain(`<html lang="${tag}"`);
        texts.add(html.match(/<main.*?<p>(.*?)<\/p>/s)[1]);
      }
      expect(texts.size).toBe(LANGUAGES.length);
    }
  });
});

test("whoever comes by a language's address goes on in it, and can switch", async ({
  page,
  host,
}) => {
  await page.goto(`${host.url}de/rules/card-capture/index.html`);
  await expect(page.locator(".position .piece").first()).toBeVisible();
  await expect(page).toHaveTitle(/Regeln/);
  await page.locator("#start .primary").click();
  await page.locator(".chapter-line b").waitFor();
  await expectLanguage(page, "de");
  expect(host.asked.filter((path) => path.includes("/words/en/"))).toEqual([]);

  await page.goto(`${host.url}uk/index.html`);
  await expectLanguage(page, "uk");
  await page.locator(".language-switch select").selectOption("en");
  await expect(page.getByLabel("Language")).toBeAttached();
  expect(page.url()).toBe(`${host.url}index.html`);
});

test("a game is dealt from a language's first page", async ({ page, host }) => {
  await page.goto(`${host.url}zh-Hans/index.html`);
  await page.locator("[data-game=card-capture] [data-action=play]").click();
  await expect(page.locator(".table")).toHaveAttribute("data-choosing");
  await page.reload();
  await expect(page.locator(".prompt")).toHaveText(/\p{sc=Han}/u);
});

test.describe("in Ukrainian", () => {
  test.use({ locale: "uk" });

  test("its addresses and its type work with no network", async ({
    page,
    host,
  }) => {
    await visit(page);
    host.stop();
    await page.goto(`${host.url}uk/rules/superjack/index.html#house-rules`);
    await expect(page).toHaveTitle(/Правила/);
    await expect(page.locator("#house-rules h2")).toBeInViewport();
    const faces = await page.evaluate(() =>
      document.fonts.load("700 1em Alegreya", "Ї"),
    );
    expect(faces).toHaveLength(1);
    await page.goto(`${host.url}uk`);
    await expect(page.locator("#fan > *").first()).toBeVisible();
  });
});
