// The site fetches only the parts of its WebAssembly that are wanted, and never lacks one.
import { readFileSync } from "node:fs";
import { languageOf } from "../../assets/site/files.js";
import { askSite } from "../as-server.js";
import { expect, longIf, test } from "../fixture.js";
import { excuse } from "../friends.js";
import { LANGUAGES } from "../readers.js";
import { Meter, playAtOnce } from "./first-move.js";
import { GAMES, idsIn } from "./ids.js";

const MAX_BYTES_TO_FIRST_MOVE = 450_000;

/** Superjack is the heaviest game, and Ukrainian the heaviest language. */
const isARepeat = (game, language) =>
  game !== "superjack" && !["en", "es", "uk"].includes(language);

for (const [game, language] of GAMES.flatMap((game) =>
  LANGUAGES.map((tag) => [game, tag]),
))
  test(
    `the first move of ${game} in ${language} needs few bytes, and no other game or language`,
    longIf(isARepeat(game, language)),
    async ({ page, host }) => {
      const meter = new Meter(host);
      const { read } = host;
      // As on any real link, the small files come first: the service worker has the table before the page is left.
      const isKept = () =>
        page.evaluate(async (game) => {
          const { version } = document.documentElement.dataset;
          const skin = await caches.match(`${version}/games/${game}/table.js`);
          return Boolean(skin && navigator.serviceWorker.controller);
        }, game);
      host.read = async (path) => {
        if (path.endsWith(`/${game}.bin`)) await expect.poll(isKept).toBe(true);
        return read(path);
      };
      await page.addInitScript(
        (tag) =>
          Object.defineProperty(navigator, "languages", { value: [tag] }),
        language,
      );
      await page.addInitScript(playAtOnce, game);
      await page.goto(`${host.url}index.html`, { waitUntil: "commit" });
      await page.waitForURL(/table/);
      const moved = await page.waitForFunction(() => sessionStorage.move);
      const time = await moved.jsonValue();
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      expect(meter.bytesAskedBy(time)).toBeLessThan(MAX_BYTES_TO_FIRST_MOVE);
      const parts = meter
        .askedBy(time)
        .map(({ path }) => path.split("/parts/"));
      expect(parts.flatMap(([, name]) => name ?? [])).toEqual([
        "core.bin",
        `${game}.bin`,
      ]);
      expect(
        new Set(host.asked.flatMap((path) => languageOf(path) ?? [])),
      ).toEqual(new Set([language]));
    },
  );

test.describe("a worker that has only the core", () => {
  // It would fetch the parts too.
  test.use({ serviceWorkers: "block", locale: "es" });

  /** Each request is a new page's first, and must find all its words. @param {import("@playwright/test").Page} page @param {string} url the site's */
  const askAfresh = (page, url) => async (method, path, body, token) => {
    await page.goto(`${url}missing/index.html`);
    const text = typeof body === "string" ? body : JSON.stringify(body);
    const answer = await askSite(page, path, { method, token, body: text });
    expect(answer.status, `${path}: ${answer.body}`).toBeLessThan(500);
    expect(idsIn(answer.body), path).toEqual([]);
    return answer;
  };

  test("answers every endpoint", async ({ page, host, errors }) => {
    test.slow();
    const ask = askAfresh(page, host.url);
    const game = "card-capture";
    const open = async (table) => {
      const answer = await ask("POST", "/tables", {
        game,
        seats: ["person"],
        ...table,
      });
      expect(answer.status, answer.body).toBe(201);
      return JSON.parse(answer.body);
    };
    for (const table of [
      { deal: "daily" },
      { deal: "winnable" },
      { puzzle: 0, seats: [] },
      { game: "Card Capture" },
    ])
      await open(table);
    const { table, tokens } = await open({ deal: 3 });
    const study = {
      of: { game, players: 1, rules: {}, bot: "easy" },
      games: 2,
    };
    const record = `game: ${game}\ndeal: 3\n`;
    const move = "yield 3H";
    const bodies = {
      "/games/{game}/lesson": { chapter: 0, moves: [] },
      "/games/{game}/allowed": { seats: ["person"], rules: {} },
      "/games/{game}/picture": { script: "" },
      "/games/{game}/position": { values: { row: "5C 6C 7C 8C" } },
      "/games/{game}/companion": { players: ["Ada"], day: 20_000 },
      "/tables": { game, seats: ["person"] },
      "/tables/{table}/moves": { seq: 0, move: "yield 3H" },
      "/tables/{table}/actions": { action: "propose", wish: "take_back" },
      "/tables/{table}/observation": { seq: 2, actions: [] },
      "/tables/{table}/seats": { invitation: "none" },
      "/tables/{table}/devices": { code: "none" },
      "/tables/{table}/forks": { at: 0 },
      "/records": `${record}1: ${move}\n`,
      "/tables/{table}/verdict": { move },
      "/tables/{table}/line": { move },
      "/analysis": { record },
      "/analysis/view": { record },
      "/analysis/verdict": { record, move },
      "/analysis/line": { record, move },
      "/analysis/review": { record, line: [move], seat: 1 },
      "/analysis/spacing": { card: null, recalled: true, now: 0 },
      "/lab/games": study,
      "/lab/report": study,
      "/lab/record": { of: study.of, index: 0 },
      "/lab/balance": { of: study.of, vary: ["jokers"], max_changes: 1 },
    };
    const source = readFileSync("crates/api/src/endpoints/mod.rs", "utf8");
    const endpoints = [...source.matchAll(/^ +([A-Z]+) "\/api(.*)" =>/gm)];
    expect(endpoints.length).toBeGreaterThan(25);
    for (const [, method, pattern] of endpoints) {
      if (pattern.endsWith("}/review"))
        await ask(
          "POST",
          `/tables/${table}/moves`,
          { seq: 2, move: "resign" },
          tokens[0],
        );
      const path = pattern.replace("{game}", game).replace("{table}", table);
      const body = method === "GET" ? undefined : (bodies[pattern] ?? {});
      const answer = await ask(method, path, body, tokens[0]);
      // These need an invitation or a link. Their handlers still run, to refuse.
      if (!/(observation|seats|devices)$/.test(pattern))
        expect(answer.status, `${path}: ${answer.body}`).toBeLessThan(300);
    }
    excuse(errors, /status of 4/);
  });

  for (const game of GAMES)
    test(`has a lesson, puzzles, a report, quick bots and a hint at ${game}`, async ({
      page,
      host,
    }) => {
      const ask = askAfresh(page, host.url);
      const step = { chapter: 0, moves: [] };
      await ask("POST", `/games/${game}/lesson`, step);
      for (const list of ["lesson", "puzzles"])
        await ask("GET", `/games/${game}/${list}`);
      const players = game === "card-capture" ? 1 : 2;
      const study = { of: { game, players, rules: {}, bot: "easy" }, games: 2 };
      expect((await ask("POST", "/lab/report", study)).status).toBe(200);
      await page.addInitScript(() => (Math.random = () => 0));
      await page.goto(`${host.url}index.html`);
      await page.locator(`[data-game=${game}] [data-action=play]`).click();
      await page.locator(".table[data-choosing]").waitFor();
      const id = new URL(page.url()).searchParams.get("id");
      const { tokens } = await page.evaluate(
        (id) => JSON.parse(localStorage[`cardfray:table:${id}`]),
        id,
      );
      const hint = await ask("POST", `/tables/${id}/hint`, {}, tokens[0]);
      expect(hint.status, hint.body).toBe(200);
    });

  test("fails cleanly at a call into a part that it lacks, and is replaced", async ({
    page,
    host,
    errors,
  }) => {
    const { read } = host;
    // Its first worker adds no part to the core.
    const lose = `{const {Instance}=WebAssembly;WebAssembly.Instance=function(module,imports){return imports.core?{}:new Instance(module,imports)}}`;
    host.read = async (path) =>
      path.endsWith("/worker.js") ? lose + (await read(path)) : read(path);
    await page.goto(`${host.url}index.html`);
    const start = page.locator("[data-game=card-capture] [data-action=play]");
    await start.click();
    await expect(page.getByRole("alert")).toContainText(
      "no se han podido cargar los juegos",
      { ignoreCase: true },
    );
    host.read = read;
    await start.click();
    await expect(page.locator(".table")).toHaveAttribute("data-choosing");
    excuse(errors, /RuntimeError|null function/);
  });
});
