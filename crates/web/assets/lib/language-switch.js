// Choosing the language. A page's words are loaded before its scripts, so a choice loads the page again.
import { ROOT, hasServer } from "./address.js";
import { toast } from "./dialog.js";
import { assign, h } from "./dom.js";
import { icon } from "./icons.js";
import { language, t } from "./messages.js";
import { stored } from "./storage.js";

const YEAR_IN_SECONDS = 365 * 86_400;

/** Tells the server, which renders each page's frame. Says whether the browser kept it. @param {string} tag */
function setCookie(tag) {
  const pair = `language=${tag}`;
  document.cookie = `${pair}; path=/; max-age=${YEAR_IN_SECONDS}; SameSite=Lax`;
  return document.cookie.split("; ").includes(pair);
}

/** Where the browser keeps nothing, the address carries the choice. @param {string} tag */
function choose(tag) {
  const kept = [stored.language.set(tag), !hasServer || setCookie(tag)];
  // The static site has pages at an address of their language's own.
  const address = new URL(
    location.href.replace(`${ROOT}${language.tag}/`, ROOT),
  );
  if (kept.every(Boolean)) address.searchParams.delete("language");
  else address.searchParams.set("language", tag);
  // Going to the same address would load nothing if it has a fragment.
  history.replaceState(history.state, "", address);
  location.reload();
}

/** @param {string} tag */
export function showNotLoaded(tag) {
  const { name = tag } =
    language.languages.find((own) => own.tag === tag) ?? {};
  toast(t("site-no-language", { language: name }));
}

/** The static site works with no network, and may not have the language yet. @param {HTMLSelectElement} menu */
async function chooseIfHere(menu) {
  const tag = menu.value;
  try {
    await (await import("../site/language-files.js")).fetchLanguage(tag);
  } catch {
    menu.value = language.tag;
    return showNotLoaded(tag);
  }
  if (menu.value === tag) choose(tag);
}

/** Each language is listed by its own name. */
export function languageMenu() {
  const options = language.languages.map(({ tag, name }) =>
    h(
      "option",
      { value: tag, lang: tag, selected: tag === language.tag },
      name,
    ),
  );
  const menu = h("select", { autocomplete: "off" }, options);
  menu.addEventListener("change", () =>
    hasServer ? choose(menu.value) : chooseIfHere(menu),
  );
  return menu;
}

/** For the masthead: a globe, which needs no reading, with the menu lying unseen over it. */
export function languageSwitch() {
  const label = t("general-language");
  const current = language.languages.find(({ tag }) => tag === language.tag);
  return h(
    "div",
    { class: "button quiet tool language-switch" },
    icon("globe"),
    current && h("span", { "aria-hidden": "true" }, current.name),
    assign(languageMenu(), { "aria-label": label, title: label }),
  );
}
