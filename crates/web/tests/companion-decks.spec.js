// Superjack from two shuffled decks to a result, with only the rules that the guide teaches.
import { expect, longIf, test } from "./fixture.js";
import {
  RANKS,
  chance,
  expectLaidOut,
  readGuide,
  shuffled,
  sideOf,
  sitDown,
  tap,
} from "./kitchen-table.js";
import { SMALL_PHONE } from "./screens.js";

test.use(SMALL_PHONE);

const CREATURES = {
  K: { name: "King", cost: 5, size: 3 },
  Q: { name: "Queen", cost: 4, size: 2 },
  A: { name: "Ace", cost: 3, size: 1 },
  J: { name: "Jack", cost: 2, size: 1 },
};
const colourOf = (card) => Number(/[DH]$/.test(card));

/** Untaps, draws, plays a gem and summons what it can pay for. */
function develop(player) {
  const { hand, gems, creatures } = player;
  for (const each of creatures)
    Object.assign(each, { isTapped: false, isTrained: true });
  hand.push(...player.deck.splice(0, 1));
  const gem = hand.findIndex((card) => !CREATURES[card[0]]);
  if (gem >= 0) gems[colourOf(hand.splice(gem, 1)[0])]++;
  const energy = [...gems];
  player.hand = hand.filter((card) => {
    const kind = CREATURES[card[0]];
    if (!kind || kind.cost > energy[colourOf(card)]) return true;
    energy[colourOf(card)] -= kind.cost;
    creatures.push({ ...kind, isTrained: card[0] === "A" });
    return false;
  });
}

test("a whole game of Superjack", longIf(true), async ({ page }) => {
  const [names, random] = [["Ada", "Ben"], chance(11)];
  await page.goto("/companion/superjack");
  await sitDown(page, names);
  await tap(page, "Start");
  await readGuide(page);
  const players = names.map((name) => {
    const deck = shuffled(
      random,
      RANKS.filter((rank) => !/8|9|10/.test(rank)),
    );
    const side = sideOf(page, name);
    return {
      name,
      side,
      hand: deck.splice(0, 5),
      deck,
      gems: [0, 0],
      creatures: [],
      health: 20,
    };
  });
  await tap(players[0].side, "Paper");
  await tap(players[1].side, "Rock");
  const enter = (row, { name }) =>
    tap(page.getByRole("group", { name: row }), name);
  let blocks = 0;
  for (; ; players.reverse()) {
    const [own, rival] = players;
    await expect(own.side).toContainText("draw. Play a gem and summon.");
    develop(own);
    const attackers = own.creatures.filter(({ isTrained }) => isTrained);
    if (attackers.length) {
      await tap(own.side, "Attack");
      const blockers = rival.creatures.filter(({ isTapped }) => !isTapped);
      const dead = [];
      for (const attacker of attackers) {
        attacker.isTapped = true;
        await enter("Attack with", attacker);
        const blocker = blockers.pop();
        if (!blocker) {
          rival.health -= attacker.size;
          continue;
        }
        blocks++;
        await enter("Block it with", blocker);
        if (attacker.size >= blocker.size) dead.push(blocker);
        if (blocker.size >= attacker.size) dead.push(attacker);
      }
      await expect(page.locator("[data-marks~=doomed]")).toHaveCount(
        dead.length,
      );
      await expectLaidOut(page);
      await tap(page, "Deal the damage");
      if (rival.health <= 0) break;
      await expect(rival.side.locator(".reading b")).toHaveText(
        String(rival.health),
      );
      for (const each of players)
        each.creatures = each.creatures.filter((one) => !dead.includes(one));
    }
    await tap(own.side, "End turn");
    await tap(rival.side, "My turn");
  }
  expect(blocks).toBeGreaterThan(0);
  await expect(
    page.getByRole("heading", { name: `${players[0].name} wins!` }),
  ).toBeVisible();
});
