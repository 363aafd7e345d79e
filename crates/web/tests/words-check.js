// What another language shows up on a screen: English that no catalogue gave, text with no room, and what axe finds.
/** @import { Page } from "@playwright/test" */
import { expect } from "@playwright/test";
import { expectAccessible } from "./fixture.js";
import { PSEUDO } from "./readers.js";

/** Runs in the page, and lists the English in it, whether or not it is shown just now. @param {string[]} names which are not translated */
function findEnglish(names) {
  const ATTRIBUTES = [
    "aria-label",
    "aria-valuetext",
    "aria-description",
    "aria-roledescription",
    "title",
    "alt",
    "placeholder",
  ];
  /** Commands and notation, and a language's name for itself. */
  const NOT_TRANSLATED = "script, noscript, code, pre, body [lang]";
  const LINKS_IDS_AND_CARDS =
    /https?:\/\/\S+|\b(?=[a-z]*\d)[0-9a-z]{8,}\b|\b(?:(?:10|[2-9JQKA])[CDHS]|JK)\b/g;

  const faults = new Set();
  function check(text, where) {
    const rest = names
      .reduce((left, name) => left.replaceAll(name, " "), text)
      .replace(LINKS_IDS_AND_CARDS, " ");
    const words = (rest.match(/[A-Za-z]{2,}/g) ?? []).filter(
      (word) => word !== "Cardfray",
    );
    if (words.length)
      faults.add(`English in ${where}: ${words.slice(0, 8).join(" ")}`);
  }

  check(document.title, "the title");
  for (const element of document.querySelectorAll("body *")) {
    if (element.closest(NOT_TRANSLATED)) continue;
    const where = [element.localName, ...element.classList].join(".");
    for (const node of element.childNodes)
      if (node instanceof Text) check(node.data, where);
    for (const name of ATTRIBUTES)
      check(element.getAttribute(name) ?? "", `${where}[${name}]`);
    for (const part of ["::before", "::after"]) {
      const { content } = getComputedStyle(element, part);
      for (const [, address, text] of content.matchAll(
        /(url\()?"((?:\\.|[^"])*)"/g,
      ))
        if (!address) check(text.replace(/\\[0-9a-f]+/g, " "), where + part);
    }
  }
  return [...faults];
}

/** Runs in the page, and lists the text that is cut off. @param {number} width the screen's, which a phone's page outgrows by zooming out */
function findCutText(width) {
  const SELECTS_ARROW = 16;
  /** A box that scrolls down can scroll sideways too, but only these are meant to. */
  const SCROLLS_SIDEWAYS = ".scroller, pre, [data-scrolls]";
  const faults = new Set();
  const nameOf = (element) =>
    [element.localName, ...element.classList].join(".");
  const isShown = (element) =>
    element.checkVisibility({
      visibilityProperty: true,
      opacityProperty: true,
    });

  /** The element, and those around it that can clip it. */
  function* frames(element) {
    let escapes = false;
    for (
      let each = element;
      each !== document.body;
      each = each.parentElement
    ) {
      const style = getComputedStyle(each);
      if (escapes && style.position === "static") continue;
      if (!["inline", "contents"].includes(style.display)) yield [each, style];
      if (style.position === "fixed" || each.matches(":modal")) return;
      escapes = style.position === "absolute";
    }
  }

  /** What cuts off one line of an element's text, if anything does. */
  function cutterOf(element, line) {
    let [scrollsAcross, scrollsDown] = [false, false];
    // A font's box may be taller than its line, with no ink there.
    const slack = line.height / 4;
    const isPrompt = element.closest(".prompt, .tutor");
    for (const [frame, { overflowX, overflowY, textOverflow }] of frames(
      element,
    )) {
      const { left, right, top, bottom } = frame.getBoundingClientRect();
      scrollsAcross ||= frame.matches(SCROLLS_SIDEWAYS);
      scrollsDown ||= ["auto", "scroll"].includes(overflowY) && !isPrompt;
      const isTooWide =
        line.left < left - 1 ||
        line.right > right + 1 ||
        (textOverflow === "ellipsis" && frame.scrollWidth > frame.clientWidth);
      const isTooTall = line.top < top - slack || line.bottom > bottom + slack;
      if (
        (overflowX !== "visible" && !scrollsAcross && isTooWide) ||
        (overflowY !== "visible" && !scrollsDown && isTooTall)
      )
        return nameOf(frame);
    }
    const isOutside =
      line.left + scrollX < -1 || line.right + scrollX > width + 1;
    return isOutside && !scrollsAcross ? "the screen" : undefined;
  }

  function checkText(element, node) {
    // A card's own marks go where the card goes, which may be off the edge of the floor.
    if (
      element.closest(".piece svg, .lying, .fan") &&
      !/\p{L}{2}/u.test(node.data)
    )
      return;
    // It is only the start of what its sheet has in full.
    if (element.closest(".best-move")) return;
    if (
      [...frames(element)].some(([, { clipPath }]) => clipPath === "inset(50%)")
    )
      return;
    const range = new Range();
    range.selectNodeContents(node);
    for (const line of range.getClientRects()) {
      const cutter = line.width > 0 && cutterOf(element, line);
      if (cutter)
        faults.add(
          `"${node.data.trim().slice(0, 40)}" is cut off by ${cutter}`,
        );
    }
  }

  /** A control's own text has no box to ask about. */
  function checkControl(control, text, taken) {
    const style = getComputedStyle(control);
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const padding =
      parseFloat(style.paddingLeft) + parseFloat(style.paddingRight);
    if (pen.measureText(text).width > control.clientWidth - padding - taken + 1)
      faults.add(`"${text}" is cut off by ${nameOf(control)}`);
    if (control.getBoundingClientRect().right + scrollX > width + 1)
      faults.add(`"${text}" is cut off by the screen`);
  }

  for (const element of document.querySelectorAll("body *:not(select *)")) {
    // The sprite only defines shapes, which are drawn elsewhere.
    if (!isShown(element) || element.closest(".card-sprite")) continue;
    for (const node of element.childNodes)
      if (node instanceof Text && node.data.trim()) checkText(element, node);
    if (element.matches("select:not([size])"))
      checkControl(
        element,
        element.selectedOptions[0]?.text ?? "",
        SELECTS_ARROW,
      );
    if (element.matches("input:placeholder-shown:not([inputmode=url])"))
      checkControl(element, element.placeholder, 0);
  }
  return [...faults];
}

/** Runs in the page. What is folded away has words too. */
async function unfoldAndSettle() {
  for (const details of document.querySelectorAll("details"))
    details.open = true;
  for (let frames = 0; frames < 2; frames++)
    await new Promise(requestAnimationFrame);
}

/** @param {Page} page */
const isPseudo = async (page) =>
  (await page.locator("html").getAttribute("lang")) === PSEUDO;

/** @type {string[] | undefined} */
let designers;

/** @param {Page} page @param {string[]} [keys] what this page tells the reader to type, which is the same in every language */
export async function faultsInWords(page, keys = []) {
  designers ??= (await (await page.request.get("/api/games")).json()).map(
    ({ designer }) => designer,
  );
  await page.evaluate(unfoldAndSettle);
  // A real language has words that could be taken for English.
  const english = (await isPseudo(page))
    ? await page.evaluate(findEnglish, [...designers, ...keys])
    : [];
  return [
    ...english,
    ...(await page.evaluate(findCutText, page.viewportSize().width)),
  ];
}

/** The faults that each page has been failed for, so that one is not told at every move, and the screens that it has shown. @type {WeakMap<Page, Set<string>>} */
const told = new WeakMap();

/** The test goes on after a fault, so that one run lists them all. @param {Page} page @param {string} screen @param {string} [sign] a selector for what shows that it is ready */
export async function expectTranslated(page, screen, sign) {
  if (sign) await page.locator(sign).first().waitFor({ state: "attached" });
  const known = told.get(page) ?? new Set();
  const faults = (await faultsInWords(page)).filter(
    (fault) => !known.has(fault),
  );
  // Axe is slow, so it sees the first of the screens that share a name.
  const kind = screen.replace(/\d+/, "");
  told.set(page, new Set([...known, ...faults, kind]));
  expect.soft(faults, screen).toEqual([]);
  if (known.has(kind) || (await isPseudo(page))) return;
  // A long form's button lies over whichever field has yet to be scrolled to.
  await page
    .locator("dialog[open], dialog[open] .dialog-body")
    .evaluateAll((all) =>
      all.forEach((each) => each.scrollTo(0, each.scrollHeight)),
    );
  await expectAccessible(page);
}

/** @param {Page} page @param {string} path @param {string} sign */
export async function expectPageTranslated(page, path, sign) {
  await page.goto(path);
  await expectTranslated(page, path, sign);
}

/** Opens a dialog by a tap, checks it and closes it. @param {Page} page @param {string} screen @param {string} opener the last that matches is tapped @param {string} [sign] */
export async function expectDialogTranslated(page, screen, opener, sign) {
  const open = page.locator("dialog[open]");
  const before = await open.count();
  await page.locator(opener).filter({ visible: true }).last().tap();
  await expect(open).toHaveCount(before + 1);
  await expectTranslated(page, screen, sign);
  await page.keyboard.press("Escape");
  await expect(open).toHaveCount(before);
}
