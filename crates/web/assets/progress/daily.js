// Each game's daily task: one try on each of the player's own days.
/** @import { Created, GameInfo } from "/protocol" */
import { goTo } from "../lib/address.js";
import { api } from "../lib/api.js";
import { notLoaded, t } from "../lib/messages.js";
import { settings } from "../lib/settings.js";
import { stored } from "../lib/storage.js";
import { sitDown, storeTable, storedTable } from "../lib/tables.js";
import { dailyResults, today } from "./days.js";

/** @param {GameInfo} game */
export const dailyName = (game) =>
  t("general-daily", { solitaire: game.max_players === 1 });

/** @param {string} game */
const lastBegun = (game) => stored.daily.of(game).get();

/** The table of today's deal, if it has been begun. @param {string} game */
export function todaysTable(game) {
  const { day, table } = lastBegun(game);
  return day === today() && storedTable(table).tokens.length
    ? table
    : undefined;
}

/** Deals today's game, takes it up again, or shows how it went. @param {GameInfo} game */
export async function openDaily(game) {
  const [day, begun] = [today(), todaysTable(game.id)];
  const played = dailyResults(game.id).get(day);
  if (played) {
    const { showPlayedDaily } = await import("./daily-result.js").catch(
      notLoaded,
    );
    showPlayedDaily(game, played, day);
  } else if (begun) {
    goTo(`/table/${begun}`);
  } else {
    /** @type {Created} */
    const created = await api("/tables", {
      body: {
        game: game.id,
        deal: "daily",
        day,
        stops: settings.stops,
      },
    });
    if (lastBegun(game.id).day === day)
      storeTable(created.table, { repeated: true });
    stored.daily.of(game.id).set({ day, table: created.table });
    sitDown(created);
  }
}
