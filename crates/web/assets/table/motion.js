// Movement: the difference between two scenes, as cards that glide and fly.
/** @import { Scene, Zone } from "/protocol" */
/** @import { Board } from "./board.js" */
import { cardBack, cardFace } from "../cards/face.js";
import { h, setVariables } from "../lib/dom.js";
import { motion, tempo } from "../lib/settings.js";

const GLIDE = 280;
const STAGGER = 45;
const MAX_STAGGERED = 12;
const MAX_BACKS = 5;
const CARD_RATIO = 89 / 64;

/** @type {Set<Animation>} */
const running = new Set();
let isHurried = false;

/** Ends every animation, and any that their ends lead to. */
export async function hurry() {
  isHurried = true;
  for (const animation of running) animation.finish();
  // A task later. A timer might be put off for much longer.
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  await new Promise((done) => (port1.onmessage = done));
  port1.close();
  isHurried = false;
}

/**
 * @param {() => number} pace what times are multiplied by
 * @param {string} easing
 * @returns {(element: Element, keyframes: Keyframe[] | PropertyIndexedKeyframes, milliseconds: number, options?: KeyframeAnimationOptions) => Promise<void>}
 *   its promise settles however the animation ends
 */
const animator =
  (pace, easing) =>
  async (element, keyframes, milliseconds, options = {}) => {
    if (!pace() || isHurried) return;
    const animation = element.animate(keyframes, {
      easing,
      fill: "backwards",
      ...options,
      duration: milliseconds * pace(),
      delay: (options.delay ?? 0) * pace(),
    });
    if (options.iterations !== Infinity) running.add(animation);
    await animation.finished.catch(() => {});
    running.delete(animation);
  };

/** Moves something at the player's speed, or not at all. */
export const animate = animator(motion, "cubic-bezier(.25,.8,.3,1)");
/** The same for opacity alone, which reduced motion keeps. */
export const fade = animator(tempo, "linear");

/** @param {DOMRect} rect */
export const centre = (rect) => ({
  x: rect.left + rect.width / 2,
  y: rect.top + rect.height / 2,
});

/** The transform that puts something that lies at `rest` over `other`. @param {DOMRect} rest @param {DOMRect} other */
function over(rest, other) {
  const [from, to] = [centre(rest), centre(other)];
  // The other may be a wide control that stands for folded cards.
  const width = Math.min(other.width, other.height);
  return `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${width / (rest.width || 1)})`;
}

/** The zones whose hidden cards grew or shrank, which is where cards came from and went. */
class HiddenCounts {
  /** @param {Scene} before @param {Scene} after */
  constructor(before, after) {
    const was = new Map(before.zones.map((zone) => [zone.id, zone.hidden]));
    this.entries = after.zones.map((zone) => ({
      zone,
      change: zone.hidden - (was.get(zone.id) ?? zone.hidden),
    }));
  }

  /** A zone that gained (1) or lost (-1) a card, the same seat's if possible. @param {1 | -1} sign @param {Zone} near */
  take(sign, near) {
    const open = this.entries.filter(({ change }) => change * sign > 0);
    const entry = open.find(({ zone }) => zone.seat === near.seat) ?? open[0];
    if (entry) entry.change -= sign;
    return entry?.zone;
  }
}

/**
 * Notes where everything lies. Once the next scene is drawn, the function returned moves the cards to it.
 * @param {Board} board
 * @param {Scene} before
 * @returns {(after: Scene) => void}
 */
export function prepareMotion(board, before) {
  const places = new Map(
    before.zones.flatMap((zone) =>
      zone.cards.flatMap(({ id }) => {
        const element = board.pieces.get(id)?.element;
        return element
          ? [
              /** @type {const} */ ([
                id,
                { zone, element, rect: board.rectOf(element) },
              ]),
            ]
          : [];
      }),
    ),
  );
  return (after) => {
    const counts = new HiddenCounts(before, after);
    for (const { element } of places.values()) {
      element.getAnimations().forEach((animation) => animation.cancel());
      element.style.translate = "";
    }
    let arrivals = 0;
    for (const zone of after.zones) {
      for (const { id } of zone.cards) {
        const element = board.pieces.get(id)?.element;
        if (!element) continue;
        const source = places.has(id) ? undefined : counts.take(-1, zone);
        const from =
          places.get(id)?.rect ?? (source && board.hiddenRect(source.id));
        if (element.getClientRects().length)
          arrive(
            element,
            from,
            places.has(id) ? 0 : Math.min(arrivals++, MAX_STAGGERED) * STAGGER,
          );
        else if (from && places.get(id)?.zone.id !== zone.id)
          fly(
            board.flights,
            artOf(board, zone, element),
            from,
            board.rectOf(element),
            0,
          );
      }
    }
    for (const [id, { zone, element, rect }] of places) {
      if (board.pieces.has(id)) continue;
      const goal = counts.take(1, zone);
      fly(
        board.flights,
        artOf(board, zone, element),
        rect,
        goal && board.hiddenRect(goal.id),
        0,
      );
    }
    for (const { zone, change } of counts.entries) {
      for (let index = 0; index < Math.min(change, MAX_BACKS); index++) {
        const source = counts.take(-1, zone);
        if (source)
          fly(
            board.flights,
            artOf(board, source),
            board.hiddenRect(source.id),
            board.hiddenRect(zone.id),
            index * STAGGER,
          );
      }
    }
  };
}

/** A piece's face, or else a back in its zone's colour. @param {Board} board @param {Zone} zone @param {HTMLElement} [piece] */
function artOf(board, zone, piece) {
  if (piece?.dataset.face) return cardFace(piece.dataset.face);
  const home = board.zones.get(zone.id)?.element ?? board.layout;
  const back = getComputedStyle(home).getPropertyValue("--back");
  return setVariables(cardBack(), { back });
}

/** @param {HTMLElement} element @param {DOMRect | undefined} from @param {number} delay */
function arrive(element, from, delay) {
  const rest = element.getBoundingClientRect();
  if (!from) {
    animate(
      element,
      { opacity: [0, 1], transform: ["translateY(-18%) scale(1.15)", "none"] },
      GLIDE,
      { delay },
    );
  } else if (
    Math.hypot(from.x - rest.x, from.y - rest.y, from.width - rest.width) > 1
  ) {
    const lifted =
      Math.abs(from.y - rest.y) > rest.height / 2 ? { zIndex: [40, 40] } : {};
    animate(
      element,
      { transform: [over(rest, from), "none"], ...lifted },
      GLIDE,
      { delay },
    );
  }
}

/**
 * Flies a picture of a card across the table; with nowhere to go, it fades away.
 * @param {HTMLElement} layer
 * @param {Element} art
 * @param {DOMRect} from
 * @param {DOMRect | undefined} to
 * @param {number} delay
 */
async function fly(layer, art, from, to, delay) {
  const origin = layer.getBoundingClientRect();
  const flight = h("div", { class: "flight" }, art);
  const width = Math.min(from.width, from.height);
  const start = new DOMRect(
    centre(from).x - width / 2,
    from.y,
    width,
    width * CARD_RATIO,
  );
  layer.append(
    setVariables(flight, {
      left: `${start.x - origin.x}px`,
      top: `${start.y - origin.y}px`,
      w: `${width}px`,
    }),
  );
  const end = {
    transform: to ? over(start, to) : "translateY(12%) rotate(8deg) scale(.7)",
    opacity: 0,
  };
  await animate(
    flight,
    [{ transform: "none" }, { opacity: 1, offset: to ? 0.95 : 0.3 }, end],
    GLIDE + 80,
    { delay },
  );
  flight.remove();
}
