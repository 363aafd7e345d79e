// Every page in other languages on the smallest phone.
import { pathToFileURL } from "node:url";
import { expect, takeUp, withOwnServer } from "./fixture.js";
import { excuse, host, test } from "./friends.js";
import { keyOf, poster, resignByKey, seated } from "./members.js";
import { options, play } from "./player.js";
import { FOURTH_TURN, boardFor } from "./positions.js";
import { PSEUDO, inEachLanguage, phoneIn } from "./readers.js";
import { SMALL_PHONE } from "./screens.js";
import {
  LAST_CLUB,
  PAIRS_IN_SIGHT,
  before,
  giveTraining,
  linesBefore,
  makeMove,
} from "./trainee.js";
import {
  expectDialogTranslated as dialog,
  expectTranslated as check,
  expectPageTranslated as visit,
  faultsInWords,
} from "./words-check.js";

/** With no letter that could be taken for English. */
const [ADA, BO] = ["Ада", "Боря"];
const MENU = "#tools .sidebar-button";
const RESULT = "dialog.result[open]";
const GAME = "twelve-man-combat";

const catalogue = async (page) => (await page.request.get("/api/games")).json();
const opens = (name) => `[data-opens=${name}]`;

async function enter(page, field, text) {
  await page.locator(field).fill(text);
  await page.keyboard.press("Enter");
}

test.describe("in the pseudo-language @server", () => {
  test.use(phoneIn(PSEUDO));
  test("the checks find an English word and a clipped label", async ({
    page,
  }) => {
    await page.goto("/");
    const before = await faultsInWords(page);
    await page.locator(".hero").evaluate((hero) => {
      const [word, label] = ["p", "p"].map((tag) =>
        hero.appendChild(document.createElement(tag)),
      );
      [word.textContent, word.title, label.textContent] = [
        "Planted and left",
        "Hover",
        "Ţóó ĺóñğ ƒóř íţš ƀóẋ",
      ];
      label.style.cssText =
        "width: 40px; overflow: hidden; white-space: nowrap";
    });
    expect(
      (await faultsInWords(page)).filter((fault) => !before.includes(fault)),
    ).toEqual([
      "English in p: Planted and left",
      "English in p[title]: Hover",
      '"Ţóó ĺóñğ ƒóř íţš ƀóẋ" is cut off by p',
    ]);
  });
});

inEachLanguage(test, () => {
  test("the first page, its dialogs and the pages that fail", async ({
    page,
    errors,
  }) => {
    await visit(page, "/", "#fan > *");
    await dialog(page, "settings", "#tools > button");
    for (const { id } of await catalogue(page))
      await dialog(
        page,
        `${id}'s options`,
        `.game[data-game=${id}] [data-action=options]`,
      );
    await dialog(page, "an invitation's options", "[data-action=invite]");
    await visit(page, "/stats", ".page-head");
    await visit(page, "/gate", ".line-form");
    await visit(page, "/nowhere", "main h1");
    await visit(page, "/open#game=cut", ".notice h1");
    await visit(page, "/analysis", ".notice .actions a");
    await visit(page, boardFor(FOURTH_TURN, "seat=2&"), ".best-move b");
    await dialog(page, "the board's menu", MENU);
    await visit(page, "/table/0000000000", ".notice h1");
    excuse(errors, /404/);
  });

  test("setting up a position", async ({ page }) => {
    for (const { id } of await catalogue(page)) {
      await visit(page, `/setup/${id}`, ".part");
      await page.locator(".add, .placed").first().tap();
      await check(page, `${id}'s grid of cards`);
    }
    await page.keyboard.press("Escape");
    for (const name of [".editor-sheet > .actions", ".onward .actions"])
      await dialog(page, name, `${name} > :nth-child(2)`);
    await dialog(page, "saving", ".onward .actions > :nth-child(3)");
  });

  test("rules, lessons and puzzles", async ({ page }) => {
    for (const {
      id,
      has_lesson: hasLesson,
      has_puzzles: hasPuzzles,
    } of await catalogue(page)) {
      await page.goto(`/rules/${id}`);
      await expect(page.locator(".position:not(:has(.table))")).toHaveCount(0);
      await check(page, `${id}'s rules`);
      await visit(page, `/guide/${id}`, ".rules h2");
      if (hasLesson) {
        await visit(page, `/learn/${id}`, ".chapter-line b");
        await dialog(page, `${id}'s chapters`, MENU);
      }
      if (!hasPuzzles) continue;
      await visit(page, `/puzzles/${id}`, ".puzzles li");
      await page.locator(".page-head .primary").tap();
      await options(page);
      await check(page, `a puzzle of ${id}`);
    }
  });

  test("mistakes to try again, the tutor and a lost deal", async ({ page }) => {
    await visit(page, "/train", ".train-end");
    const settings = { tutor: true, speed: "off", sound: false };
    await page.evaluate((text) => {
      localStorage["cardfray:settings"] = text;
    }, JSON.stringify(settings));
    await giveTraining(page);
    await visit(page, "/", ".due");
    await visit(page, "/stats", ".recurring li");
    await visit(page, `/train?table=${PAIRS_IN_SIGHT.table}`, ".lit");
    const { played } = PAIRS_IN_SIGHT.mistakes[0];
    await makeMove(page, before(PAIRS_IN_SIGHT), played);
    await check(page, "a wrong try", ".note[data-kind=refusal]");
    await page.locator(".challenge button").tap();
    await check(page, "an answer", "[data-next]");
    await page.locator("[data-next]").tap();
    await check(page, "the last mistake", ".train-end");
    await takeUp(page, linesBefore(LAST_CLUB));
    await makeMove(page, before(LAST_CLUB), "yield 4C");
    await check(page, "a warning", "dialog .danger");
    await page.locator("dialog .danger").tap();
    await check(page, "the tutor", "dialog.advice");
    await page.locator("dialog.advice .danger").tap();
    await check(page, "a lost deal", ".lost-deal p");
  });

  test("the lab and its report", async ({ page }, info) => {
    for (const query of ["", "?game=twelve-man-combat&men=3"]) {
      await visit(page, `/lab${query}`, ".lab-charts polyline");
      await page.locator(".lab-settling .lab-status button").tap();
      await check(page, "a stopped run");
    }
    const saving = page.waitForEvent("download", { timeout: 60_000 });
    await page.locator(".lab-uses h2 + .actions > :last-child").tap();
    const report = info.outputPath("report.html");
    await (await saving).saveAs(report);
    await page.goto(pathToFileURL(report).href);
    const ruleKeys = ["men", "under", "after-loss"];
    expect(await faultsInWords(page, ruleKeys)).toEqual([]);
  });

  test("an invitation, the waiting room, chat and a request", async ({
    page,
    friend,
    request,
  }) => {
    await friend.setViewportSize(SMALL_PHONE.viewport);
    const { table, path, tokens } = await host(page, {
      game: "superjack",
      names: [ADA],
      rules: { first: "seat-1" },
      clock: { seconds: 600, increment: 5 },
    });
    await check(page, "the invitation", ".link-box p");
    await page.keyboard.press("Escape");
    await check(page, "the waiting room", ".waiting-room:not([hidden])");
    await visit(friend, path, "#name");
    await enter(friend, "#name", BO);
    await seated(friend);
    await friend.locator(MENU).first().tap();
    await enter(friend, ".chat-lines + form input", "Привет");
    await check(friend, "chat", ".chat-lines li");
    await check(page, "a line of chat", ".chat-bubble:not([hidden])");
    await friend.keyboard.press("Escape");
    const post = poster(request, tokens[0]);
    await post(`/tables/${table}/moves`, { seq: 0, move: "end" });
    await post(`/tables/${table}/actions`, {
      action: "propose",
      wish: "take_back",
    });
    await check(page, "one's own request", ".notices .asked");
    await check(friend, "a request", ".notices .banner:not([hidden]) .primary");
  });

  // Another test's players would have English names.
  const alone = withOwnServer(test, []);
  alone("the club and a tournament", async ({ page, friend, request }) => {
    await friend.setViewportSize(SMALL_PHONE.viewport);
    await visit(page, "/club", ".line-form");
    await dialog(page, "coming back", opens("come-back"));
    await enter(page, "main .line-form input", ADA);
    await check(page, "the lobby", ".quick");
    await dialog(page, "the key", opens("key"), ".link-box p");
    for (const name of ["account", "offer", "tournament"])
      await dialog(page, name, opens(name));

    const order = poster(request, await keyOf(page));
    const { tournament } = await order("/tournaments", {
      game: GAME,
      format: "swiss",
      rounds: 2,
      break_seconds: 600,
      listed: true,
    });
    await order(`/tournaments/${tournament}/entries`, { bot: "easy" });
    await visit(friend, `/tournament/${tournament}`, ".line-form");
    await enter(friend, ".line-form input", BO);
    await check(friend, "an entrant's page", ".key-reminder");
    await page.locator(".quick .button").first().tap();
    await check(page, "one's own offer", ".sheet .status");
    await visit(friend, "/club", ".rows .primary");
    await visit(page, `/standings/${tournament}`, ".leaders li");
    await visit(page, `/tournament/${tournament}`, ".link-box p");
    for (const name of ["bot", "end"]) await dialog(page, name, opens(name));

    await friend.goto("/stats");
    await order(`/tournaments/${tournament}/start`);
    await check(friend, "a call", ".club-call");
    await friend.locator(".club-call .primary").tap();
    await play(friend, "touch", {
      steps: 4,
      look: () => check(friend, "a tournament's table"),
    });
    await resignByKey(friend, request);
    await check(
      friend,
      "a rated result",
      `${RESULT} p[role=status]:not(:empty)`,
    );
    await check(page, "a break", ".page-head .actions .primary");
    for (const name of ["correction", "export"])
      await dialog(page, name, opens(name));
    await visit(page, `/standings/${tournament}`, ".leaders b");
    await visit(page, `/leaderboard/${GAME}`, ".ranking a");
    await page.locator(".ranking a").tap();
    await check(page, "a player", ".rating");
    await dialog(page, "muting", opens("mute"));

    const { tournament: night } = await order("/tournaments", {
      game: GAME,
      format: "knockout",
      real_cards: true,
    });
    await visit(page, `/tournament/${night}`, ".name-entry");
    await dialog(page, "the room", opens("room"));
    await order(`/tournaments/${night}/entries`, { names: [ADA, BO] });
    await order(`/tournaments/${night}/start`);
    await check(page, "real tables", ".board-card");
    await dialog(page, "places", opens("places"));
    await visit(page, `/slips/${night}`, ".slip");
  });
});
