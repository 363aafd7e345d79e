// The review of a seat's play: its accuracy, luck and skill, the turning point, the graph, and every mistake.
/** @import { Mistake, Review } from "/protocol" */
/** @import { LivePage } from "../live/page.js" */
/** @import { ReplayFeature } from "./controls.js" */
/** @import { Viewer } from "./viewer.js" */
import { showMeButton } from "../analysis/options.js";
import { pointOut } from "../analysis/point-out.js";
import { assign, button, h } from "../lib/dom.js";
import { percent, t } from "../lib/messages.js";
import { follow } from "../lib/socket.js";
import { withCards } from "../lib/words.js";
import { keepReview } from "../progress/mistakes.js";
import { showLikelyLine } from "./analysis.js";
import { chanceGraph } from "./graph.js";
import { inPoints, luckAndSkill } from "./luck.js";
import { slowPanel } from "./slow-panel.js";
import { turnOf } from "./turning-point.js";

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

/** @param {Review} review */
const accuracyOf = ({ accuracy, choices, mistakes }) =>
  accuracy !== null &&
  h(
    "p",
    { class: "accuracy" },
    h("b", {}, percent(accuracy)),
    h(
      "span",
      {},
      t("replay-accuracy"),
      h(
        "small",
        {},
        t("replay-accuracy.counts", { choices, mistakes: mistakes.length }),
      ),
    ),
  );

/** @param {Review} review @param {(at: number) => void} goTo */
function turningPoint(review, goTo) {
  const turn = turnOf(review);
  if (!turn) return undefined;
  const { number, from, to } = turn;
  return button(
    t("replay-turning-point", {
      number,
      from: percent(from),
      to: percent(to),
    }),
    () => goTo(number - 1),
    "turning-point",
  );
}

/** @param {Mistake} mistake @param {() => void} goTo @param {HTMLElement} showMe */
function entry(mistake, goTo, showMe) {
  const { decision, in_words, reason, cost, kind_name } = mistake;
  const [played, better] = in_words;
  const head = h(
    "span",
    { class: "mistake-head" },
    t("replay-mistake.move", { number: decision }),
    " ",
    h("b", {}, t("replay-mistake.cost", { points: inPoints(cost) })),
  );
  const parts = [
    head,
    h("span", {}, withCards(t("replay-mistake.played", { played }))),
    h(
      "span",
      { class: "better" },
      withCards(t("replay-mistake.better", { better })),
    ),
    h("small", {}, withCards(reason)),
  ];
  return h(
    "li",
    {},
    button(parts, goTo, "mistake"),
    h("small", { class: "mistake-kind" }, kind_name),
    showMe,
  );
}

/** @param {LivePage} page @param {Viewer} viewer @param {Review} review */
function findings({ table, sidebar, session }, viewer, review) {
  const { mistakes, seat } = review;
  /** @param {number} at */
  function goTo(at) {
    // Where the review is in a drawer, it covers the table.
    sidebar.closest("dialog")?.close();
    viewer.seek(at, seat);
  }
  /** @param {Mistake} mistake */
  const showMe = ({ decision, better }) =>
    showMeButton(async () => {
      const at = decision - 1;
      goTo(at);
      // A view that came after the line had begun would end it.
      await viewer.arrival;
      if (viewer.at !== at || !viewer.isCurrent) return;
      await showLikelyLine(table, viewer, viewer.variation, better);
    });
  viewer.on("shown", () => {
    if (viewer.analysing) return;
    const mistake = mistakes.find(({ decision }) => decision - 1 === viewer.at);
    pointOut(table, mistake?.inputs);
    if (!mistake) return;
    const [played, better] = mistake.in_words;
    table.dock.show(t("replay-mistake", { played, better }));
    table.dock.say(mistake.reason, "hint");
    table.dock.note.append(" ", showMe(mistake));
  });
  const list = mistakes.map((mistake) =>
    entry(mistake, () => goTo(mistake.decision - 1), showMe(mistake)),
  );
  const again = { class: "button primary", href: `/train?table=${session.id}` };
  return [
    accuracyOf(review),
    luckAndSkill(review, viewer.source),
    chanceGraph(review, viewer),
    h("small", {}, t("replay-review.caption")),
    turningPoint(review, goTo),
    ...(list.length
      ? [
          h("a", again, t("replay-review.again", { count: list.length })),
          h("ol", { class: "mistakes" }, list),
        ]
      : [h("p", {}, t("replay-review.faultless"))]),
  ];
}

/** @type {ReplayFeature} */
export function review(page, viewer) {
  const { session, game } = page;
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
      const review = await judge(session, bar);
      const { record } = viewer.source;
      keepReview({ table: session.id, game: game.id, record, review });
      return findings(page, viewer, review);
    },
  );
}
