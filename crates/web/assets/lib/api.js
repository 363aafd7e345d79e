// Requests to the server, or to the worker that stands in for it.
/** @import { GameInfo } from "/protocol" */
import { capitalised } from "./catalogue.js";
import { t } from "./messages.js";
import { send } from "./transport.js";

/** A refusal, in the server's words. Status 0 means that the server was not reached. */
export class ApiError extends Error {
  /** @param {number} status @param {string} message @param {string} [id] the message's, by which code tells one refusal from another */
  constructor(status, message, id) {
    super(message);
    this.status = status;
    this.id = id;
  }
}

/**
 * @typedef {object} Call
 * @property {string} [token]
 * @property {object} [body] a Blob is sent as it is, and anything else as JSON
 * @property {string} [method]
 * @property {boolean} [insistent] never gives up, which suits only what any server can tell has been done
 */

/**
 * @param {string} path what follows `/api`
 * @param {Call} [call]
 */
export async function request(
  path,
  { token, body, insistent, method = body ? "POST" : "GET" } = {},
) {
  const response = await send(path, {
    method,
    token,
    insistent,
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch((error) => {
    throw new ApiError(0, error.message);
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new ApiError(
    response.status,
    refusal.error ??
      t("general-bad-status", { status: String(response.status) }),
    refusal.message?.id,
  );
}

/**
 * The JSON answer, whose type the caller declares.
 * @template Answer
 * @param {string} path
 * @param {Call} [call]
 * @returns {Promise<Answer>}
 */
export async function api(path, call) {
  return (await request(path, call)).json();
}

/** @type {Promise<GameInfo[]> | undefined} */
let catalogue;

export function games() {
  catalogue ??= /** @type {Promise<GameInfo[]>} */ (api("/games")).catch(
    (error) => {
      catalogue = undefined;
      throw error;
    },
  );
  return catalogue;
}

/** @param {string} id */
export async function gameInfo(id) {
  const game = (await games()).find((each) => each.id === id);
  if (!game) throw new ApiError(404, t("general-no-such-game"));
  return game;
}

/** Any error as a sentence for a person. @param {unknown} error */
export function reason(error) {
  const text = error instanceof Error ? error.message : String(error);
  return /\p{Sentence_Terminal}$/u.test(text)
    ? capitalised(text)
    : t("general-reason", { reason: text });
}
