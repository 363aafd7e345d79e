// Throwing by pointer: a flick from the near floor, or a press among the targets that aims until it is released.
/** @import { Point } from "./camera.js" */
/** @import { Sample } from "./flick.js" */
/** @import { FloorView } from "./floor-view.js" */
/** @import { Thrower } from "./thrower.js" */
import { t } from "../../assets/skin-api.js";
import { apart, isSwipe, judge, readFlick } from "./flick.js";

/** The share of the height, from the top, in which a press aims. */
const AIMING_AREA = 0.64;
const TAP = 8;
const WHEEL_TURN = 15;

/** @param {Thrower} thrower @param {FloorView} floorView @param {HTMLElement} surface */
export function watchGestures(thrower, floorView, surface) {
  const { aimMarker, hand } = thrower;
  /** @type {Sample[]} */
  let stroke = [];
  let fromHand = false;

  /** @param {MouseEvent} event @returns {Sample} */
  function sample(event) {
    const { left, top } = floorView.element.getBoundingClientRect();
    return {
      x: event.clientX - left,
      y: event.clientY - top,
      time: event.timeStamp,
    };
  }

  /** @param {Point} point */
  const aims = ({ x, y }) =>
    x > 0 &&
    x < floorView.camera.width &&
    y > 0 &&
    y < AIMING_AREA * floorView.camera.height;

  /** @param {Sample} first @param {Sample} last @param {boolean} byMouse */
  function finish(first, last, byMouse) {
    const { camera, distance } = floorView;
    const row = camera.project(0, distance).y;
    const flick = aims(first) ? undefined : readFlick(stroke, row);
    if (flick) {
      aimMarker.set({
        x: camera.locate({ x: flick.across, y: row }).x,
        y: aimMarker.middle + flick.beyond,
        angle: flick.curl,
      });
      thrower.release(
        {
          from: { x: last.x, y: Math.max(last.y, AIMING_AREA * camera.height) },
          spin: flick.curl < 0 ? -1 : 1,
        },
        judge(flick.beyond),
      );
    } else if (aims(first) && !byMouse && isSwipe(stroke)) {
      thrower.remark(t("target-table-stop-first"));
    } else if (aims(last)) {
      aimMarker.pointAt(last);
      thrower.release();
    } else if (fromHand && apart(first, last) < TAP) {
      thrower.release();
    } else if (!aims(first)) {
      thrower.remark(t("target-table-flick-up"));
    }
  }

  function drop() {
    stroke = [];
    hand.style.translate = "";
    surface.removeAttribute("data-gripped");
  }

  surface.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0 || !thrower.inPlay) return;
    const start = sample(event);
    stroke = [start];
    fromHand = event.target instanceof Node && hand.contains(event.target);
    surface.setPointerCapture(event.pointerId);
    if (aims(start)) aimMarker.pointAt(start);
    else surface.setAttribute("data-gripped", "");
  });
  surface.addEventListener("pointermove", (event) => {
    if (!event.isPrimary || !thrower.inPlay) return;
    const [[first], now] = [stroke, sample(event)];
    if (aims(now)) aimMarker.pointAt(now);
    if (!first) return;
    stroke.push(
      ...(event.getCoalescedEvents?.() ?? []).slice(0, -1).map(sample),
      now,
    );
    if (!aims(first))
      hand.style.translate = `${now.x - first.x}px ${Math.max(now.y, AIMING_AREA * floorView.camera.height) - first.y}px`;
  });
  surface.addEventListener("pointerup", (event) => {
    const [[first], last] = [stroke, sample(event)];
    if (!first || !event.isPrimary) return;
    stroke.push(last);
    finish(first, last, event.pointerType === "mouse");
    drop();
  });
  surface.addEventListener("pointercancel", drop);
  surface.addEventListener(
    "wheel",
    (event) => {
      if (!thrower.inPlay || event.ctrlKey || !aims(sample(event))) return;
      event.preventDefault();
      aimMarker.set({
        angle:
          aimMarker.aim.angle -
          Math.max(-WHEEL_TURN, Math.min(event.deltaY / 4, WHEEL_TURN)),
      });
    },
    { passive: false },
  );
  // The click that ends a throw would otherwise skip its flight.
  surface.addEventListener(
    "click",
    (event) => event.target === surface && event.stopPropagation(),
  );
}
