// At one device, nothing of a seat is in the page once it is covered.
import { expect, longIf, openTable } from "./fixture.js";
import { excuse, test as base } from "./friends.js";
import { options, press } from "./player.js";
import { throughRelay } from "./relay.js";

const test = base.extend(throughRelay);
const TABLE = { game: "superjack", seats: ["person", "person"], deal: 7 };

/** From the cover on, notes each card that the page names or draws, in every frame and after every change. */
async function watchFrames() {
  const { cardName } = await import("/assets/cards/face.js");
  const ranks = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
  const cards = ranks.flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
  const patterns = cards.map((card) => [
    card,
    new RegExp(`["#-]${card}["@-]|\\b${cardName(card)}\\b`, "i"),
  ]);
  window.named = () => {
    const html = document.documentElement.outerHTML;
    return patterns.flatMap(([card, found]) => (found.test(html) ? card : []));
  };
  window.handOvers = [];
  let cover;
  function look() {
    const now = document.querySelector(".cover");
    if (now && now !== cover)
      window.handOvers.push({ covered: new Set(), lifted: new Set() });
    cover = now;
    const seen = window.handOvers.at(-1)?.[cover ? "covered" : "lifted"];
    for (const card of window.named()) seen?.add(card);
  }
  new MutationObserver(look).observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  (function everyFrame() {
    look();
    requestAnimationFrame(everyFrame);
  })();
}

const lastHandOver = (page) =>
  page.evaluate(() => {
    const { covered, lifted } = window.handOvers.at(-1);
    return { covered: [...covered], lifted: [...lifted] };
  });

for (const isDown of [false, true])
  test(
    `no frame of a hand-over has the last seat's cards${isDown ? ", with the connection down" : ""}`,
    longIf(!isDown),
    async ({ page, relay, errors }) => {
      const { table, tokens } = await openTable(page, TABLE);
      await page.evaluate(watchFrames);
      const cover = page.locator(".cover");
      /** All that a seat has been told. */
      async function told(seat) {
        const headers = { authorization: `Bearer ${tokens[seat - 1]}` };
        const text = async (path) =>
          (
            await page.request.get(`/api/tables/${table}${path}`, { headers })
          ).text();
        return (await text("")) + (await text("/log"));
      }
      const shown = new Set();
      for (let handOvers = 0; handOvers < (isDown ? 4 : 8); handOvers++) {
        const seat = Number((await cover.locator("h2").textContent()).at(-1));
        const isCut = isDown && handOvers === 3;
        if (isCut) {
          relay.isDown = true;
          relay.silence({ socketsOnly: true });
        }
        await cover.locator(".primary").click();
        if (isCut) {
          await expect(page.getByText("Reconnecting")).toBeVisible();
          expect(await lastHandOver(page)).toEqual({ covered: [], lifted: [] });
          relay.isDown = false;
        }
        await options(page);
        // A tip leaves its words behind when it is hidden.
        for (const card of await page
          .locator(".piece[data-face]:visible")
          .all()) {
          await card.focus();
          shown.add(await card.getAttribute("data-face"));
        }
        const { covered, lifted } = await lastHandOver(page);
        expect(covered).toEqual([]);
        const known = await told(seat);
        expect(lifted.filter((card) => !known.includes(card))).toEqual([]);
        expect(lifted).toEqual(
          expect.arrayContaining(await page.evaluate(() => window.named())),
        );
        for (let step = handOvers; ; step++) {
          const all = await options(page);
          if (await cover.count()) break;
          await press(page, "mouse", all[step % all.length]);
        }
      }
      expect(shown.size).toBeGreaterThan(5);
      expect((await lastHandOver(page)).covered).toEqual([]);
      excuse(errors, /WebSocket/);
    },
  );
