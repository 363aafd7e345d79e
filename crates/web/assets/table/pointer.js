// Mouse and touch: taps, drags, hovering and long presses.
/** @import { Table } from "./table.js" */

const DRAG_DISTANCE = 9;
const LONG_PRESS = 450;
const HOVER = 350;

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
  /** @type {{ element: HTMLElement, id: string, x: number, y: number, dragging: boolean } | undefined} */
  let press;
  /** A drag or a long press ends in a click, which is not a tap. */
  let spent = false;
  let timer = 0;

  /** @param {() => void} action @param {number} delay */
  function later(action, delay) {
    clearTimeout(timer);
    timer = window.setTimeout(action, delay);
  }

  /** What lies under the dragged card. @param {PointerEvent} event */
  const beneath = (event) =>
    document
      .elementsFromPoint(event.clientX, event.clientY)
      .find((element) => !press?.element.contains(element));

  /** @param {PointerEvent} event */
  function move(event) {
    if (!press) return;
    const [x, y] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.dragging) {
      if (
        Math.hypot(x, y) < DRAG_DISTANCE ||
        !chooser.menu ||
        !board.pieces.has(press.id)
      )
        return;
      clearTimeout(timer);
      press.dragging = spent = true;
      press.element.classList.add("dragged");
      press.element.setPointerCapture(event.pointerId);
    }
    press.element.style.translate = `${x}px ${y}px`;
    const onto = handleOf(beneath(event));
    if (onto && chooser.offersOn(onto.id).length) tips.describe(onto.id);
    else tips.hideTip();
  }

  /** @param {PointerEvent} event */
  async function release(event) {
    const [ended, under] = [
      press,
      press?.dragging ? beneath(event) : undefined,
    ];
    press = undefined;
    clearTimeout(timer);
    if (!ended?.dragging) return;
    tips.hideTip();
    const onto = handleOf(under)?.id;
    const leftHome = under && !ended.element.closest(".zone")?.contains(under);
    // The card stays where it was dropped until the answer comes, and so glides on from there.
    if (event.type === "pointerup" && leftHome)
      await chooser.drop(ended.id, onto);
    ended.element.classList.remove("dragged");
    ended.element.style.translate = "";
  }

  board.element.addEventListener("pointerdown", (event) => {
    const handle = handleOf(event.target);
    spent = false;
    tips.hideTip();
    if (!handle || !event.isPrimary || event.button !== 0) return;
    press = { ...handle, x: event.clientX, y: event.clientY, dragging: false };
    clearTimeout(timer);
    if (event.pointerType === "mouse") return;
    later(() => {
      spent = true;
      tips.describe(handle.id);
    }, LONG_PRESS);
  });
  board.element.addEventListener("pointermove", move);
  board.element.addEventListener("pointerup", release);
  board.element.addEventListener("pointercancel", release);
  board.element.addEventListener("pointerleave", release);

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
