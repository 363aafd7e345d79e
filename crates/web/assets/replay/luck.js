// How much of a result was luck and how much was play: the way from the first chance of winning to the last.
/** @import { Review } from "/protocol" */
import { reviewOf } from "../analysis/api.js";
import { reason } from "../lib/api.js";
import { button, fill, h, setVariables } from "../lib/dom.js";
import { percent, t } from "../lib/messages.js";

/** @typedef {{ cause: "own" | "rival" | "luck" | "rest", points: number }} Share */

/** In points. A share that is smaller decided nothing. */
const TELLING = 15;

/** @param {number} share */
export const inPoints = (share) => Math.round(100 * share);

/** @param {Share} share @param {number} widest */
function row({ cause, points }, widest) {
  const size = Math.abs(points);
  const way = points > 0 ? "gain" : points < 0 ? "loss" : "none";
  return h(
    "li",
    { "data-cause": cause, "data-way": way },
    h("span", {}, t("replay-luck.cause", { cause })),
    setVariables(h("i"), { size: Math.abs(points) / widest }),
    h("b", {}, t("replay-luck.change", { way, size })),
  );
}

/** @param {string} label @param {number} points */
const total = (label, points) =>
  h(
    "li",
    { class: "sum" },
    h("span", {}, label),
    h("b", {}, percent(points / 100)),
  );

/**
 * The last share takes up the rounding, so that the column adds up.
 * @param {Review} review
 * @param {"luck" | "rest"} last what is left is luck only once any rival's mistakes are known
 * @param {number} [rivals] what their choices gave up
 */
function ledger({ start, given_up, swing }, last, rivals) {
  const first = inPoints(start);
  const end = inPoints(Math.min(Math.max(start - given_up + swing, 0), 1));
  /** @type {Share[]} */
  const shares = [{ cause: "own", points: -inPoints(given_up) }];
  if (rivals !== undefined)
    shares.push({ cause: "rival", points: inPoints(rivals) });
  const explained = shares.reduce((sum, { points }) => sum + points, first);
  shares.push({ cause: last, points: end - explained });
  const { cause, points } = shares.reduce((most, share) =>
    Math.abs(share.points) > Math.abs(most.points) ? share : most,
  );
  const widest = Math.max(Math.abs(points), TELLING);
  const verdict =
    Math.abs(points) < TELLING
      ? t("replay-luck.little")
      : t("replay-luck", { cause, helped: points > 0 });
  return [
    h("p", {}, verdict),
    h(
      "ul",
      {},
      total(t("replay-luck.start"), first),
      shares.map((share) => row(share, widest)),
      total(t("replay-luck.end"), end),
    ),
  ];
}

/** In a game for two, it goes on to judge the rival, and then tells their play from luck. @param {Review} review @param {import("./viewer.js").Source} source */
export function luckAndSkill(review, { record, names }) {
  const element = h("div", { class: "luck" });
  const unsplit = ledger(review, names.length === 1 ? "luck" : "rest");
  async function split() {
    fill(element, unsplit, h("small", {}, t("replay-luck.splitting")));
    try {
      const rival = await reviewOf({ record, seat: 3 - review.seat });
      fill(element, ledger(review, "luck", rival.given_up));
    } catch (error) {
      fill(
        element,
        unsplit,
        h("small", {}, t("replay-luck.unsplit"), " ", reason(error)),
        button(t("general-retry"), split),
      );
    }
  }
  if (names.length === 2) split();
  else fill(element, unsplit);
  return element;
}
