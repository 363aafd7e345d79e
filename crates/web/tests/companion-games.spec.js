// Each game with real cards, from an unopened deck to a result, on a small phone. A script stands in for the cards.
import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./fixture.js";
import {
  RANKS,
  chance,
  doubleTap,
  expectLaidOut,
  rankOf,
  readGuide,
  shuffled,
  sideOf,
  sitDown,
  tap,
} from "./kitchen-table.js";
import { SMALL_PHONE } from "./screens.js";

test.use(SMALL_PHONE);

/** From the first page, through every step of the guide, which must say `setUp`. */
async function arrive(page, game, names, setUp) {
  await page.goto("/");
  await page
    .locator(`.game[data-game=${game}]`)
    .getByRole("link", { name: "Play with real cards" })
    .tap();
  await sitDown(page, names);
  await tap(page, "Start");
  expect(await readGuide(page, game === "superjack")).toMatch(setUp);
  await expectLaidOut(page);
  return names.map((name) => sideOf(page, name));
}

async function expectResult(page, text, firstLine) {
  await expect(page.getByRole("heading", { name: text })).toBeVisible();
  await expect(
    page.locator(".family-score tbody tr").first().locator("*"),
  ).toHaveText(firstLine);
  await expectLaidOut(page);
}

test("Superjack", async ({ page }) => {
  const [ada, ben] = await arrive(
    page,
    "superjack",
    ["Ada", "Ben"],
    /2 decks.*8s, 9s, 10s and Jokers.*draw 5.*Ada draws/,
  );
  await tap(ben, "Rock");
  await tap(ada, "Rock");
  await expect(ada).toContainText("A tie: pick again.");
  await tap(ada, "Scissors");
  await tap(ben, "Rock");
  await expect(ben).toContainText("First main phase");
  await tap(ben, "End turn");
  await tap(ada, "My turn");
  await doubleTap(ben, "One less for Ben");
  await tap(ben, "One more for Ben");

  const attack = (rank) =>
    tap(page.getByRole("group", { name: "Attack with" }), rank);
  const block = (rank) =>
    tap(page.getByRole("group", { name: "Block it with" }), rank);
  async function superjack() {
    await attack("Jack");
    await tap(page, /^Stack/);
    await doubleTap(page, /^Stack/);
  }
  await tap(ada, "Attack");
  await attack("King");
  await block("Queen");
  await block("Jack");
  await superjack();
  await block("King");
  await attack("Queen");
  await tap(page, "Pairs");
  // The King and both its blockers die. The Superjack kills its King, and 5 of its 8 go through. The Queen deals 3.
  await expect(
    page.getByText(
      "Ben takes 8, and falls to 11. The 4 crossed creatures die.",
    ),
  ).toBeVisible();
  await expectLaidOut(page);
  await expectAccessible(page);
  await doubleTap(page, "Deal the damage");
  await expect(ben.locator(".reading b")).toHaveText("11");
  await expect(ada).toContainText("Second main phase");
  await expectLaidOut(page);

  for (const [own, next] of [
    [ada, ben],
    [ben, ada],
  ]) {
    await tap(own, "End turn");
    await tap(next, "My turn");
  }
  await tap(ada, "Attack");
  await superjack();
  await attack("King");
  await tap(page, "Deal the damage");
  await expectResult(page, "Ada wins!", ["Ada", "1", "1"]);
});

test("Capture the Commander", async ({ page }) => {
  const names = ["Ada", "Ben"];
  const sides = await arrive(
    page,
    "capture-the-commander",
    names,
    /thirteen each.*other 26 away.*two, three, three and four/,
  );
  const deck = shuffled(chance(3));
  const pyramids = sides.map(() => deck.splice(0, 13));
  /** Taps the rearmost slot that the screen allows, and turns its card up. */
  async function turnUp(seat, allowed) {
    const slot = sides[seat].getByRole("button", { name: allowed }).last();
    const number = Number(await slot.innerText());
    await tap(sides[seat], await slot.getAttribute("aria-label"));
    return number - 1;
  }
  let [turn, ties] = [0, 0];
  while (pyramids.every((cards) => cards[12])) {
    const shown = [[], []];
    let lead = 0;
    for (let round = 0; !lead; round++) {
      for (const seat of [turn, 1 - turn]) {
        const allowed = round
          ? /may be picked/
          : seat === turn
            ? /may attack/
            : /may be attacked/;
        shown[seat].push(await turnUp(seat, allowed));
      }
      const [first, second] = shown.map((slots, seat) =>
        rankOf(pyramids[seat][slots.at(-1)]),
      );
      lead = first - second;
      ties += Number(!lead);
      await expectLaidOut(page);
      const isLast = lead && shown[Number(lead > 0)].includes(12);
      await (isLast ? doubleTap : tap)(
        sides[Number(lead < 0)],
        lead ? "Mine is higher" : "A tie",
      );
    }
    const loser = Number(lead > 0);
    for (const slot of shown[loser]) pyramids[loser][slot] = undefined;
    turn = 1 - turn;
    if (pyramids[loser][12])
      await expect(sides[loser].locator(".count")).toContainText(
        `${pyramids[loser].filter(Boolean).length} card`,
      );
  }
  expect(ties).toBeGreaterThan(0);
  const winner = names[pyramids.findIndex((cards) => cards[12])];
  await expectResult(page, `${winner} wins!`, [winner, "1", "1"]);
});

test("Twelve Man Combat", async ({ page }) => {
  const names = ["Ada", "Ben"];
  const sides = await arrive(
    page,
    "twelve-man-combat",
    names,
    /two decks.*all twelve face up.*other 40.*five cards/,
  );
  const random = chance(5);
  const armies = sides.map(() => {
    const pile = shuffled(
      random,
      RANKS.filter((rank) => !"JQK".includes(rank)),
    );
    return { hand: pile.splice(0, 5), pile, played: [], men: 12 };
  });
  async function fall(seat) {
    const army = armies[seat];
    await ([12, 1].includes(army.men) ? doubleTap : tap)(
      sides[seat],
      "I lose a man",
    );
    if (!--army.men) return;
    await expect(sides[seat]).toContainText(
      /under your attack pile.* Draw 5\. It is your turn/,
    );
    await expect(
      sides[seat].locator(".key-card:not([data-marks~=gone])"),
    ).toHaveCount(army.men);
    await expectLaidOut(page);
    army.pile.push(...army.hand, ...army.played.splice(0));
    army.hand = army.pile.splice(0, 5);
  }
  let [turn, last, isFree] = [0, "", true];
  while (armies.every(({ men }) => men)) {
    const { hand, pile, played } = armies[turn];
    if (!pile.length) pile.push(...played.splice(0));
    hand.push(pile.shift());
    const card = hand.find(
      (own) =>
        isFree ||
        own[0] === "A" ||
        own[0] === last[0] ||
        own.at(-1) === last.at(-1),
    );
    if (!card) {
      await fall(turn);
      continue;
    }
    played.push(...hand.splice(hand.indexOf(card), 1));
    isFree = card[0] === "A";
    if (isFree) continue;
    turn = 1 - turn;
    if (card === last) await fall(turn);
    last = card;
  }
  const winner = names[armies.findIndex(({ men }) => men)];
  await expectResult(page, `${winner} wins!`, [winner, "1", "1"]);
});

test("Target Practice", async ({ page }) => {
  const sides = await arrive(
    page,
    "target-practice",
    ["Ada", "Ben"],
    /three paces.*two rows of nine.*a card's width/,
  );
  await expect(sides[0]).toContainText("You throw first.");
  const [random, skill] = [chance(99), [0.8, 0.3]];
  const floors = sides.map(() =>
    Array.from({ length: 18 }, (_, index) => index),
  );
  for (let turn = 0; floors[1].length;) {
    const aimedAt = floors[1 - turn];
    if (random() > skill[turn]) {
      turn = 1 - turn;
      continue;
    }
    const [hit] = aimedAt.splice(Math.floor(random() * aimedAt.length), 1);
    await tap(
      sides[1 - turn],
      `Row ${1 + (hit % 2)}, target ${1 + (hit >> 1)}`,
    );
  }
  const score = String(floors[0].length);
  await expectResult(page, `Ada wins, and scores ${score}!`, [
    "Ada",
    "1",
    "1",
    score,
  ]);
});

test("Card Capture", async ({ page }) => {
  await arrive(
    page,
    "card-capture",
    ["Ada"],
    /2s, 3s and 4s.*both Jokers.*other 40.*four cards/,
  );
  for (const phase of [
    /^Discard any/,
    /^Draw until you hold 4/,
    /^Capture an enemy/,
  ]) {
    await tap(page, "Next phase");
    await expect(page.getByText(phase)).toBeVisible();
  }
  await tap(page, "Can I capture it?");
  await tap(page, "Hearts");
  await tap(page.getByRole("group", { name: "The enemy" }), "seven of hearts");
  const hand = page.getByRole("group", { name: /^Your cards/ });
  for (const card of ["four of hearts", "two of hearts"]) await tap(hand, card);
  await expect(
    page.getByText(/^No: .* takes 7 to capture, and you are spending only\s6/),
  ).toBeVisible();
  await hand.getByRole("button", { name: "joker" }).first().tap();
  await expect(page.getByText(/^Yes\. /)).toBeInViewport();
  await expectLaidOut(page);
  await tap(page, "Back to the round");

  const record = readFileSync(
    "crates/table/tests/examples/card-capture/won.fray",
    "utf8",
  );
  const DONE = {
    capture: "Captured",
    yield: "Yielded",
    sacrifice: "Sacrificed",
  };
  for (const [, verb] of record.matchAll(/^1: (capture|yield|sacrifice)/gm))
    await tap(page, DONE[verb]);
  await expectResult(page, "Ada wins!", ["Ada", "1", "1"]);
});
