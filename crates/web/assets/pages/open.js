// Where a link that holds a record arrives.
/** @import { Created, TableView } from "/protocol" */
import { redirectTo } from "../lib/address.js";
import { api, gameInfo } from "../lib/api.js";
import { attempt, showFailure } from "../lib/dialog.js";
import { button, fill, find, h } from "../lib/dom.js";
import { settings } from "../lib/settings.js";
import { keepTokens, openTable } from "../lib/tables.js";
import { counted, withCards } from "../lib/words.js";
import { readLink } from "../share/fragment.js";

const SEATS = /^((person|random|easy|medium|hard)(-|$)){1,4}$/;

/** The move and the seat that a link names, as a query. @param {URLSearchParams} details */
const place = (details) =>
  new URLSearchParams(
    [...details].filter(([name]) => name === "at" || name === "seat"),
  );

/** @param {Blob} record @param {URLSearchParams} details */
async function playOn(record, details) {
  /** @type {Created} */
  const { table, tokens } = await api(
    `/records?bot=${settings.bot}&${place(details)}`,
    { body: record },
  );
  keepTokens(table, tokens);
  redirectTo(`/table/${table}`);
}

/** Opens it at a table where this browser keeps no seat. @param {Blob} record */
async function finished(record) {
  /** @type {Created} */
  const { table } = await api("/records", { body: record });
  /** @type {TableView} */
  const view = await api(`/tables/${table}`);
  if (!view.over) throw new Error("the game in it is not finished");
  return { table, view };
}

/** @param {Blob} record @param {URLSearchParams} details */
async function watch(record, details) {
  const { table } = await finished(record);
  redirectTo(`/replay/${table}?${place(details)}`);
}

/** @param {Blob} record @param {URLSearchParams} details */
async function challenge(record, details) {
  const { table, view } = await finished(record);
  const [{ deal, rules }, seating] = [view.room, details.get("seats") ?? ""];
  const seats = SEATS.test(seating) ? seating.split("-") : [];
  const seat = seats.indexOf("person") + 1;
  if (deal === null || !seat || seats.length !== view.names.length)
    throw new Error("it does not say which deal and seat to play");
  const game = await gameInfo(view.game);
  const accept = attempt(() =>
    openTable({ game: game.id, seats, rules, deal }),
  );
  const result =
    view.winner === seat
      ? "won"
      : view.winner === null && seats.length > 1
        ? "drew"
        : "lost";
  fill(
    find("main"),
    h(
      "section",
      { class: "invitation" },
      h("img", { src: `/games/${game.id}/emblem.svg`, alt: "" }),
      h("p", { class: "muted" }, `A challenge on deal ${deal}`),
      h("h1", {}, game.title),
      h("p", {}, withCards(game.pitch)),
      h(
        "p",
        {},
        `Your friend ${result} this deal in ${counted(view.decisions, "move")}. Can you do better?`,
      ),
      button("Take the challenge", accept, "primary"),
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
          "Learn it first",
        ),
        h(
          "a",
          { class: "button quiet", href: `/replay/${table}` },
          "Watch their game",
        ),
      ),
    ),
  );
}

// Another link, pasted over this one, loads no new page.
addEventListener("hashchange", () => location.reload());
try {
  const { kind, record, details } = await readLink(location.hash.slice(1));
  await { game: watch, position: playOn, challenge }[kind](record, details);
} catch (error) {
  showFailure("This link does not work", error);
}
