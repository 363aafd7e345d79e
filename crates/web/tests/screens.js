// What a phone's browser leaves of its screen, and whether the table can be played in it.
import { expect } from "@playwright/test";

export const SMALL_PHONE = {
  viewport: { width: 360, height: 560 },
  hasTouch: true,
  isMobile: true,
};
export const SIZES = [
  [360, 560],
  [375, 553],
  [390, 664],
  [667, 331],
  [1366, 620],
];
/** `scripts/long screens` sets it, for many more positions. */
export const IS_LONG = Boolean(process.env.CARDFRAY_LONG);

/** Runs in the page, and lists what is hidden, covered or too small. It opens each fold that holds something to play. */
async function findFaults() {
  const [TARGET, BUTTON, TEXT] = [24, 44, 12];
  const faults = new Set();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isDrawn = (element) => element.getClientRects().length > 0;
  const nameOf = ({ dataset, className }) =>
    dataset.id ?? dataset.move ?? className;

  /** Whether a square of this side fits in the part of an element that a finger can reach. */
  function hasRoom(element, side) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const hits = (x, y) => element.contains(document.elementFromPoint(x, y));
    const reach = side - 2;
    const steps = (from, to) => [
      from + 1,
      (from + to - reach) / 2,
      to - reach - 1,
    ];
    // Rounded corners are not held against it, so the square is tried by the middles of its sides.
    const points = [
      [0, 0.5],
      [1, 0.5],
      [0.5, 0],
      [0.5, 1],
      [0.5, 0.5],
    ];
    return (
      Math.min(right - left, bottom - top) >= side - 0.5 &&
      steps(left, right).some((x) =>
        steps(top, bottom).some((y) =>
          points.every(([across, down]) =>
            hits(x + across * reach, y + down * reach),
          ),
        ),
      )
    );
  }

  function isWithin(element, frame) {
    const [inner, outer] = [element, frame].map((each) =>
      each.getBoundingClientRect(),
    );
    return (
      inner.top >= Math.max(outer.top, 0) - 1 &&
      inner.left >= Math.max(outer.left, 0) - 1 &&
      inner.bottom <= Math.min(outer.bottom, innerHeight) + 1 &&
      inner.right <= Math.min(outer.right, innerWidth) + 1
    );
  }

  function checkTarget(element) {
    if (!isDrawn(element)) faults.add(`${nameOf(element)} is hidden`);
    else if (!hasRoom(element, element.matches(".offers *") ? BUTTON : TARGET))
      faults.add(`${nameOf(element)} is covered or too small`);
  }

  function checkHandAndPrompt() {
    const [board, words] = all(".board, .dock-words");
    if (board.matches("[data-scrolls]")) faults.add("the board scrolls");
    for (const card of all("[data-role=hand] .piece")) {
      checkTarget(card);
      if (!isWithin(card, board)) faults.add(`${nameOf(card)} is cut off`);
    }
    for (const text of all(".prompt, .tutor p").filter(isDrawn))
      if (!isWithin(text, words))
        faults.add(`${nameOf(text) || "the tutor"} is cut off`);
  }

  function checkText() {
    for (const element of all("body *:not(svg *)").filter(isDrawn)) {
      const hasText = [...element.childNodes].some(
        (node) => node instanceof Text && node.data.trim(),
      );
      for (const part of [null, "::before", "::after"]) {
        const { fontSize, content } = getComputedStyle(element, part);
        const shows = part ? !["none", '""'].includes(content) : hasText;
        if (shows && parseFloat(fontSize) < TEXT - 0.01)
          faults.add(
            `${element.className}${part ?? ""} has type of ${fontSize}`,
          );
      }
    }
  }

  const frame = () => new Promise(requestAnimationFrame);
  await frame();
  await frame();
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight)
    faults.add("the page scrolls");
  checkHandAndPrompt();
  checkText();
  all(".notices .button, .transport .button")
    .filter(isDrawn)
    .forEach(checkTarget);
  const playable = all(".lit:not([inert] *), .offers > .button");
  playable.filter(isDrawn).forEach(checkTarget);
  const controlOf = (element) => {
    const id = element.closest("[hidden]")?.id;
    return document.querySelector(
      id ? `[aria-controls="${id}"]` : ".offers .more",
    );
  };
  const folded = Map.groupBy(
    playable.filter((each) => !isDrawn(each)),
    controlOf,
  );
  for (const [control, elements] of folded) {
    if (!control?.hasAttribute("aria-expanded")) {
      elements.forEach(checkTarget);
      continue;
    }
    checkTarget(control);
    if (control.ariaExpanded === "false") control.click();
    elements.forEach(checkTarget);
    checkTarget(control);
    if (!control.matches(".more")) checkHandAndPrompt();
    control.click();
  }
  return [...faults];
}

/** At each size in turn, without a reload. `CARDFRAY_SHOTS` names a folder for a picture of each. */
export async function expectPlayable(page, name, sizes = SIZES) {
  const before = page.viewportSize();
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    const folder = process.env.CARDFRAY_SHOTS;
    if (folder)
      await page.screenshot({
        path: `${folder}/${name} ${width}.png`,
        scale: "css",
      });
    const faults = await page.evaluate(findFaults);
    expect.soft(faults, `${name} at ${width}×${height}`).toEqual([]);
  }
  await page.setViewportSize(before);
  // The table folds its buttons again in the next frame.
  await page.evaluate(async () => {
    for (let frames = 0; frames < 2; frames++)
      await new Promise(requestAnimationFrame);
  });
}

/** A card has been asked about. It is explained, and nothing that matches `selector` is under the tip. */
export async function expectTipClearOf(page, selector) {
  await expect(page.locator(".tip")).toBeVisible();
  const covered = await page.locator(selector).evaluateAll((all) => {
    const tip = document.querySelector(".tip").getBoundingClientRect();
    return all.map((each) => {
      const { left, top, right, bottom } = each.getBoundingClientRect();
      return (
        left < tip.right &&
        right > tip.left &&
        top < tip.bottom &&
        bottom > tip.top
      );
    });
  });
  expect(covered).toContain(false);
  expect(covered).not.toContain(true);
}

/** For a test of the check itself. */
export const faultsOn = (page) => page.evaluate(findFaults);
