// On the first page: today's tasks, and the lessons that are waiting.
import { progress } from "../learn/progress.js";
import { gameInfo } from "../lib/api.js";
import { attempt } from "../lib/dialog.js";
import { assign, find } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { openDaily, todaysTable } from "../progress/daily.js";
import { dailyResults, streak, today } from "../progress/days.js";

/** @param {Element} element */
const gameOf = (element) =>
  element.closest("[data-game]")?.getAttribute("data-game") ?? "";

/** @param {Element} daily */
function showDaily(daily) {
  const game = gameOf(daily);
  const results = dailyResults(game);
  const [played, run] = [results.get(today()), streak(results)];
  const state = played
    ? t("home-daily-played", { result: played.result })
    : todaysTable(game)
      ? t("home-daily-begun")
      : t("home-daily-ready");
  find("small", daily).textContent = run
    ? t("home-daily-streak", { state, days: run })
    : state;
  assign(daily, {
    title: daily.textContent,
    "data-result": played?.result,
    "data-streak": run > 1 && String(run),
  });
}

export const showDailies = () =>
  document.querySelectorAll(".daily").forEach(showDaily);

function draw() {
  showDailies();
  for (const link of document.querySelectorAll(".game a[data-to=learn]")) {
    const { offered, moves, chapter } = progress(gameOf(link));
    link.toggleAttribute(
      "data-waiting",
      !offered || chapter > 0 || moves.length > 0,
    );
  }
}

export function showProgress() {
  for (const daily of document.querySelectorAll(".daily")) {
    daily.addEventListener(
      "click",
      attempt(async () => openDaily(await gameInfo(gameOf(daily)))),
    );
  }
  draw();
  // A page left open overnight, or come back to, is out of date.
  document.addEventListener("visibilitychange", draw);
}
