// Mouse and touch: taps, drags, hovering, long presses, and sliding a finger along a row to read it.
/** @import { Table } from "./table.js" */

const DRAG_DISTANCE = 9;
const LONG_PRESS = 450;
const HOVER = 350;
/** A finger must rest on its target this long, and this still, for a drag not to be a swipe. */
const REST = { milliseconds: 250, pixels: 10 };

/**
 * @typedef {object} Press
 * @property {HTMLElement} element
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {boolean} byMouse
 * @property {"drag" | "slide"} [gesture]
 * @property {{ x: number, y: number, since: number }} [rest] where the finger has stayed of late
 */

/** The piece or plate that holds an element. @param {EventTarget | null | undefined} target */
export function handleOf(target) {
  const element =
    target instanceof Element ? target.closest("[data-id]") : null;
  return element instanceof HTMLElement && element.dataset.id
    ? { element, id: element.dataset.id }
    : undefined;
}

/** @param {Table} table */
export function watchPointer(table) {
  const { board, chooser, tips } = table;
  /** @type {Press | undefined} */
  let press;
  /** A drag or a long press ends in a click, which is not a tap. */
  let spent = false;
  let timer = 0;

  /** @param {() => void} action @param {number} delay */
  function later(action, delay) {
    clearTimeout(timer);
    timer = window.setTimeout(action, delay);
  }

  /** What a dragged card is over, if it may be dropped there. @param {Press} press @param {PointerEvent} event */
  function dropTarget({ element, byMouse }, { clientX, clientY }) {
    const under = document
      .elementsFromPoint(clientX, clientY)
      .find((each) => !element.contains(each));
    const isAway =
      under &&
      board.element.contains(under) &&
      !element.closest(".zone")?.contains(under);
    return isAway && (byMouse || under.closest(".zone, .plate, .fold"))
      ? under
      : undefined;
  }

  /** @param {Press} press @param {PointerEvent} event */
  function drag(press, event) {
    const { element, rest, byMouse } = press;
    const { clientX: x, clientY: y } = event;
    element.style.translate = `${x - press.x}px ${y - press.y}px`;
    if (rest && Math.hypot(x - rest.x, y - rest.y) < REST.pixels) return;
    press.rest = { x, y, since: event.timeStamp };
    const target = dropTarget(press, event);
    const onto = handleOf(target);
    if (onto && chooser.offersOn(onto.id).length) tips.describe(onto.id);
    else tips.hideTip();
    element.classList.remove("droppable");
    later(
      () => element.classList.toggle("droppable", Boolean(target)),
      byMouse ? 0 : REST.milliseconds,
    );
  }

  /** @param {Press} press @param {PointerEvent} event */
  function slide({ element, y }, { clientX }) {
    const under = handleOf(document.elementFromPoint(clientX, y));
    if (!under || !element.closest(".zone")?.contains(under.element)) return;
    table.mark("pressed", [under.id]);
    tips.describe(under.id);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!press || !event.isPrimary) return;
    if (!press.gesture) {
      const [x, y] = [event.clientX - press.x, event.clientY - press.y];
      if (Math.hypot(x, y) < DRAG_DISTANCE) return;
      clearTimeout(timer);
      spent = true;
      const isAlongRow =
        Math.abs(x) > 1.5 * Math.abs(y) &&
        press.element.closest("[data-layout=hand], [data-layout=row]");
      if (isAlongRow && !press.byMouse) press.gesture = "slide";
      else if (chooser.menu && board.pieces.has(press.id)) {
        press.gesture = "drag";
        table.mark("pressed", []);
        press.element.classList.add("dragged");
        press.element.setPointerCapture(event.pointerId);
      }
    }
    if (press.gesture === "slide") slide(press, event);
    if (press.gesture === "drag") drag(press, event);
  }

  /** @param {PointerEvent} [lifted] none if the press was cut short */
  async function release(lifted) {
    const ended = press;
    press = undefined;
    clearTimeout(timer);
    table.mark("pressed", []);
    if (!ended?.gesture) return;
    tips.hideTip();
    const { element, id, byMouse, gesture, rest } = ended;
    const target = lifted && gesture === "drag" && dropTarget(ended, lifted);
    // By the events' own times, since a busy phone may deliver the end of a swipe late.
    const rested = lifted && rest ? lifted.timeStamp - rest.since : 0;
    // The card stays where it was dropped until the answer comes, and so glides on from there.
    if (target && (byMouse || rested >= REST.milliseconds))
      await chooser.drop(id, handleOf(target)?.id);
    element.classList.remove("dragged", "droppable");
    element.style.translate = "";
  }

  /** Ends a press whose card may have moved or changed its meaning. */
  function abandon() {
    if (!press) return;
    spent = true;
    release();
  }

  board.element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return abandon();
    const handle = handleOf(event.target);
    spent = false;
    if (!handle || event.button !== 0) return;
    const byMouse = event.pointerType === "mouse";
    press = { ...handle, x: event.clientX, y: event.clientY, byMouse };
    clearTimeout(timer);
    if (byMouse) return;
    table.mark("pressed", [handle.id]);
    later(() => {
      spent = true;
      tips.describe(handle.id);
    }, LONG_PRESS);
  });
  board.element.addEventListener("pointermove", move);
  board.element.addEventListener("pointerup", release);
  board.element.addEventListener("pointercancel", () => release());
  board.element.addEventListener("pointerleave", () => release());
  table.on("menu", abandon);
  addEventListener("resize", abandon);

  board.element.addEventListener("click", (event) => {
    const handle = handleOf(event.target);
    if (spent && event.detail > 0) return;
    if (table.playing) table.skip();
    else if (handle) chooser.tap(handle.id);
  });
  board.element.addEventListener(
    "contextmenu",
    (event) => press && event.preventDefault(),
  );
  board.element.addEventListener("pointerover", (event) => {
    const handle = handleOf(event.target);
    if (handle && event.pointerType === "mouse" && !press)
      later(() => tips.describe(handle.id), HOVER);
  });
  board.element.addEventListener("pointerout", (event) => {
    if (
      event.pointerType !== "mouse" ||
      press ||
      handleOf(event.relatedTarget)?.id === handleOf(event.target)?.id
    )
      return;
    clearTimeout(timer);
    tips.hideTip();
  });
}
