// A game's lesson: its chapters, and then a first game with the coach.
/** @import { GameInfo, Lesson } from "/protocol" */
import { redirectTo } from "../lib/address.js";
import { advance, progress } from "../learn/progress.js";
import { Tutor } from "../learn/tutor.js";
import { api, gameInfo } from "../lib/api.js";
import { attempt, showFailure } from "../lib/dialog.js";
import {
  assign,
  button,
  fill,
  find,
  h,
  pageSubject,
  setVariables,
} from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { t } from "../lib/messages.js";
import { openTable } from "../lib/tables.js";
import { Frame } from "../live/frame.js";
import { rules } from "../live/help.js";
import { play } from "../sound.js";
import { createTable } from "../table/table.js";

/** After this many chapters, a long lesson offers to go on at a real table. */
const ENOUGH_CHAPTERS = 3;

/** @param {GameInfo} game */
async function firstGame(game) {
  const { id, min_players: players, quick_play: rules, levels } = game;
  /** @type {Lesson} */
  const { first_deal: deal } = await api(`/games/${id}/lesson`);
  advance(id, { coached: true });
  const seats = Array.from({ length: players }, (_, index) =>
    index ? (levels[0]?.bot ?? "easy") : "person",
  );
  return openTable({ game: id, seats, rules, deal: deal ?? undefined });
}

/** @param {Frame} page @param {Tutor} tutor */
function listChapters(page, tutor) {
  const { game, table } = page;
  const entries = tutor.chapters.map(({ title }, index) =>
    button(
      title,
      attempt(async () => {
        page.sidebar.closest("dialog")?.close();
        table.dock.prompt.focus();
        await tutor.open(index);
      }),
      "quiet",
    ),
  );
  page.addPanel(
    "chapters",
    t("learn-chapters"),
    h(
      "ol",
      { class: "chapters" },
      entries.map((entry) => h("li", {}, entry)),
    ),
    button(
      t("learn-first-game.skip"),
      attempt(() => firstGame(game)),
    ),
  );
  const heading = page.notices.put(
    "chapter",
    h("p", { class: "chapter-line" }),
  );

  function draw() {
    const { done } = progress(game.id);
    entries.forEach((entry, index) =>
      assign(entry, {
        "aria-current": index === tutor.chapter && "step",
        "data-done": done.includes(index),
      }),
    );
    const { title = "", step: steps = [] } =
      tutor.chapters[tutor.chapter] ?? {};
    const place = tutor.step
      ? t("learn-step", { number: tutor.moves.length + 1, count: steps.length })
      : t("learn-finished");
    fill(
      heading,
      h(
        "b",
        {},
        entries.length > 1
          ? t("learn-chapter", { number: tutor.chapter + 1, title })
          : title,
      ),
      h("span", {}, place),
    );
    setVariables(heading, { done: tutor.moves.length / steps.length });
  }
  tutor.on("step", draw);
  tutor.on("finished", draw);
}

/** @param {GameInfo} game @param {Tutor} tutor */
function keepProgress(game, tutor) {
  tutor.on("step", (place) => advance(game.id, { ...place, offered: true }));
  tutor.on("finished", (chapter) => {
    const next = (chapter + 1) % tutor.chapters.length;
    advance(game.id, {
      done: [...new Set([...progress(game.id).done, chapter])],
      chapter: next,
      moves: [],
    });
    play("win");
    if (next) tutor.offer(t("learn-next-chapter"), () => tutor.open(next));
    else tutor.offer(t("learn-first-game"), () => firstGame(game));
    if (next >= ENOUGH_CHAPTERS)
      tutor.table.dock.buttons.prepend(
        button(
          t("learn-first-game.now"),
          attempt(() => firstGame(game)),
        ),
      );
  });
}

try {
  /** @type {[GameInfo, Lesson]} */
  const [game, { chapter: chapters }] = await Promise.all([
    gameInfo(pageSubject()),
    api(`/games/${pageSubject()}/lesson`),
  ]);
  if (!game.has_lesson) redirectTo(`/rules/${game.id}`);
  if (!chapters.length) throw new Error(t("learn-no-lesson"));
  const stage = find("main").appendChild(h("div", { class: "stage" }));
  const table = await createTable(stage, game);
  const [page, tutor] = [
    new Frame(game, table, stage, t("learn-chapters")),
    new Tutor(table, chapters),
  ];
  const showMe = page.tools.put(
    "hint",
    iconButton("hint", t("learn-show-me"), () => tutor.showMe()),
  );
  table.on("menu", (menu) =>
    assign(showMe, {
      "aria-disabled": String(
        !menu || Boolean(tutor.step?.accept.includes("*")),
      ),
    }),
  );
  rules(page);
  keepProgress(game, tutor);
  listChapters(page, tutor);
  table.dock.prompt.focus();
  const { chapter, moves } = progress(game.id);
  await tutor.open(chapter, moves);
} catch (error) {
  showFailure(t("learn-not-opened"), error);
}
