// People in separate browser contexts, who share nothing but a link.
import { setTimeout } from "node:timers/promises";
import { PHONE, expect, prepare, sitAt, test as base } from "./fixture.js";

/** A page in a context of its own, on a phone that has no clipboard API, as on plain HTTP. */
async function phone({ browser, baseURL, errors }, use) {
  const context = await browser.newContext({ ...PHONE, baseURL });
  await prepare(context, errors);
  await context.addInitScript(() => delete Navigator.prototype.clipboard);
  await use(await context.newPage());
  // Chromium does not always answer when a context is closed, which says nothing about the test.
  await Promise.race([context.close(), setTimeout(10_000, 0, { ref: false })]);
}

export const test = base.extend({ friend: phone, third: phone });

/** Takes out the console errors that a test has caused on purpose. */
export function excuse(errors, pattern) {
  errors.splice(0, Infinity, ...errors.filter((error) => !pattern.test(error)));
}

/** Seats Ada at a table with invitations, and gives its link as `path`. */
export async function host(page, table) {
  const response = await page.request.post("/api/tables", {
    data: {
      game: "twelve-man-combat",
      seats: ["person", "invite"],
      names: ["Ada"],
      ...table,
    },
  });
  const created = await sitAt(page, await response.json());
  const path = `/join/${created.table}#invitation=${created.invitation}`;
  return { ...created, path };
}

export async function accept(friend, path, name = "Bo") {
  await friend.goto(path);
  await friend.getByLabel("Your name").fill(name);
  await friend.getByRole("button", { name: "Take a seat" }).tap();
  await friend.locator(".table[data-seq]").waitFor();
}

export async function meet(page, friend, table) {
  const created = await host(page, table);
  await accept(friend, created.path);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  return created;
}

/** Presses a button of the sidebar, which a phone keeps behind its menu. */
export async function choose(page, name) {
  const menu = page.getByTitle("Log and more");
  if (await menu.isVisible()) await menu.click();
  await page.getByRole("button", { name, exact: true }).click();
}

export async function resign(page) {
  await choose(page, "Resign");
  await page.locator("dialog .danger").click();
}

/** Opens what the result keeps behind More. */
export const unfoldResult = (page) =>
  page.locator(".result [aria-expanded=false]").click();

/** The path of a new link to the page's seat. */
export async function deviceLink(page, table) {
  // A private server shows no link, so the code is read on its way to the page.
  let code;
  await page.route("**/links", async (route) => {
    const response = await route.fetch();
    ({ code } = await response.json());
    await route.fulfill({ response });
  });
  await choose(page, "Move to another device");
  await page.getByText("It works once").waitFor();
  return `/join/${table}#link=${code}`;
}
