// Turns one of the server's pages into the site's. Its template escapes all text, so only real attributes match here.
/** @import { Hosting } from "./build.js" */
import { sitePath } from "../assets/lib/site-path.js";
import {
  CORE,
  DEFAULT_TAG,
  isForPlay,
  partFile,
} from "../assets/site/files.js";
import { JOINED_TO_BASE, MAIN, OPENING, PLAY } from "./bundle.js";

/** The server's, which it sends as a header, and leave to compile WebAssembly. */
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'self'";

/** @param {string} path from the site's root */
const rootFrom = (path) => "../".repeat(path.split("/").length - 1) || "./";

/** @param {string} tag */
export const folderOf = (tag) => (tag === DEFAULT_TAG ? "" : `${tag}/`);

/**
 * @param {string} html
 * @param {{ path: string, version: string, folder?: string }} place its path is from the site's root, or from a language's `folder` there
 * @param {Hosting} hosting
 */
export function sitePage(
  html,
  { path, version, folder = "" },
  { server, edge },
) {
  const root = rootFrom(folder + path);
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
      /<html lang="(.*?)"/,
      (start, tag) =>
        `${start} data-text="${tag}" data-root="${root}" data-version="${version}" data-path="${path}"${named}${edge ? " data-friends" : ""}`,
    )
    .replace(
      "<title>",
      `<meta http-equiv="content-security-policy" content="${POLICY}"><meta name="referrer" content="same-origin"><title>`,
    );
}

/**
 * Links a page to itself in each language, for search engines and for readers with no scripts.
 * @param {string} html the site's page
 * @param {{ path: string, folder: string }} place
 * @param {import("../assets/lib/catalogue.js").Language[]} languages
 */
export function withLanguageLinks(html, { path, folder }, languages) {
  const links = languages.map(
    ({ tag, name }) =>
      `<a rel="alternate" hreflang="${tag}" lang="${tag}" href="${rootFrom(folder + path)}${folderOf(tag)}${path}">${name}</a>`,
  );
  return html.replace(
    "</noscript>",
    `<p class="notice">${links.join(" · ")}</p>$&`,
  );
}

/** @param {string} html the site's page */
export const withoutText = (html) =>
  html
    .replace(/ data-text=".*?"/, ' data-text=""')
    .replace(/(<body[^>]*>).*(<\/body>)/s, "$1$2");

/** @type {Record<string, string>} */
const ESCAPED = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"' };

/** What `opening.js` puts in place of a page's own text, as JSON. @param {string} html the site's page */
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
