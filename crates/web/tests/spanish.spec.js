// The ways in to Spanish: the browser's language, and the switch.
import { expect, prepare } from "./fixture.js";
import { host, test } from "./friends.js";
import { seated } from "./members.js";
import { options, play } from "./player.js";

const expectLanguage = (page, tag) =>
  expect(page.locator("html")).toHaveAttribute("lang", tag);

test.describe("in a Mexican browser", () => {
  test.use({ locale: "es-MX" });

  test("the pages are in Spanish", async ({ page }) => {
    await page.goto("/");
    await expectLanguage(page, "es");
    await expect(page.locator("h1")).toContainText("Juegos de cartas");
    await page.getByRole("button", { name: "Ajustes" }).click();
    await expect(page.getByRole("dialog")).toContainText("Sonido");
  });
});

test("the switch changes the language, through a reload and on another page", async ({
  page,
}) => {
  await page.goto("/");
  await expectLanguage(page, "en");
  await page.getByLabel("Language").selectOption("es");
  await expectLanguage(page, "es");
  await page.reload();
  await expectLanguage(page, "es");
  // The frame, the scripts and the API each choose for themselves.
  await page.goto("/puzzles/card-capture");
  await expectLanguage(page, "es");
  await expect(page.getByRole("button", { name: "Ajustes" })).toBeVisible();
  await expect(page.locator("h1")).toContainText("Captura de Cartas");
  await page.getByLabel("Idioma").selectOption("en");
  await expect(page.locator("h1")).toContainText("Card Capture");
});

test("two people at one table each read an event in their own language @server", async ({
  page,
  browser,
  baseURL,
  errors,
}) => {
  const context = await browser.newContext({ baseURL, locale: "es-MX" });
  await prepare(context, errors);
  const guest = await context.newPage();
  const { table, path } = await host(page);
  await guest.goto(path);
  await guest.getByLabel("Tu nombre").fill("Bo");
  await guest.getByRole("button", { name: "Sentarme" }).click();
  await seated(guest);
  const view = await (await page.request.get(`/api/tables/${table}`)).json();
  const [mover, english, spanish] = view.to_move.includes(1)
    ? [page, "You play", "Ada juega"]
    : [guest, "Bo plays", "Juegas"];
  while ((await options(mover))[0].includes("data-continue"))
    await play(mover, "mouse", { steps: 1 });
  await play(mover, "mouse", { steps: 1 });
  await expect(page.locator(".log-panel")).toContainText(english);
  await expect(guest.locator(".log-panel")).toContainText(spanish);
  await context.close();
});
