// People who have a name in the club.
import { expect } from "./fixture.js";

export const press = (page, name) =>
  page.getByRole("button", { name, exact: true }).click();
export const seated = (page) => page.locator(".table[data-seq]").waitFor();

export async function joinAs(page, path, name) {
  await page.goto(path);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
  await page.getByText(/^You are/).waitFor();
}

export const keyOf = (page) =>
  page.evaluate(() => JSON.parse(localStorage["cardfray:player"]).key);

/** Posts to the API as whoever holds `key`. */
export const poster =
  (request, key) =>
  async (path, data = {}) => {
    const headers = key ? { authorization: `Bearer ${key}` } : {};
    const response = await request.post(`/api${path}`, { data, headers });
    expect(response.ok(), await response.text()).toBe(true);
    return response.json().catch(() => undefined);
  };

/** Gives up the page's game through the API. A bot may move meanwhile, and then the request is made again. */
export async function resignByKey(page, request) {
  const path = `/tables/${page.url().split("/").at(-1)}`;
  const post = poster(request, await keyOf(page));
  await expect(async () => {
    const { seq } = await (await request.get(`/api${path}`)).json();
    await post(`${path}/moves`, { seq, move: "resign" });
  }).toPass({ timeout: 15_000 });
}
