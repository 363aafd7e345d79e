// What each client has spent. One copy of this serves all of an isolate's requests and objects, and reports to the meter.
/** @import { Env } from "./env.js" */
/** @typedef {Partial<typeof A_DAY>} Spent */
/** @typedef {{ bars: Record<string, number>, outages: { start: number, end: number }[] }} Account `bars` says until when each client is refused. */

/** The free plan's. Its 13,000 GB-s are this many seconds of one object; the bytes are what 5 GB allows for 200 days. */
export const A_DAY = {
  requests: 100_000,
  written: 100_000,
  read: 5_000_000,
  seconds: 101_500,
  bytes: 25_000_000,
};
/** Stands for this machine, and for work that nobody in particular has asked for. */
export const NOBODY = "";
/** As a share of the day. A report costs a request and a row itself. */
const REPORT_AFTER = 1 / 2000;
const STALE_AFTER = 60_000;

/** @type {Record<string, Spent>} */
let unreported = {};
let [share, reportedAt] = [0, 0];
/** @type {Account} */
export let account = { bars: {}, outages: [] };

/** @param {Env} env */
export const meter = (env) => env.METER.getByName("meter");

/** Cloudflare sets the header. A home has a whole /64 of IPv6. @param {Request} request */
export function clientOf(request) {
  const address = request.headers.get("cf-connecting-ip") ?? NOBODY;
  if (!address.includes(":")) return address;
  const [before = [], after = []] = address
    .split("::")
    .map((half) => half.split(":"));
  const zeros = Array(Math.max(8 - before.length - after.length, 0)).fill("0");
  return `${[...before, ...zeros, ...after].slice(0, 4).join(":")}::`;
}

/** @param {Spent} spent @returns {[keyof Spent, number][]} */
export const amounts = (spent) =>
  /** @type {[keyof Spent, number][]} */ (Object.entries(spent));

/** @param {string} client @param {Spent} spent */
export function spend(client, spent) {
  const own = (unreported[client] ??= {});
  for (const [kind, amount] of amounts(spent)) {
    own[kind] = (own[kind] ?? 0) + amount;
    share += amount / A_DAY[kind];
  }
}

/** Brings `account` up to date if it may be far out, or if it must be. @param {Env} env */
export async function report(env, isUrgent = false) {
  const isFull = share >= REPORT_AFTER * Number(env.ALLOWANCE ?? 1);
  if (
    barOf(NOBODY) ||
    !(isUrgent || isFull || Date.now() - reportedAt > STALE_AFTER)
  )
    return;
  const spent = unreported;
  [unreported, share] = [{}, 0];
  account = await meter(env).charge(spent);
  reportedAt = Date.now();
}

/** Why and until when a client is refused, if they are. @param {string} client */
export function barOf(client) {
  const [all = 0, own = 0] = [
    account.outages.at(-1)?.end,
    account.bars[client],
  ];
  const until = Math.max(all, own);
  if (until <= Date.now()) return undefined;
  return {
    reason: all > Date.now() ? "edge-spent" : "edge-own-share-spent",
    until,
  };
}
