// Runs before a page is drawn. It chooses the language, sends for its words, and puts the page's own text into it.
// It also starts the worker, which compiles its core while the page's script loads.
/** @import { Frame } from "./language-files.js" */
/* global LANGUAGES */
import { address, VERSION } from "../lib/address.js";
import { stored } from "../lib/storage.js";
import { CORE, DEFAULT_TAG } from "./files.js";
import { isKept } from "./is-kept.js";
import { fetchLanguage } from "./language-files.js";

/**
 * What this leaves for the page's script, as `window.opening`.
 * @typedef {object} Opening
 * @property {string} wanted the reader's language
 * @property {ReturnType<typeof fetchLanguage>} language that one, or else one that could be had. With none it never settles
 * @property {Promise<boolean>} isCoreKept whether an earlier page has kept the WebAssembly's core
 * @property {() => Worker} takeWorker the one that has been started, or after that a new one
 * @property {() => void} release presses the first page's button that was pressed before its script could hear it
 */

/** By tag, what to say when there are no other words. @type {Record<string, string>} */
// @ts-expect-error: it is defined when the site is built
const NOT_LOADED = LANGUAGES;
const TAGS = Object.keys(NOT_LOADED);
const html = document.documentElement;

/** @param {unknown} asked */
function own(asked) {
  const tag = String(asked).toLowerCase();
  const primary = (/** @type {string} */ each) => each.split("-")[0];
  return (
    TAGS.find((each) => each.toLowerCase() === tag) ??
    TAGS.find((each) => primary(each) === primary(tag)) ??
    []
  );
}

/** The language of the text that the page came with. A blank page has none. */
const { text } = html.dataset;
const hasOwnAddress = Boolean(text) && text !== DEFAULT_TAG;
const [addressed] = [
  hasOwnAddress ? text : new URLSearchParams(location.search).get("language"),
].flatMap(own);
const preferred = [
  addressed,
  stored.language.get(),
  ...navigator.languages,
  DEFAULT_TAG,
].flatMap(own);
const [wanted = DEFAULT_TAG] = preferred;
const ownTitle = document.title;

// `DOMContentLoaded` would wait for the page's script.
const parsed = new Promise((done) =>
  document.addEventListener("readystatechange", done, { once: true }),
);

/** @param {string} tag @param {Frame} [frame] */
function show(tag, frame) {
  html.lang = tag;
  document.title = frame?.title ?? ownTitle;
  if (frame) {
    document
      .querySelector("meta[name=description]")
      ?.setAttribute("content", frame.description);
    // It is the builder's own markup, as the rest of the page is.
    document.body.innerHTML = frame.body;
  }
  html.removeAttribute("data-translating");
  // The browser looked for it while the page was hidden.
  if (frame && location.hash)
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

function showFailure() {
  const notice = document.createElement("p");
  notice.className = "notice";
  notice.setAttribute("role", "alert");
  notice.textContent = NOT_LOADED[wanted] ?? "";
  document.body.replaceChildren(notice);
  html.removeAttribute("data-translating");
}

/** @returns {Opening["language"]} */
async function open() {
  // Another language's text would not have this page's way to the other pages.
  const tags = hasOwnAddress ? [wanted] : [...preferred, ...TAGS];
  for (const tag of new Set(tags)) {
    const language = await fetchLanguage(tag).catch(() => {});
    if (!language) continue;
    // Whoever has come by a language's link goes on in it, unless they have chosen another.
    if (tag === addressed && !stored.language.get()) stored.language.set(tag);
    await parsed;
    show(tag, language.frame);
    return language;
  }
  await parsed;
  showFailure();
  return new Promise(() => {});
}

/** @type {HTMLElement | null | undefined} */
let pressed;
/** @param {Event} click */
const notePress = ({ target }) =>
  (pressed = target instanceof Element ? target.closest("button") : null);
if (html.dataset.path === "index.html")
  addEventListener("click", notePress, true);

const newWorker = () => new Worker(address("/assets/site/worker.js"));
const spareWorkers = [newWorker()];
// Whoever takes it later would not hear of this.
for (const worker of spareWorkers) worker.onerror = () => spareWorkers.pop();

// The first page may come to have a table's address. If these changed then, the browser would fetch their pictures again.
parsed.then(() => {
  for (const link of document.querySelectorAll(
    "link[rel=manifest], link[rel$=icon]",
  ))
    link.setAttribute("href", /** @type {HTMLLinkElement} */ (link).href);
});

// The page's script would be too late for the first paint.
if (stored.artVersion.of("type").get() === VERSION)
  html.toggleAttribute("data-type", true);
if (wanted !== text) {
  html.lang = wanted;
  html.toggleAttribute("data-translating");
  document.title = "Cardfray";
}
/** @type {Opening} */
const opening = {
  wanted,
  language: open(),
  isCoreKept: isKept(CORE),
  takeWorker: () => spareWorkers.pop() ?? newWorker(),
  release() {
    removeEventListener("click", notePress, true);
    pressed?.click();
  },
};
Object.assign(window, { opening });
