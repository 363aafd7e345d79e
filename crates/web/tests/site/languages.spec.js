// The site's languages: how one is chosen, what is kept of it, and that its words are the server's.
import { askSite } from "../as-server.js";
import { expect, longIf, openTable, test } from "../fixture.js";
import { excuse } from "../friends.js";
import { LANGUAGES } from "../readers.js";
import { GAMES } from "./ids.js";
import { SOLITAIRE, move, visit } from "./visit.js";

const expectLanguage = (page, tag) =>
  expect(page.locator("html")).toHaveAttribute("lang", tag);
const whole = (page) => page.locator("[data-works-offline]").waitFor();
const UNREACHED = /Failed to load resource/;

/** The host keeps back every file of words, until the result is called. */
function holdWords(host) {
  const { read } = host;
  let letThrough;
  const held = new Promise((done) => (letThrough = done));
  host.read = async (path) => {
    if (path.includes("/words/")) await held;
    return read(path);
  };
  return letThrough;
}

test.describe("in a browser that prefers Mexican Spanish", () => {
  test.use({ locale: "es-MX" });

  test("no English is shown while the Spanish comes", async ({
    page,
    host,
  }) => {
    const letThrough = holdWords(host);
    await page.goto(`${host.url}rules/card-capture/index.html`);
    await expect(page.locator("h1")).toBeHidden();
    await expect(page).toHaveTitle("Cardfray");
    letThrough();
    await expect(page.locator("h1")).toHaveText(/Captura de Cartas/);
    await expect(page).toHaveTitle("Captura de Cartas · Reglas · Cardfray");
    await expect(page.locator(".position .piece").first()).toBeVisible();
    expect(page.url()).toBe(`${host.url}rules/card-capture/index.html`);
  });

  test("the address comes before the switch, and the switch before the browser", async ({
    page,
  }) => {
    await page.goto("/");
    await page.getByLabel("Idioma").selectOption("en");
    await expect(page.getByLabel("Language")).toBeAttached();
    await page.goto("/stats?language=es");
    await expectLanguage(page, "es");
    await page.goto("/stats?language=xx");
    await expectLanguage(page, "en");
  });

  test("only Spanish is kept, and English is said to be out of reach", async ({
    page,
    host,
    errors,
  }) => {
    await visit(page);
    expect(
      host.asked.filter((path) =>
        /words\/en\/|^(?!.*blank).*\/(rules|guide)\/[^/]+\/index\.html/.test(
          path,
        ),
      ),
    ).toEqual([]);
    host.stop();
    await page.getByLabel("Idioma").selectOption("en");
    const alert = page.getByRole("alert");
    await expect(alert).toContainText("cargar el idioma English");
    await expect(page.getByLabel("Idioma")).toHaveValue("es");
    await page.goto("/learn/superjack?language=en");
    await expect(alert).toContainText("cargar el idioma English");
    await expectLanguage(page, "es");
    await expect(page.locator(".chapter-line")).toContainText(
      "Gemas y criaturas",
    );
    await openTable(page, SOLITAIRE);
    await move(page);
    await expect(page.locator("h1")).toHaveText("Captura de Cartas");
    excuse(errors, UNREACHED);
  });

  test("a page that can get no words says so", async ({
    page,
    host,
    errors,
  }) => {
    const { read } = host;
    host.read = async (path) =>
      path.includes("/words/") ? undefined : read(path);
    await page.goto("/");
    await expect(page.getByRole("alert")).toContainText("no se ha cargado");
    excuse(errors, UNREACHED);
  });
});

test("a press of Play that comes before the words is not lost", async ({
  page,
  host,
}) => {
  const letThrough = holdWords(host);
  await page.goto("/");
  await page.getByRole("button", { name: "Play Card Capture" }).click();
  letThrough();
  await expect(page.locator(".table")).toHaveAttribute("data-choosing");
});

test("the switch works with no network between languages that have been used", async ({
  page,
  host,
}) => {
  await visit(page);
  expect(host.asked.filter((path) => /words\/es\//.test(path))).toEqual([]);
  await page.getByLabel("Language").selectOption("es");
  await expectLanguage(page, "es");
  await whole(page);
  host.stop();
  await page.goto("/rules/superjack");
  await page.getByLabel("Idioma").selectOption("en");
  await expect(page).toHaveTitle(/Rules/);
  await page.getByLabel("Language").selectOption("es");
  await expect(page).toHaveTitle(/Reglas/);
});

const [STEPS, HINT_EVERY] = [90, 45];

/** Plays a seeded game by its menus, with people in every seat. @returns {Promise<unknown[]>} all that was said */
async function transcript(ask, game) {
  const said = [];
  async function note(...call) {
    const answer = JSON.parse(await ask(...call));
    // A room has the time in it.
    said.push({
      asked: call[1].replace(/^\/tables\/\w+/, ""),
      ...answer,
      room: null,
    });
    return answer;
  }
  const games = JSON.parse(await ask("GET", "/games"));
  const { min_players: players } = games.find(({ id }) => id === game);
  said.push(games);
  const names = ["Zoë", ""].slice(0, players);
  const seats = Array(players).fill("person");
  const { table, tokens } = JSON.parse(
    await ask("POST", "/tables", { game, seats, names, deal: 11 }),
  );
  const at = `/tables/${table}`;
  let [random, view] = [1, await note("GET", at)];
  for (let step = 0; step < STEPS && !view.over; step++) {
    const token = tokens[view.to_move[0] - 1];
    if (view.seat !== view.to_move[0])
      view = await note("GET", at, undefined, token);
    const { seq, menu } = view;
    const play = (move, by = token) =>
      note("POST", `${at}/moves`, { seq, move }, by);
    const offers = menu.offers.filter(({ move }) => move);
    random = (random * 48_271) % 2_147_483_647;
    const { move } = offers[random % offers.length];
    if (step % HINT_EVERY === 0) {
      await note("POST", `${at}/hint`, {}, token);
      await note("GET", `${at}/memory`, undefined, token);
      for (const wrong of ["snap", `${move.split(" ")[0]} JK JK`, "1X"])
        await play(wrong);
      await play(move, "no-token");
    }
    const answer = await play(move);
    view = answer.error ? await note("GET", at, undefined, token) : answer;
  }
  await note(
    "POST",
    `${at}/moves`,
    { seq: view.seq, move: "resign" },
    tokens[0],
  );
  for (const list of ["log", "replay/moves"])
    await note("GET", `${at}/${list}`, undefined, tokens[0]);
  return said;
}

for (const [index, language] of LANGUAGES.entries())
  for (const game of GAMES)
    test(
      `the worker's words for ${game} are the server's, in ${language}`,
      longIf(
        !["en", "es"].includes(language) &&
          game !== GAMES[index % GAMES.length],
      ),
      async ({ page, server, errors }) => {
        await page.goto(`/missing?language=${language}`);
        const ofSite = async (method, path, body, token) =>
          (
            await askSite(page, path, {
              method,
              token,
              body: JSON.stringify(body),
            })
          ).body;
        const ofServer = async (method, path, body, token) => {
          const headers = {
            "accept-language": language,
            "content-type": "application/json",
            ...(token && { authorization: `Bearer ${token}` }),
          };
          const sent = { method, headers, body: JSON.stringify(body) };
          return (await fetch(`${server.url}/api${path}`, sent)).text();
        };
        const [site, native] = await Promise.all(
          [ofSite, ofServer].map((ask) => transcript(ask, game)),
        );
        expect(
          native.filter(({ events }) => events?.length).length,
        ).toBeGreaterThan(5);
        expect(native.filter(({ error }) => error).length).toBeGreaterThan(3);
        native.forEach((answer, index) => expect(site[index]).toEqual(answer));
        excuse(errors, /status of 4/);
      },
    );
