// What reviews add to the statistics: accuracy over time, and the kinds of mistake that recur.
/** @import { GameInfo } from "/protocol" */
/** @import { Reviewed } from "../lib/storage.js" */
import { api } from "../lib/api.js";
import { lineChart } from "../lib/chart.js";
import { fill, h, setVariables } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { dateLocale, percent, t } from "../lib/messages.js";
import { allDrills, isDue, reviews } from "./mistakes.js";

const [GAMES_DRAWN, GAMES_AVERAGED, KINDS_LISTED] = [40, 10, 5];

/** @param {Reviewed[]} reviewed oldest first, and at least one */
function accuracyOf(reviewed) {
  const drawn = reviewed.slice(-GAMES_DRAWN);
  const points = drawn.map(({ accuracy }, x) => ({ x, y: accuracy ?? 0 }));
  const latest = points.slice(-GAMES_AVERAGED);
  const mean = latest.reduce((sum, { y }) => sum + y, 0) / latest.length;
  const floor = points.some(({ y }) => y < 0.5) ? 0 : 0.5;
  const end = points.length - 1;
  /** @param {number} x */
  const tick = (x) => ({
    x,
    text: new Date(drawn[x]?.at ?? 0).toLocaleDateString(dateLocale(), {
      day: "numeric",
      month: "short",
    }),
  });
  return [
    h(
      "p",
      {},
      t("train-accuracy.latest", {
        accuracy: percent(mean),
        count: latest.length,
      }),
    ),
    end > 0 &&
      lineChart({
        range: [0, end],
        levels: [floor, (floor + 1) / 2, 1],
        levelText: (level) => percent(level),
        lines: [{ points }],
        dots: points,
        ticks: [0, end].map(tick),
        description: t("train-accuracy.chart", {
          first: percent(points[0]?.y ?? 0),
          last: percent(points[end]?.y ?? 0),
        }),
      }),
  ];
}

/** @param {GameInfo[]} catalogue @param {Reviewed[]} judged */
function accuracySheet(catalogue, judged) {
  const body = h("div");
  const played = catalogue.filter(({ id }) =>
    judged.some(({ game }) => game === id),
  );
  /** @param {string} chosen a game, or nothing for all */
  const draw = (chosen) =>
    fill(
      body,
      accuracyOf(judged.filter(({ game }) => !chosen || game === chosen)),
    );
  /** @type {[string, string][]} */
  const choices = played.map(({ id, title }) => [id, title]);
  return h(
    "section",
    { class: "sheet accuracy" },
    h("h2", {}, t("train-accuracy")),
    played.length > 1 &&
      field(
        t("train-accuracy.game"),
        select([["", t("train-accuracy.all")], ...choices], "", draw),
      ),
    draw(""),
  );
}

/** Those that have come up more than once, the commonest first. @param {GameInfo[]} catalogue @param {Reviewed[]} reviewed */
function recurringKinds(catalogue, reviewed) {
  const counted = catalogue.flatMap((game) => {
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const { kinds } of reviewed.filter((each) => each.game === game.id))
      for (const [kind, count] of Object.entries(kinds))
        counts.set(kind, (counts.get(kind) ?? 0) + count);
    return [...counts].map(([kind, count]) => ({ game, kind, count }));
  });
  return counted
    .filter(({ count }) => count > 1)
    .sort((a, b) => b.count - a.count)
    .slice(0, KINDS_LISTED);
}

/** @param {ReturnType<typeof recurringKinds>} kinds */
async function kindRows(kinds) {
  const drills = allDrills();
  const ids = [...new Set(kinds.map(({ game }) => game.id))];
  /** @type {Record<string, string>[]} */
  const names = await Promise.all(ids.map((id) => api(`/games/${id}/faults`)));
  return kinds.flatMap(({ game, kind, count }) => {
    // Another version may have had kinds that this one has not.
    const name = names[ids.indexOf(game.id)]?.[kind];
    if (typeof name !== "string") return [];
    const isKept = drills.some(
      ({ kept, mistake }) => kept.game === game.id && mistake.kind === kind,
    );
    const link = h(
      "a",
      { href: isKept && `/train?game=${game.id}&kind=${kind}` },
      h("span", {}, h("span", {}, name), h("small", {}, game.title)),
      h("b", {}, t("train-recurring.times", { count })),
    );
    const share = count / (kinds[0]?.count ?? 1);
    return setVariables(h("li", { class: "rate" }, link), { share });
  });
}

/** @param {GameInfo[]} catalogue @param {Reviewed[]} reviewed */
function recurringSheet(catalogue, reviewed) {
  const kinds = recurringKinds(catalogue, reviewed);
  const count = allDrills().filter(isDue).length;
  const list = h("ul", { class: "recurring" });
  // The rest of the page is of use without their names.
  kindRows(kinds).then(
    (rows) => fill(list, rows),
    () => {},
  );
  return h(
    "section",
    { class: "sheet" },
    h("h2", {}, t("train-recurring")),
    kinds.length ? list : h("p", { class: "muted" }, t("train-recurring.none")),
    h(
      "div",
      { class: "actions" },
      h("p", {}, count ? t("train-due", { count }) : t("train-due.none")),
      count > 0 &&
        h("a", { class: "button primary", href: "/train" }, t("train-title")),
    ),
  );
}

/** None until a game has been reviewed. @param {GameInfo[]} catalogue */
export function trainingSheets(catalogue) {
  const reviewed = reviews();
  const judged = reviewed.filter(({ accuracy }) => accuracy !== null);
  return [
    judged.length > 0 && accuracySheet(catalogue, judged),
    reviewed.length > 0 && recurringSheet(catalogue, reviewed),
  ];
}
