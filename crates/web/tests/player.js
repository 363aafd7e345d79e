// Plays any game from the screen alone, by real clicks, drags, touches or keys.
/** @import { Page } from "@playwright/test" */
import { expect } from "@playwright/test";

/** @typedef {"mouse" | "touch" | "keys"} Input */

/** What can be done now. Each kind of thing hides those after it. */
const LAYERS = [
  "dialog.result[open]",
  "dialog[open] .danger, dialog.cover[open] .primary",
  ".choices:not([hidden]) button",
  ".table [data-continue]",
  ".table[data-choosing]:not([data-sending]) :is(.lit:not([inert] *), .offers [data-move])",
  ".skip:not([hidden]) .button:not([hidden])",
];

/** The first of these that can be done keeps a game moving. */
const SENSIBLE = [
  "[data-role=hand] .lit",
  ".offers [data-kind=attack]",
  ".plate.lit",
  ".dock:has([data-cancel]) .primary",
  ".layout:has(.picked) .own [data-role=creatures] .lit",
  ".offers .primary",
];

/** Waits until something can be done, and returns a selector for each such thing. @param {Page} page */
export async function options(page) {
  const found = await page.waitForFunction(
    (layers) => {
      const layer = layers.find((selector) => document.querySelector(selector));
      return (
        layer &&
        [...document.querySelectorAll(layer)].map((element) => {
          const own = ["data-id", "data-move"].find((name) =>
            element.hasAttribute(name),
          );
          return own
            ? `:is(${layer})[${own}=${JSON.stringify(element.getAttribute(own))}]`
            : layer;
        })
      );
    },
    LAYERS,
    { polling: 10 },
  );
  return (await found.jsonValue()) || [];
}

/** Opens the fold that hides an element, and says whether there was one. @param {Page} page @param {Input} input @param {string} selector */
export async function unfold(page, input, selector) {
  const control = await page.evaluate((wanted) => {
    const folded = document.querySelector(wanted)?.closest("[hidden]");
    if (!folded) return undefined;
    return folded.id ? `[aria-controls="${folded.id}"]` : ".offers .more";
  }, selector);
  if (control) await press(page, input, control);
  return Boolean(control);
}

/** A point at which an element can be hit, though others overlap it. @param {Page} page @param {string} selector */
export function pointOn(page, selector) {
  return page.evaluate((wanted) => {
    const element = document.querySelector(wanted);
    if (!element) throw new Error(`nothing matches ${wanted}`);
    const { left, top, width, height } = element.getBoundingClientRect();
    const shares = [0.5, 0.25, 0.75, 0.12, 0.88];
    const points = shares.flatMap((x) =>
      shares.map((y) => ({ x: left + width * x, y: top + height * y })),
    );
    const point = points.find(({ x, y }) =>
      element.contains(document.elementFromPoint(x, y)),
    );
    if (!point) throw new Error(`${wanted} is covered`);
    return point;
  }, selector);
}

/** Presses Tab until the focus is on an element, and checks on the way that it was not lost. @param {Page} page @param {string} selector */
async function tabTo(page, selector) {
  for (let presses = 0; presses < 80; presses++) {
    const where = await page.evaluate((wanted) => {
      const [focused, target] = [
        document.activeElement,
        document.querySelector(wanted),
      ];
      if (!focused || !target || focused === document.body) return "lost";
      if (focused === target) return "there";
      return focused.compareDocumentPosition(target) &
        Node.DOCUMENT_POSITION_FOLLOWING
        ? "Tab"
        : "Shift+Tab";
    }, selector);
    expect(where, `the focus, on the way to ${selector}`).not.toBe("lost");
    if (where === "there") return;
    await page.keyboard.press(where);
  }
  throw new Error(`Tab does not reach ${selector}`);
}

/** @param {Page} page @param {Input} input @param {string} selector */
export async function press(page, input, selector) {
  await unfold(page, input, selector);
  if (input === "keys") {
    await tabTo(page, selector);
    return page.keyboard.press("Enter");
  }
  const { x, y } = await pointOn(page, selector);
  return input === "touch"
    ? page.touchscreen.tap(x, y)
    : page.mouse.click(x, y);
}

/** @param {Page} page @param {"mouse" | "touch"} input @param {string} from @param {string} onto */
export async function drag(page, input, from, onto) {
  const [start, end] = [await pointOn(page, from), await pointOn(page, onto)];
  if (input === "mouse") {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 3 });
    return page.mouse.up();
  }
  return stroke(page, start, end, () => page.locator(".droppable").waitFor());
}

/** Draws a finger from one point to another, and lifts it once `rest` is done. @param {Page} page */
export async function stroke(page, start, end, rest = async () => {}) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", start);
  await touch("touchMove", {
    x: (start.x + end.x) / 2,
    y: (start.y + end.y) / 2,
  });
  await touch("touchMove", end);
  await rest();
  await touch("touchEnd");
  await session.detach();
}

/** Every fourth step is anything at all, so that the rarer moves come up. @param {Page} page @param {string[]} all @param {number} step */
export async function sensibleChoice(page, all, step) {
  const any = all[(step * 7919) % all.length];
  if (step % 4 === 0 || !any.includes("data-choosing")) return any;
  const sensible = await page.evaluate(
    (selectors) => selectors.find((each) => document.querySelector(each)),
    SENSIBLE,
  );
  return sensible ?? any;
}

/**
 * Takes seeded choices until the result is shown, or until `steps` have been taken.
 * @param {Page} page
 * @param {Input} input
 * @param {{ seed?: number, steps?: number, prefer?: RegExp, look?: () => Promise<void> }} [plan] `prefer` favours the options whose selectors match, and `look` comes before each choice
 * @returns {Promise<boolean>} whether the game ended
 */
export async function play(
  page,
  input,
  { seed = 1, steps = 1000, prefer, look } = {},
) {
  for (let step = 0, state = seed; step < steps; step++) {
    const all = await options(page);
    if (all[0] === LAYERS[0]) return true;
    await look?.();
    const liked = all.filter((selector) => prefer?.test(selector));
    const pool = liked.length ? liked : all;
    state = (state * 48271) % 2147483647;
    await press(page, input, pool[state % pool.length] ?? "");
  }
  return false;
}
