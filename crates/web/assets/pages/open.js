// Where a link that holds a record arrives.
/** @import { Created, GameInfo, TableView } from "/protocol" */
/** @import { Rules } from "../lib/house-rules.js" */
import { levelName } from "../ladder/choices.js";
import { redirectTo } from "../lib/address.js";
import { api, gameInfo } from "../lib/api.js";
import { isKnownDeal } from "../lib/deals.js";
import { attempt, showFailure } from "../lib/dialog.js";
import { button, fill, find, h } from "../lib/dom.js";
import { differences } from "../lib/house-rules.js";
import { t } from "../lib/messages.js";
import { settings } from "../lib/settings.js";
import { openTable } from "../lib/tables.js";
import { withCards } from "../lib/words.js";
import { ownResult } from "../progress/history.js";
import { PLACE_NAMES } from "../replay/place.js";
import { readLink } from "../share/fragment.js";
import { takeUp } from "../share/take-up.js";

const SEATS = /^((person|random|easy|medium|hard(:\d+)?|level:\d+)(-|$)){1,4}$/;

/** Those of a link's details that are named, as a query. @param {URLSearchParams} details @param {string[]} names */
const only = (details, names) =>
  new URLSearchParams([...details].filter(([name]) => names.includes(name)));

/** @param {Blob} record @param {URLSearchParams} details */
async function playOn(record, details) {
  const query = only(details, ["at", "seat"]);
  query.set("bot", settings.bot);
  redirectTo(`/table/${await takeUp(record, query)}`);
}

/** Opens it at a table where this browser keeps no seat. @param {Blob} record */
async function finished(record) {
  /** @type {Created} */
  const { table } = await api("/records", { body: record });
  /** @type {TableView} */
  const view = await api(`/tables/${table}`);
  if (!view.over) throw new Error(t("share-broken.unfinished"));
  return { table, view };
}

/** @param {Blob} record @param {URLSearchParams} details */
async function watch(record, details) {
  const { table } = await finished(record);
  redirectTo(`/replay/${table}?${only(details, PLACE_NAMES)}`);
}

/** "Hard bot", with any budget of its own. @param {GameInfo} game @param {string} bot */
function botName(game, bot) {
  const [level, version] = bot.split("@");
  if (version) return t("name-bot", { level, suffix: `@${version}` });
  const [kind, budget] = bot.split(":");
  if (kind === "level") return levelName(game, Number(budget));
  return budget
    ? t("share-terms.bot", { kind, count: Number(budget) })
    : t("general-opponent", { kind });
}

/** Who is played against, and by which rules. @param {GameInfo} game @param {string[]} seats @param {Rules} rules */
function terms(game, seats, rules) {
  const bots = seats
    .filter((kind) => kind !== "person")
    .map((bot) => botName(game, bot));
  const changed = differences(game, rules);
  return [
    ...(bots.length ? [t("share-terms.against", { bots })] : []),
    ...(changed.length ? changed : [t("share-terms.standard")]),
  ];
}

/** @param {Blob} record @param {URLSearchParams} details */
async function challenge(record, details) {
  const { table, view } = await finished(record);
  const [{ deal, rules }, seating] = [view.room, details.get("seats") ?? ""];
  const seats = SEATS.test(seating) ? seating.split("-") : [];
  const seat = seats.indexOf("person") + 1;
  if (deal === null || !seat || seats.length !== view.names.length)
    throw new Error(t("share-broken.no-deal"));
  const game = await gameInfo(view.game);
  const sent = {
    result: ownResult({ ...view, seat }),
    moves: view.decisions,
    assisted: details.has("help") ? details.get("help") !== "no" : undefined,
  };
  const accept = attempt(() =>
    openTable({ game: game.id, seats, rules, deal }, { challenge: sent }),
  );
  const caution = h("p", { class: "muted caution" });
  const showCaution = () =>
    fill(
      caution,
      isKnownDeal(game.id, deal)
        ? t("share-watch.seen")
        : t("share-watch.warning"),
    );
  addEventListener("pageshow", showCaution);
  fill(
    find("main"),
    h(
      "section",
      { class: "invitation dare" },
      h("img", { src: `/games/${game.id}/emblem.svg`, alt: "" }),
      h("p", { class: "muted" }, t("share-dare-deal", { deal: String(deal) })),
      h("h1", {}, game.title),
      h("p", {}, withCards(game.pitch)),
      h(
        "p",
        {},
        t("share-dare", {
          result: sent.result,
          moves: sent.moves,
          helped: sent.assisted,
        }),
      ),
      h(
        "ul",
        { class: "chips terms", "aria-label": t("share-terms") },
        terms(game, seats, rules).map((term) => h("li", {}, term)),
      ),
      button(t("share-accept"), accept, "primary"),
      h(
        "div",
        { class: "actions" },
        h(
          "a",
          {
            class: "button quiet",
            href: `/learn/${game.id}`,
            target: "_blank",
          },
          t("share-learn"),
        ),
        h(
          "a",
          { class: "button quiet", href: `/replay/${table}` },
          t("share-watch"),
        ),
      ),
      showCaution(),
    ),
  );
}

// Another link, pasted over this one, loads no new page.
addEventListener("hashchange", () => location.reload());
try {
  const { kind, record, details } = await readLink(location.hash.slice(1));
  await { game: watch, position: playOn, challenge }[kind](record, details);
} catch (error) {
  showFailure(t("share-broken"), error);
}
