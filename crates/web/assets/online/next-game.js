// Which other game waits for this browser's player.
import { findSeats } from "../lib/seats.js";
import { storedTable, storedTableIds } from "../lib/tables.js";

/** The game by the day whose time runs out first. @param {string} here this table */
export async function nextGame(here) {
  const others = storedTableIds().filter(
    (id) => id !== here && storedTable(id).byTheDay && !storedTable(id).over,
  );
  const found = await Promise.all(
    others.map((id) =>
      findSeats(id).then(
        ({ summary }) => ({ id, deadline: summary.deadline }),
        () => undefined,
      ),
    ),
  );
  const waiting = found.flatMap((each) =>
    each?.deadline ? { id: each.id, deadline: each.deadline } : [],
  );
  return waiting.sort((a, b) => a.deadline - b.deadline)[0]?.id;
}
