// `Idempotency-Key`, as on a server. Answers can hold secrets, so they last only while the object is awake.
import { refusal } from "./words.js";

/** @typedef {[status: number, text: string, headers: string]} Answer */

const MAX_KEPT = 100;

export class Repeats {
  /** @type {Map<string, Promise<Answer>>} */
  #answers = new Map();
  /** Every request that has come since then is remembered. */
  #wholeSince = Date.now();

  /** @param {Request} request @param {() => Promise<Answer>} work */
  async answer(request, work) {
    const { method, url, headers } = request;
    const key = method === "GET" ? null : headers.get("idempotency-key");
    if (key !== null && !/^.{32,256}$/.test(key))
      return refusal(request, 400, "server-bad-idempotency-key");
    const id = JSON.stringify([method, url, headers.get("authorization"), key]);
    const isInDoubt =
      Number(headers.get("idempotency-age")) * 1000 >
      Date.now() - this.#wholeSince;
    if (key && !this.#answers.has(id) && isInDoubt)
      return refusal(request, 412, "server-outcome-unknown");
    const answer = this.#answers.get(id) ?? work();
    if (key) this.#answers.set(id, answer);
    for (const oldest of [...this.#answers.keys()].slice(0, -MAX_KEPT)) {
      this.#answers.delete(oldest);
      this.#wholeSince = Date.now();
    }
    const [status, text, own] = await answer;
    const always = [
      ["cache-control", "no-store"],
      ["x-content-type-options", "nosniff"],
    ];
    return new Response(text, {
      status,
      headers: [...JSON.parse(own), ...always],
    });
  }
}
