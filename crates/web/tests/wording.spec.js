// Rewording breaks nothing: with every sentence from the server scrambled, the same taps give the same table.
import { expect, longIf, openTable, prepare, takeUp, test } from "./fixture.js";
import { options, press } from "./player.js";
import { FOURTH_TURN } from "./positions.js";

/** The fields that hold text for people, wherever they are. */
const WORDS = new Set(
  `about captions error goal label name notes phase pitch preview reason recalled text title total verdict warning why_not`.split(
    " ",
  ),
);

/** Reverses each sentence and changes every letter and digit in it. */
function scrambled(value, isWords = false) {
  if (typeof value === "string" && isWords)
    return [...value]
      .reverse()
      .join("")
      .replace(/[a-z\d]/gi, (sign) => "qzxw"[sign.charCodeAt(0) % 4]);
  if (Array.isArray(value))
    return value.map((each) => scrambled(each, isWords));
  if (!value || typeof value !== "object") return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [
      key,
      scrambled(each, isWords || WORDS.has(key)),
    ]),
  );
}

async function scrambleTheServer(page) {
  await page.route("/api/**", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, json: scrambled(await response.json()) });
  });
  await page.routeWebSocket(/\/socket$/, (socket) =>
    socket
      .connectToServer()
      .onMessage((data) =>
        socket.send(JSON.stringify(scrambled(JSON.parse(data)))),
      ),
  );
}

/** All that the table shows but the server's words: each element with its states, place and drawing, and its own figures. */
function shape() {
  const own = ".float-text, .copies, .count, .plate-standing, .falls";
  const isKept = /^(class|style|d|transform|tabindex|aria-current|data-.*)$/;
  // Whether there is a More depends on the words' length, and the stars come in their own time.
  return [
    ...document.querySelectorAll(
      ".board :not(.reach *), .offers > :not(.more)",
    ),
  ]
    .filter(
      (element) => !element.closest(".card-chip, .card-art, .arrows, .falls *"),
    )
    .map((element) =>
      [
        element.tagName,
        ...[...element.attributes]
          .filter(({ name }) => isKept.test(name))
          .map(({ name, value }) => `${name}=${value}`),
        element.matches(own) &&
          (element.matches(".falls")
            ? element.childElementCount
            : element.textContent),
      ].join(" "),
    )
    .concat(`stage=${document.querySelector(".table").dataset.stage}`);
}

/** The table before each of the first choices, which are `taps` and then seeded, and with a hint. */
async function walk(page, { steps, taps = [], ...table }) {
  await openTable(page, table);
  // Longer or shorter words must not move the floor, whose drawing is compared.
  await page.locator(".board").evaluate((board) => {
    board.style.height = "560px";
    // The table's own observers are told first.
    return new Promise((done) => new ResizeObserver(done).observe(board));
  });
  const seen = [];
  for (let step = 0, state = 1; step < steps; step++) {
    const all = await options(page);
    if (step === steps - 1 && all[0].includes("data-choosing")) {
      await page.getByRole("button", { name: "Hint", exact: true }).click();
      await page.locator(".hint-chance").waitFor();
    }
    seen.push(await page.evaluate(shape));
    const liked = all.filter((selector) =>
      selector.includes(`data-id="${taps[step]}`),
    );
    const pool = liked.length ? liked : all;
    state = (state * 48271) % 2147483647;
    await press(page, "keys", pool[state % pool.length]);
  }
  return seen;
}

const BOT = ["person", "easy"];
/** `shows` are what the walk must come across, so that the comparison is known to cover them. */
const GAMES = [
  {
    table: {
      game: "card-capture",
      seats: ["person"],
      deal: 7,
      steps: 8,
      taps: ["8H", "3H", "JK"],
    },
    shows: [
      /data-paid/,
      /class=copies/,
      /aria-current=step/,
      /data-kind=capture/,
    ],
  },
  {
    table: {
      game: "superjack",
      seats: BOT,
      rules: { first: "seat-1", hand: 7 },
      deal: 3,
      steps: 8,
    },
    shows: [/data-now/, /data-sign=fireball/],
  },
  {
    table: { game: "twelve-man-combat", seats: BOT, deal: 7, steps: 5 },
    shows: [/stage=free/, /stage=answer/],
  },
  {
    table: { game: "capture-the-commander", seats: BOT, deal: 7, steps: 5 },
    shows: [/victor/],
  },
  {
    table: {
      game: "target-practice",
      seats: BOT,
      rules: { distance: 3 },
      deal: 3,
      steps: 2,
    },
    shows: [/class=scatter d=M/],
  },
];

for (const { table, shows } of GAMES) {
  test(
    `${table.game} plays the same with its words scrambled`,
    longIf(table.game !== "superjack"),
    async ({ page, browser, baseURL, errors }) => {
      const plain = await walk(page, table);
      expect(shows.filter((each) => !each.test(plain.join()))).toEqual([]);
      const context = await browser.newContext({ baseURL });
      await prepare(context, errors);
      const other = await context.newPage();
      await scrambleTheServer(other);
      expect(await walk(other, table)).toEqual(plain);
      await expect(other.locator(".goal")).toHaveText(/^[qzxw\W]+$/);
      await expect(other.locator(".log li").first()).toHaveText(/^[qzxw\W]+$/);
      await other.unrouteAll({ behavior: "ignoreErrors" });
      await context.close();
    },
  );
}

test("damage rises as a number with its words scrambled", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage["cardfray:settings"] = JSON.stringify({ speed: "fast" });
    window.risen = [];
    new MutationObserver(() => {
      const floater = document.querySelector(".float-text");
      if (floater) window.risen.push(floater.textContent);
    }).observe(document, { childList: true, subtree: true });
  });
  await scrambleTheServer(page);
  await takeUp(page, FOURTH_TURN);
  await page
    .locator('link[href*="superjack/effects.css"]')
    .waitFor({ state: "attached" });
  await page.locator('.offers [data-kind="attack"]').click();
  await page.locator('.offers [data-move="pass"]').click();
  await expect.poll(() => page.evaluate(() => window.risen)).toContain("−1");
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
