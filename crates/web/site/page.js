// Turns one of the server's pages into the site's. Its template escapes all text, so only real attributes match here.
/** @import { Hosting } from "./build.js" */
import { sitePath } from "../assets/lib/site-path.js";
import { CORE, isForPlay, partFile } from "../assets/site/files.js";
import { JOINED_TO_BASE, MAIN, OPENING, PLAY } from "./bundle.js";

/** The server's, which it sends as a header, and leave to compile WebAssembly. */
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'self'";

/**
 * @param {string} html
 * @param {string} path the page's own, from the site's root
 * @param {string} version
 * @param {Hosting} hosting
 */
export function sitePage(html, path, version, { server, edge }) {
  const root = "../".repeat(path.split("/").length - 1) || "./";
  const named = server
    ? ` data-server="${new URL(server).href.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`
    : "";
  // A newcomer's link should never be idle. The service worker's copy of the page leaves this out.
  const preload =
    path === "index.html"
      ? `<link rel="preload" href="${partFile(CORE)}" as="fetch" crossorigin fetchpriority="low">`
      : "";
  const script = isForPlay(path) ? PLAY : MAIN;
  // After a style sheet, the opening script would wait for it.
  const scripts = `<script type="module" src="${script}"></script><script src="${OPENING}"></script>`;
  return html
    .replace(/<link rel="stylesheet" href="(.*?)">/g, (link, href) =>
      JOINED_TO_BASE.includes(href) ? "" : link,
    )
    .replace(" data-type", (own) => (isForPlay(path) ? "" : own))
    .replace(/(<script [^>]*><\/script>)+/, preload)
    .replace("</title>", `</title>${scripts}`)
    .replace('"/assets/manifest.webmanifest"', `"${root}manifest.webmanifest"`)
    .replace(
      / (href|src)="(\/[^"]*)"/g,
      (_, name, address) => ` ${name}="${root}${sitePath(address, version)}"`,
    )
    .replace(
      "<html",
      () =>
        `<html data-root="${root}" data-version="${version}" data-path="${path}"${named}${edge ? " data-friends" : ""}`,
    )
    .replace(
      "<title>",
      `<meta http-equiv="content-security-policy" content="${POLICY}"><meta name="referrer" content="same-origin"><title>`,
    );
}

/** @type {Record<string, string>} */
const ESCAPED = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"' };

/** What `opening.js` puts in place of a page's English, as JSON. @param {string} html the site's page, in another language */
export function frameOf(html) {
  const found = (/** @type {RegExp} */ pattern) =>
    html.match(pattern)?.[1] ?? "";
  const text = (/** @type {RegExp} */ pattern) =>
    found(pattern).replace(/&\w+;/g, (name) => ESCAPED[name] ?? name);
  return JSON.stringify({
    title: text(/<title>(.*?)</s),
    description: text(/<meta name="description" content="(.*?)"/s),
    body: found(/<body[^>]*>(.*)<\/body>/s),
  });
}
