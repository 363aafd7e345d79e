// The unfinished games at which this browser holds a seat, those awaiting its move first.
/** @import { Summary } from "/protocol" */
import { ApiError, api, gameInfo } from "../lib/api.js";
import { fill, find, h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import {
  forget,
  storeTable,
  storedTable,
  storedTableIds,
} from "../lib/tables.js";
import { confirmed } from "../lib/dialog.js";
import { unitOf } from "../lib/words.js";
import { todaysTable } from "../progress/daily.js";
import { catchUp } from "../progress/history.js";

/** @param {string} id */
async function summarise(id) {
  try {
    /** @type {Summary[]} */
    const seats = await Promise.all(
      storedTable(id).tokens.map((token) =>
        api(`/tables/${id}/summary`, { token }),
      ),
    );
    const [summary] = seats;
    if (summary?.over) {
      await catchUp(id, summary);
      storeTable(id, { over: true });
    }
    if (!summary || summary.over) return [];
    const yours =
      seats.some(({ seat }) => summary.to_move.includes(seat ?? 0)) &&
      !summary.open_seats;
    return [{ id, summary, yours, game: await gameInfo(summary.game) }];
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) forget(id);
    return [];
  }
}

/** @param {Awaited<ReturnType<typeof summarise>>[number]} table */
function entry({ id, summary, yours, game }) {
  const others = summary.names.filter((_, index) => index + 1 !== summary.seat);
  const detail = others.length
    ? `with ${others.join(", ")}`
    : `${summary.standing[0]} ${unitOf(game, summary.standing[0])}`;
  const state = yours
    ? "Your move"
    : summary.open_seats
      ? "Waiting for players"
      : "Their move";
  async function remove() {
    if (
      !(await confirmed(
        "Forget this game?",
        "This browser will lose its seat at the table.",
        "Forget it",
      ))
    )
      return;
    forget(id);
    await showGamesToResume();
    find(".brand").focus();
  }
  const removal = iconButton(
    "close",
    `Forget this game of ${game.title}`,
    remove,
  );
  removal.classList.add("icon-only");
  return h(
    "li",
    { "data-yours": yours },
    h(
      "a",
      { href: `/table/${id}` },
      h("img", { src: `/games/${game.id}/emblem.svg`, alt: "" }),
      h(
        "span",
        {},
        h("b", {}, todaysTable(game.id) === id ? "Daily deal" : game.title),
        h("small", {}, h("span", { class: "state" }, state), ` · ${detail}`),
      ),
    ),
    removal,
  );
}

export async function showGamesToResume() {
  const tables = (
    await Promise.all(
      storedTableIds()
        .filter((id) => !storedTable(id).over && !storedTable(id).puzzle)
        .map(summarise),
    )
  ).flat();
  tables.sort(
    (a, b) =>
      Number(b.yours) - Number(a.yours) ||
      b.summary.moved_at - a.summary.moved_at,
  );
  fill(find("#resume ul"), tables.map(entry));
  find("#resume").hidden = !tables.length;
}
