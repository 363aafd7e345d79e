// A table's seats: which are open, which of its stored tokens still hold one, and getting a new token safely.
/** @import { SeatView, Summary, TableView } from "/protocol" */
import { ApiError, api } from "./api.js";
import { playersKey } from "./player.js";
import { randomToken } from "./random.js";
import { storeTable, storedTable } from "./tables.js";

const NO_SEAT = 401;

/** @param {SeatView} seat */
export const isOpen = ({ person, bot }) => !person && !bot;

/** It has no winner and no loser. @param {TableView} view of the finished game */
export const wasCalledOff = ({ places, room }) =>
  !places || room.seats.some(isOpen);

/** @param {string} id @param {string} [token] @returns {Promise<Summary>} */
const summarise = (id, token) => api(`/tables/${id}/summary`, { token });

/** @param {string} id @param {string[]} held @param {(string | undefined)[]} spent */
function replaceTokens(id, held, spent) {
  // Another tab may have changed them meanwhile.
  const { tokens, pending } = storedTable(id);
  const others = tokens.filter((token) => !spent.includes(token));
  storeTable(id, {
    tokens: [...new Set([...held, ...others])],
    pending: held.includes(pending ?? "") ? undefined : pending,
  });
}

/**
 * Asks the server, since a rematch moves the same tokens to other seats, a token can be signed out, and
 * the answer that made a pending token good may have been lost.
 * @param {string} id
 * @returns {Promise<{ tokens: Map<number, string>, summary: Summary }>} the tokens by seat, and the table as the
 *   first of them finds it, or a spectator
 */
export async function findSeats(id) {
  const { tokens: stored, pending } = storedTable(id);
  const key = playersKey();
  const tried = [...new Set([...stored, pending, key])].filter(
    (token) => token !== undefined,
  );
  const summaries = await Promise.all(
    tried.map((token) =>
      summarise(id, token).catch((error) => {
        if (!(error instanceof ApiError && error.status === NO_SEAT))
          throw error;
      }),
    ),
  );
  /** @type {Map<number, string>} */
  const tokens = new Map();
  tried.forEach((token, index) => {
    const seat = summaries[index]?.seat;
    if (seat && !(token === key && tokens.has(seat))) tokens.set(seat, token);
  });
  const held = [...tokens.values()];
  // Refused tokens stay until a good one takes their place, so that the loss of the seat can be told.
  if (held.length && String(held) !== String(stored))
    replaceTokens(id, held, stored);
  const summary = summaries.find((each) => each?.seat) ?? (await summarise(id));
  return { tokens, summary };
}

/**
 * Makes a token, and stores it before `send` asks the server to accept it. If the answer is lost, the next try
 * sends the same one, and `findSeats` finds its seat.
 * @param {string} id
 * @param {(token: string) => Promise<unknown>} send
 * @param {string} [old] the token that it replaces
 */
export async function withNewToken(id, send, old) {
  const token = storedTable(id).pending ?? randomToken();
  storeTable(id, { pending: token });
  await send(token);
  replaceTokens(id, [token], [old]);
  return token;
}
