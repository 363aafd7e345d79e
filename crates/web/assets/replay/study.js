// The solver's verdict on a lost solitaire, and the lines that it and a puzzle lead to.
/** @import { Solution } from "/protocol" */
/** @import { ReplayFeature } from "./controls.js" */
import { attempt } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { openPuzzle } from "../progress/puzzles.js";
import { isLostSolitaire } from "./links.js";
import { slowPanel } from "./slow-panel.js";

const query = new URLSearchParams(location.search);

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
