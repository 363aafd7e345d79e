// The Worker: it admits a request, and hands it to its table's object. Files of the site never come here.
/** @import { Env } from "./env.js" */
import { sitePath } from "../assets/lib/site-path.js";
import { barOf, clientOf, meter, report, spend } from "./allowance.js";
import { refusal } from "./words.js";

export { Meter } from "./meter.js";
export { Table } from "./table.js";

const TABLE_ID = /^[0-9A-Za-z]{1,32}$/;
/** Any object can answer these. Analysis and the lab are left to the browser. */
const ABOUT_NO_TABLE = /^\/api\/(games|tables|records|qr|push)\b/;
const TABLES_A_PAGE = 40;

/** @param {Request} request @param {Env} env */
async function exportTables(request, env) {
  /** @param {string} text */
  const hash = (text) =>
    crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  const given = await hash(request.headers.get("authorization") ?? "");
  const own = await hash(`Bearer ${env.EXPORT_KEY}`);
  if (!env.EXPORT_KEY || !crypto.subtle.timingSafeEqual(given, own))
    return refusal(request, 401, "edge-export-key");
  const after = Number(new URL(request.url).searchParams.get("after")) || 0;
  const listed = await meter(env).tables(after, TABLES_A_PAGE);
  const tables = await Promise.all(
    listed.map(async ({ id }) => ({
      table: id,
      revisions: await env.TABLES.getByName(id).revisions(),
    })),
  );
  return Response.json({ tables, next: listed.at(-1)?.number ?? null });
}

/** @param {Request} request @param {Env} env @param {string} client */
async function route(request, env, client) {
  const { origin, pathname, search, searchParams } = new URL(request.url);
  await report(env, pathname === "/healthz");
  if (!/^\/(api\/|healthz$)/.test(pathname)) {
    // An address as a server spells it, such as an invitation's.
    const page = /\.\w+$/.test(pathname)
      ? "/missing"
      : pathname.replace(/\/$/, "") + search;
    return Response.redirect(`${origin}/${sitePath(page, "")}`);
  }
  if ((request.headers.get("origin") ?? origin) !== origin)
    return refusal(request, 403, "server-foreign-page");
  if (pathname === "/api/export") return exportTables(request, env);
  const bar = barOf(client);
  if (bar) return refusal(request, 429, bar.reason, bar);
  if (pathname === "/healthz") return new Response("ok\n");
  if (pathname === "/api/server")
    return Response.json({
      address: origin,
      can_share: false,
      tunnelled: false,
      max_name: 30,
      max_chat: 280,
      has_lobby: false,
    });
  const table =
    pathname === "/api/socket"
      ? searchParams.get("table")
      : pathname.match(/^\/api\/tables\/([^/]+)/)?.[1];
  if (table && TABLE_ID.test(table))
    return env.TABLES.getByName(table).fetch(request);
  if (ABOUT_NO_TABLE.test(pathname))
    return env.TABLES.getByName(`for ${client}`).fetch(request);
  return refusal(request, 404, "api-no-route");
}

/** @type {ExportedHandler<Env>} */
export default {
  async fetch(request, env) {
    const client = clientOf(request);
    spend(client, { requests: 1 });
    // The cause stays out of the answer and the log. It is an object being moved, or one of Cloudflare's own limits.
    return route(request, env, client).catch(() =>
      refusal(request, 503, "edge-unavailable"),
    );
  },
};
