// Stands in for Cloudflare's own serving of the site's files, when a folder is tried on this machine.

/** @type {Record<string, string>} */
const TYPES = {
  css: "text/css",
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  json: "application/json",
  png: "image/png",
  svg: "image/svg+xml",
  webmanifest: "application/manifest+json",
};

export default {
  /** @param {Request} request @param {Record<"FILES" | "WORKER", { fetch: typeof fetch }>} env */
  async fetch(request, env) {
    const path = new URL(request.url).pathname.replace(/^\/$/, "/index.html");
    const [, kind] = path.match(/\.(\w+)$/) ?? [];
    const file = kind && (await env.FILES.fetch(`http://files${path}`));
    if (!file || !file.ok) return env.WORKER.fetch(request);
    return new Response(file.body, {
      headers: { "content-type": TYPES[kind] ?? "application/octet-stream" },
    });
  },
};
