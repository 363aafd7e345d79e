// The figures so far: in a strip that stays in sight, and as charts.
/** @import { GameInfo, LabFigures } from "/protocol" */
/** @import { Measure } from "./measures.js" */
/** @import { Run } from "./run.js" */
import { fill, h } from "../lib/dom.js";
import { percent, t } from "../lib/messages.js";
import { chart } from "./chart.js";
import { endsOf, measuresOf, subjectText, valueText } from "./measures.js";
import { FIRST_GAMES } from "./run.js";

/** An interval that lies this near to even vouches for fairness. */
const NEAR_EVEN = 0.02;

/** @param {Measure} measure @param {LabFigures} figures */
function tile({ label, read, isShare }, figures) {
  const isEarly = figures.games < FIRST_GAMES;
  const [low, high] = endsOf(read(figures), isShare);
  return h(
    "div",
    {},
    h("dt", {}, label),
    h(
      "dd",
      {},
      h("b", {}, isEarly ? "…" : valueText(read(figures), isShare)),
      h(
        "small",
        {},
        isEarly ? t("lab-page-playing") : t("lab-page-interval", { low, high }),
      ),
    ),
  );
}

/** @param {LabFigures} figures */
function verdict({ shares, draws }) {
  const [starter] = shares;
  if (!starter || shares.length === 1) return "";
  const even = 1 / shares.length;
  const isNear = shares.every(
    ({ low, high }) => low > even - NEAR_EVEN && high < even + NEAR_EVEN,
  );
  const sentences = [];
  if (isNear) sentences.push(t("lab-page-near-even"));
  else if (starter.low > even) sentences.push(t("lab-page-advantage"));
  else if (starter.high < even) sentences.push(t("lab-page-disadvantage"));
  else sentences.push(t("lab-page-no-difference"));
  if (shares.length > 2) {
    const each = shares.map((share) => valueText(share, true));
    sentences.push(t("lab-page-shares", { shares: each }));
  }
  if (draws >= 0.005)
    sentences.push(t("lab-page-drawn", { share: percent(draws, 1) }));
  return t("sentences", { sentences });
}

export class Figures {
  strip = h("dl", { class: "lab-figures" });
  charts = h("div", { class: "lab-charts" });
  verdict = h("p", { class: "lab-verdict" });
  subject = h("p", { class: "lab-subject" });

  /** @param {GameInfo} game @param {Run} run @param {Run | undefined} standard @param {number} mostGames */
  show(game, run, standard, mostGames) {
    const { latest } = run;
    // The last rules' figures stay in place, dimmed, so that nothing moves under the finger.
    for (const element of [this.strip, this.charts, this.verdict, this.subject])
      element.classList.toggle("stale", !latest);
    if (!latest) return;
    this.subject.textContent = subjectText(game, run.of);
    const measures = measuresOf(run.of, latest);
    const usual = standard?.latest;
    /** @param {Measure} measure */
    const figure = (measure) =>
      h(
        "figure",
        {},
        h(
          "figcaption",
          {},
          h("h3", {}, measure.title),
          h("small", {}, measure.about),
        ),
        chart(measure, run, standard, mostGames),
        h(
          "p",
          { class: "chart-key" },
          key("own", !standard, measure, latest),
          usual && key("standard", true, measure, usual),
        ),
      );
    fill(
      this.strip,
      measures.map((measure) => tile(measure, latest)),
    );
    fill(this.charts, measures.map(figure));
    this.verdict.textContent =
      latest.games < FIRST_GAMES ? "" : verdict(latest);
  }
}

/** @param {string} kind @param {boolean} isStandard @param {Measure} measure @param {LabFigures} figures */
function key(kind, isStandard, { read, isShare }, figures) {
  const value = valueText(read(figures), isShare);
  const text = isStandard
    ? t("lab-page-key-standard", { value })
    : t("lab-page-key-own", { value });
  return h("span", { class: kind }, text);
}
