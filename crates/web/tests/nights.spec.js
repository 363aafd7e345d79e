// Club nights: one with real cards at a laptop, and a knockout on phones.
import { PHONE, expect, expectAccessible, longIf, prepare } from "./fixture.js";
import { excuse, test } from "./friends.js";
import { joinAs, press, resignByKey, seated } from "./members.js";

const GAME = "capture-the-commander";
const OUTAGE = /ERR_CONNECTION|ERR_EMPTY_RESPONSE|WebSocket/;
const POINTS = { 3: [6, 3, 0], 4: [6, 4, 2, 0] };
const PUPILS = ["Zoë", "Maximiliana", "<b>Al</b>", "娜", "Jo", "Ty"].flatMap(
  (name) =>
    ["Featherstonehaugh-Smith", "O'Neil", "Núñez", "Li"].map(
      (surname) => `${name} ${surname}`,
    ),
);

const idOf = (page) => page.url().split("/").at(-1);

/** The names at each table that the page shows. */
const tablesOn = (page, card) =>
  page
    .locator(card)
    .evaluateAll((cards) =>
      cards.map((own) =>
        [...own.querySelectorAll("bdi")].map((name) => name.textContent),
      ),
    );

test("24 typed names play three rounds at tables of four, with a latecomer, a wrong result and a restart", async ({
  page,
  context,
  server,
  errors,
}) => {
  await joinAs(page, "/club", "Ms Okafor");
  await press(page, "New tournament");
  await page.getByLabel(/^Game/).selectOption(GAME);
  await page.getByLabel(/^Real cards/).check();
  await page.getByLabel("Players at a table").selectOption("4");
  await press(page, "Create it");
  const register = PUPILS.map((name, at) => `${at + 1}.\t${name}\t5B\n\n`);
  await page
    .getByRole("textbox", { name: "Names" })
    .fill(`No.\tName\tClass\n${register.join("")}`);
  await page.reload();
  await press(page, "Enter 24 names");
  await page.getByText("24 entrants").waitFor();
  await press(page, "The room");
  await page.getByLabel("One person").selectOption("Jo Li");
  await page.getByLabel("The other").selectOption("Ty Li");
  await press(page, "Keep apart");
  await page.getByText("Jo Li and Ty Li", { exact: true }).waitFor();
  await page.keyboard.press("Escape");
  await press(page, "Start");

  const points = new Map(PUPILS.map((name) => [name, 0]));
  const met = new Set(["Jo Li+Ty Li"]);
  /** Its tables, at none of which two people meet again. */
  async function begun(round) {
    await page.getByText(`Round ${round} of 3`).waitFor();
    await expect(page.locator(".board-card[data-over]")).toHaveCount(0);
    const tables = await tablesOn(page, ".board-card");
    expect(tables.flat().sort()).toEqual([...points.keys()].sort());
    const pairs = tables.flatMap((names) =>
      names.flatMap((one) =>
        names.filter((other) => one < other).map((other) => `${one}+${other}`),
      ),
    );
    expect(pairs.filter((pair) => met.has(pair))).toEqual([]);
    for (const pair of pairs) met.add(pair);
    return tables;
  }
  const score = (names) =>
    names.forEach((name, at) =>
      points.set(name, points.get(name) + POINTS[names.length][at]),
    );
  async function tap(names) {
    for (const name of names.slice(0, -1)) await press(page, name);
    await expect(
      page.locator(".board-card[data-over]", { hasText: names[0] }),
    ).toBeVisible();
  }
  async function enter(tables) {
    for (const names of tables) {
      await tap(names.toReversed());
      score(names.toReversed());
    }
  }

  const first = await begun(1);
  expect(first.map((names) => names.length)).toEqual([4, 4, 4, 4, 4, 4]);
  const wall = await context.newPage();
  await wall.goto(`/standings/${idOf(page)}`);
  await expect.poll(() => tablesOn(wall, ".board-card")).toEqual(first);
  const cut = (names) =>
    names.filter((name) => name.scrollWidth > name.clientWidth).length;
  expect(await wall.locator(".screen bdi").evaluateAll(cut)).toBe(0);
  await wall.goto(`/slips/${idOf(page)}`);
  await expect.poll(() => tablesOn(wall, ".slip")).toEqual(first);
  await wall.close();
  await expectAccessible(page);

  // Undo goes back through taps and results in the order in which they came.
  const tapped = page.locator(".seat[aria-pressed=true] bdi");
  const entered = page.locator(".board-card[data-over]");
  await press(page, first[2][0]);
  await tap(first[0]);
  await expect(
    page.locator(".ranking tbody tr").first().locator("td"),
  ).toHaveText(["1", "6", "–", "–", /.*/]);
  await press(page, first[1][0]);
  for (const [taps, results] of [
    [1, 1],
    [1, 0],
    [0, 0],
  ]) {
    await press(page, "Undo");
    await expect(tapped).toHaveText(first[2].slice(0, taps));
    await expect(entered).toHaveCount(results);
  }
  // The last table's result is entered the wrong way round, and stands for now.
  await enter(first.slice(0, -1));
  await tap(first[5]);
  await press(page, "Add a latecomer");
  const choosing = page.waitForEvent("filechooser");
  await press(page, "Open a file");
  await (
    await choosing
  ).setFiles({
    name: "late.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("Surname,First name\nKate,Late\n"),
  });
  await press(page, "Enter 1 name");
  points.set("Late Kate", 0);
  await press(page, "Start the next round");

  const second = await begun(2);
  expect(second.map((names) => names.length).sort()).toEqual([
    3, 3, 3, 4, 4, 4, 4,
  ]);
  await enter(second.slice(0, 3));
  await server.stop();
  await server.start();
  await page.reload();
  await expect(page.locator(".board-card[data-over]")).toHaveCount(3);
  await enter(second.slice(3));
  await page.getByLabel("Round", { exact: true }).selectOption("1");
  await expect(page.locator(".board-card")).toHaveCount(6);
  await page
    .getByRole("button", { name: "Change", exact: true })
    .last()
    .click();
  for (const [at, name] of first[5].entries())
    await page
      .getByRole("dialog")
      .getByLabel(name)
      .selectOption(`${4 - at}`);
  await press(page, "Save");
  score(first[5].toReversed());
  await press(page, "Start the next round");

  await enter(await begun(3));
  await page.getByText("Final standings, after 3 rounds").waitFor();
  const lines = await page
    .locator(".ranking tbody tr")
    .evaluateAll((rows) =>
      rows.map(({ cells }) => [cells[1].innerText, +cells[2].innerText]),
    );
  expect(new Map(lines)).toEqual(points);
  expect(lines).toEqual(lines.toSorted(([, one], [, other]) => other - one));
  await expect(page.locator(".champion")).toContainText(lines[0][0]);
  await expect(page.locator(".champion")).toBeInViewport();
  await expect(page.locator(".sheet h2").first()).toHaveText("Standings");
  excuse(errors, OUTAGE);
});

// With its byes, and its matches by round.
for (const [count, byes, rounds] of [
  [3, 1, [1, 1]],
  [11, 5, [3, 4, 2, 1]],
])
  test(
    `${count} phones play a knockout in matches of two`,
    longIf(count > 3),
    async ({ browser, baseURL, request, page, errors }) => {
      test.slow();
      await joinAs(page, "/club", "Mr Dahl");
      await press(page, "New tournament");
      await page.getByLabel(/^Game/).selectOption(GAME);
      await page.getByLabel("Format").selectOption("knockout");
      await page.getByLabel(/^Length of a match/).selectOption("2");
      await press(page, "Create it");
      await page.getByText("Not started").waitFor();
      const id = idOf(page);
      const phones = new Map();
      for (const letter of "ABCDEFGHIJK".slice(0, count)) {
        const context = await browser.newContext({
          ...PHONE,
          viewport: { width: 360, height: 560 },
          reducedMotion: "reduce",
          baseURL,
        });
        await prepare(context, errors);
        // Up to eight tables load at once.
        context.setDefaultTimeout(60_000);
        phones.set(`Phone ${letter}`, await context.newPage());
      }
      await Promise.all(
        [...phones].map(([name, phone]) =>
          joinAs(phone, `/t/${id.toUpperCase()}`, name),
        ),
      );
      await press(page, "Start");

      const view = async () =>
        (await request.get(`/api/tournaments/${id}`)).json();
      /** Waits until both phones have taken themselves to the game, and gives its names by seat. */
      async function game(round, board, number) {
        const find = ({ pairings }) =>
          pairings.find((own) => own.round === round && own.board === board)
            ?.games[number];
        await expect.poll(async () => find(await view())).toBeTruthy();
        const seen = await view();
        const { table, players } = find(seen);
        const names = players.map(
          (own) => seen.standings.find(({ player }) => player === own).name,
        );
        for (const name of names) {
          await phones.get(name).waitForURL(`/table/${table}`);
          await seated(phones.get(name));
        }
        return names;
      }
      /** The earlier letter wins. In the first match the other takes a game, so it plays on. */
      async function match(round, board) {
        const seats = await game(round, board, 0);
        const [winner, loser] = seats.toSorted();
        await resignByKey(phones.get(loser), request);
        expect(await game(round, board, 1)).toEqual(seats.toReversed());
        const phone = phones.get(winner);
        const line = phone.locator(".match-line");
        await expect(line).toHaveText("Game 2 of 2 · You lead 1–0");
        if (round === 1 && board === 1) {
          const second = phone.url();
          await resignByKey(phone, request);
          await game(round, board, 2);
          // A result moves on in seconds, and stays when it is looked back at.
          await phone.goto(second);
          await phone.getByRole("link", { name: "Play the decider" }).click();
          await expect(line).toHaveText("Game 3, a decider · Level at 1–1");
        }
        await resignByKey(phones.get(loser), request);
        if (round < rounds.length)
          await expect(phones.get(loser).getByRole("dialog")).toContainText(
            "You are out of the knockout.",
          );
        await phones.get(loser).close();
        return loser;
      }
      const losers = [];
      for (const [at, length] of rounds.entries()) {
        const matches = Array.from({ length }, (_, own) =>
          match(at + 1, own + 1),
        );
        losers.push(...(await Promise.all(matches)));
      }

      expect(losers.sort()).toEqual([...phones.keys()].slice(1));
      const champion = phones.get("Phone A");
      await champion
        .getByText(`Final standings, after ${rounds.length} rounds`)
        .waitFor();
      await expect(champion.locator(".ranking tbody th").first()).toHaveText(
        "Phone A",
      );
      await expect(page.locator(".champion")).toHaveText(
        "Phone A has won the tournament!",
      );
      await expectAccessible(champion);
      await expect(page.locator(".bracket small")).toHaveText(
        Array(byes).fill("Bye"),
      );
      await expect(
        page.locator(".bracket section").last().locator("[data-won=true]"),
      ).toHaveText("Phone A2");
      await champion.goto(`/table/${(await view()).pairings.at(-1).table}`);
      await expect(champion.getByRole("dialog")).toContainText(
        "You have won the tournament!",
      );
      await champion.close();
    },
  );
