// "Your games": those under way, results not yet seen and requests for a rematch, the most pressing first.
/** @import { Listing } from "./listing.js" */
/** @import { Watched } from "./watch.js" */
import { api, reason } from "../lib/api.js";
import { attempt, confirmed } from "../lib/dialog.js";
import { find, h, reconcile } from "../lib/dom.js";
import { iconOnly } from "../lib/icons.js";
import { t } from "../lib/messages.js";
import { forget, storeTable, storedTable } from "../lib/tables.js";
import { unitOf } from "../lib/words.js";
import { dailyName, todaysTable } from "../progress/daily.js";
import { listing } from "./listing.js";
import { showDailies } from "./progress.js";
import { Watch } from "./watch.js";

/** What the cross beside a game does, and its name. @param {Watched & Listing} table @returns {[string, () => Promise<unknown>]} */
function removal({ id, game, kind, yours, tokens, summary }) {
  const [token] = tokens.values();
  const dismiss = async () => storeTable(id, { over: true });
  if (kind === "rematch")
    return [
      yours
        ? t("home-decline-rematch", { game: game.title })
        : t("home-withdraw-rematch", { game: game.title }),
      () =>
        api(`/tables/${id}/actions`, {
          token,
          body: { action: "decline" },
        }).then(dismiss),
    ];
  if (kind !== "playing")
    return [t("home-dismiss", { game: game.title }), dismiss];
  if (summary.open_seats && summary.seat)
    return [
      t("home-withdraw", { game: game.title }),
      async () =>
        (await confirmed(
          t("home-withdraw.question"),
          t("home-withdraw.warning"),
          t("home-withdraw.yes"),
        )) &&
        api(`/tables/${id}/moves`, {
          token,
          body: { seq: 0, move: "resign" },
        }).then(() => forget(id)),
    ];
  const warning =
    todaysTable(game.id) === id
      ? t("home-forget.daily")
      : storedTable(id).byTheDay
        ? t("home-forget.by-the-day")
        : t("home-forget.warning");
  return [
    t("home-forget", { game: game.title }),
    async () =>
      (await confirmed(
        t("home-forget.question"),
        warning,
        t("home-forget.yes"),
      )) && forget(id),
  ];
}

/** @param {Watched & Listing} table */
function entry(table) {
  const { id, summary, game, kind, state, yours, tokens } = table;
  const others = summary.names.filter((_, index) => index + 1 !== summary.seat);
  const [count = 0] = summary.standing;
  const detail =
    summary.names.length > 1
      ? t("home-company", { seated: tokens.size > 0, names: others })
      : t("standing", { count, unit: unitOf(game, count) });
  const [label, remove] = removal(table);
  return h(
    "li",
    { "data-yours": yours, "data-table": id },
    h(
      "a",
      { href: `/table/${id}` },
      h("img", { src: `/games/${game.id}/emblem.svg`, alt: "" }),
      h(
        "span",
        {},
        h(
          "b",
          {},
          game.title,
          todaysTable(game.id) === id && ` · ${dailyName(game)}`,
        ),
        h(
          "small",
          {},
          h("span", { class: "state" }, state),
          !summary.open_seats &&
            !(kind === "rematch" && yours && others.length === 1) &&
            (yours || summary.over || others.length > 1) &&
            ` · ${detail}`,
        ),
        summary.chat > (storedTable(id).chatRead ?? 0) &&
          h("small", { class: "unread" }, t("home-unread")),
      ),
    ),
    iconOnly(
      "close",
      label,
      attempt(async () => {
        await remove();
        await watch.refresh();
        if (document.activeElement === document.body) find(".brand").focus();
      }),
    ),
  );
}

const stale = h("p", { class: "muted", role: "status", hidden: true });

const watch = new Watch(draw);

function draw() {
  const why = watch.refusal ? reason(watch.refusal) : t("home-stale");
  if (stale.textContent !== why) stale.textContent = why;
  stale.hidden = !watch.isOutOfDate;
  const tables = watch.tables.flatMap((table) => {
    const isSeen = Boolean(storedTable(table.id).over);
    const listed = listing(table.summary, [...table.tokens.keys()], isSeen);
    return listed ? { ...table, ...listed } : [];
  });
  tables.sort(
    (a, b) =>
      Number(b.yours) - Number(a.yours) ||
      (a.summary.deadline ?? Infinity) - (b.summary.deadline ?? Infinity) ||
      b.summary.moved_at - a.summary.moved_at,
  );
  const list = find("#resume ul");
  // An entry that has not changed stays in place, and keeps the focus.
  const entries = tables
    .map(entry)
    .map(
      (made) => [...list.children].find((old) => old.isEqualNode(made)) ?? made,
    );
  reconcile(list, entries);
  find("#resume").hidden = !tables.length && stale.hidden;
  showDailies();
}

export function showGamesToResume() {
  find("#resume").append(stale);
  const onReturn = () => document.hidden || watch.refresh();
  document.addEventListener("visibilitychange", onReturn);
  addEventListener("pageshow", (event) => event.persisted && onReturn());
  return watch.refresh();
}

/** For when the list leaves a document that lives on. */
export const stopShowingGames = () => watch.stop();
