// Learning from a finished game: the review of a seat's play, the solver's verdict, and the lines that they lead to.
/** @import { Mistake, Review, Solution } from "/protocol" */
/** @import { Child } from "../lib/dom.js" */
/** @import { LivePage } from "../live/page.js" */
/** @import { ReplayFeature } from "./controls.js" */
/** @import { Viewer } from "./viewer.js" */
import { reason } from "../lib/api.js";
import { attempt } from "../lib/dialog.js";
import { assign, button, fill, h } from "../lib/dom.js";
import { percent, t } from "../lib/messages.js";
import { follow } from "../lib/socket.js";
import { withCards } from "../lib/words.js";
import { openPuzzle } from "../progress/puzzles.js";
import { chanceGraph } from "./graph.js";
import { isLostSolitaire } from "./links.js";

const NOTABLE_FALL = 0.1;
const query = new URLSearchParams(location.search);

/**
 * A panel whose long work starts at a press, or at once if the address has the word `flag`.
 * @param {LivePage} page
 * @param {{ title: string, start: string, busy: string, flag: "review" | "solve" }} words
 * @param {(bar: HTMLProgressElement) => Promise<Child[]>} work
 */
function slowPanel(page, { title, start, busy, flag }, work) {
  const body = h(
    "div",
    { class: "study", tabindex: -1, "aria-live": "polite" },
    button(start, run),
  );
  page.addPanel(flag, title, body);
  async function run() {
    const bar = h("progress");
    if (body.contains(document.activeElement)) body.focus();
    fill(body, h("label", {}, busy, bar));
    fill(
      body,
      await work(bar).catch((error) => [
        h("p", {}, reason(error)),
        button(t("general-retry"), run),
      ]),
    );
  }
  if (!query.has(flag)) return;
  run();
  if (!page.sidebar.offsetParent) page.openSidebar();
}

/** @param {LivePage} page @param {Viewer} viewer @param {Review} review */
function mistakeList({ table, sidebar }, viewer, { mistakes, points, seat }) {
  viewer.on("shown", () => {
    const mistake = mistakes.find(({ decision }) => decision - 1 === viewer.at);
    table.mark("hinted", mistake?.inputs.taps ?? []);
    if (!mistake) return;
    const [played, better] = mistake.in_words;
    table.dock.show(t("replay-mistake", { played, better }));
    table.dock.say(mistake.reason, "hint");
  });
  /** @param {Mistake} mistake */
  function entry({ decision, in_words: [played, better], reason: why, cost }) {
    const goTo = () => {
      sidebar.closest("dialog")?.close();
      viewer.seek(decision - 1, seat);
    };
    return h(
      "li",
      {},
      button(
        [
          h(
            "span",
            { class: "mistake-head" },
            t("replay-mistake.move", { number: decision }),
            " ",
            h("b", {}, t("replay-mistake.cost", { chance: percent(cost) })),
          ),
          h("span", {}, withCards(t("replay-mistake.played", { played }))),
          h(
            "span",
            { class: "better" },
            withCards(t("replay-mistake.better", { better })),
          ),
          h("small", {}, withCards(why)),
        ],
        goTo,
      ),
    );
  }
  const list = mistakes.length
    ? h("ol", { class: "mistakes" }, mistakes.map(entry))
    : h("p", {}, t("replay-review.faultless"));
  return [list, turningPoint(points, mistakes)];
}

/** The worst fall in the graph that no mistake explains. @param {Review["points"]} points @param {Mistake[]} mistakes */
function turningPoint(points, mistakes) {
  const falls = points.flatMap((from, index) => {
    const to = points[index + 1];
    return to && mistakes.every(({ decision }) => decision !== to.decision)
      ? [{ from, to, size: from.chance - to.chance }]
      : [];
  });
  const [worst] = falls.sort((a, b) => b.size - a.size);
  if (!worst || worst.size < NOTABLE_FALL) return undefined;
  const { from, to } = worst;
  return h(
    "small",
    {},
    t("replay-turning-point", {
      number: from.decision,
      from: percent(from.chance),
      to: percent(to.chance),
    }),
  );
}

/** Has the seat's play judged, and shows how far that has come. @param {LivePage["session"]} session @param {HTMLProgressElement} bar @returns {Promise<Review>} */
const judge = ({ id, token }, bar) =>
  new Promise((resolve, refused) => {
    const { stop } = follow({
      topic: () => ({ topic: "review", table: id, token }),
      push(push) {
        if (push.type !== "review") return;
        const { done, of, review } = push.progress;
        if (of) assign(bar, { max: of, value: done });
        if (!review) return;
        stop();
        resolve(review);
      },
      refused,
    });
  });

/** @type {ReplayFeature} */
export function review(page, viewer) {
  const { session } = page;
  if (!page.store.summary.over || !session.token) return;
  slowPanel(
    page,
    {
      title: t("replay-review"),
      start: t("replay-review.start"),
      busy: t("replay-review.busy"),
      flag: "review",
    },
    async (bar) => {
      const result = await judge(session, bar);
      const caption = h("small", {}, t("replay-review.caption"));
      return [
        chanceGraph(result, viewer),
        caption,
        ...mistakeList(page, viewer, result),
      ];
    },
  );
}

/** @type {ReplayFeature} */
export function solver(page) {
  const { game, session } = page;
  if (!isLostSolitaire(game, page.store.summary)) return;
  slowPanel(
    page,
    {
      title: t("replay-solver"),
      start: t("replay-solver.start"),
      busy: t("replay-solver.busy"),
      flag: "solve",
    },
    async () => {
      /** @type {Solution} */
      const solution = await session.ask("/solution", { method: "POST" });
      if (solution.outcome === "unwinnable")
        return [h("p", {}, t("replay-solver.no"))];
      if (solution.outcome === "gave_up")
        return [h("p", {}, t("replay-solver.gave-up"))];
      const line = h(
        "a",
        {
          class: "button primary",
          href: `/replay/${solution.table}?solves=${session.id}`,
        },
        t("replay-solver.show"),
      );
      return [h("p", {}, t("replay-solver.yes")), line];
    },
  );
}

/** Says so when the replay is a solution, and not a game that was played. @type {ReplayFeature} */
export function solutionBanner({ game, notices }) {
  const [puzzle, lostGame] = [
    Number.parseInt(query.get("puzzle") ?? ""),
    query.get("solves"),
  ];
  /** @param {string} title @param {HTMLElement[]} ways */
  const announce = (title, ...ways) =>
    notices.put(
      "solution",
      h("div", { class: "banner challenge" }, h("b", {}, title), ways),
    );
  if (puzzle >= 0) {
    announce(
      t("replay-solution", { number: puzzle + 1 }),
      button(
        t("replay-solution.try"),
        attempt(() => openPuzzle(game.id, puzzle)),
        "quiet",
      ),
      h(
        "a",
        { class: "button quiet", href: `/puzzles/${game.id}` },
        t("progress-all-puzzles"),
      ),
    );
  } else if (lostGame) {
    announce(
      t("replay-winning-line"),
      h(
        "a",
        {
          class: "button quiet",
          href: `/replay/${encodeURIComponent(lostGame)}`,
        },
        t("replay-winning-line.back"),
      ),
    );
  }
}
