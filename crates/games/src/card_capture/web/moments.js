// What becomes of cards: a capture, a sacrifice, a burial and a yield. Each ends with its ghosts unseen.
/** @import { Table } from "../../assets/skin-api.js" */
/** @import { Ghost } from "./ghosts.js" */
import {
  burst,
  buzz,
  floatText,
  shake,
  wait,
} from "../../assets/effects-api.js";
import { animate, play, t } from "../../assets/skin-api.js";
import { over } from "./ghosts.js";

/** A ghost stays as its last frame leaves it. @type {KeyframeAnimationOptions} */
const HELD = { fill: "both", easing: "linear" };
const GATHERING = "cubic-bezier(.5,0,.9,.5)";
const STAGGER = 55;

/** @param {Ghost} ghost @param {DOMRect} pile @param {number} delay */
function stow(ghost, pile, delay) {
  const transform = over(ghost, pile, 0.45, 8);
  const frames = [
    { opacity: 1, offset: 0.85 },
    { transform, opacity: 0 },
  ];
  const easing = "cubic-bezier(.5,0,.3,1)";
  return animate(ghost.element, frames, 320, { ...HELD, delay, easing });
}

/** @param {Table} table @param {Ghost} enemy @param {Ghost[]} spent @param {boolean} isGreat whether it is a high card or the last @param {() => void} onBlow */
export async function capture(table, enemy, spent, isGreat, onBlow) {
  const pile = table.board.hiddenRect("discard-1");
  const { x, y, width, height } = enemy.rect;
  const foot = new DOMRect(x, y + height * 0.55, width, height);
  play("lunge");
  await Promise.all(
    spent.map((ghost, index) => {
      const turn = (index - (spent.length - 1) / 2) * 20;
      const frames = [
        { transform: "translateY(-6%)", easing: "ease-out" },
        {
          transform: "translateY(7%) scale(1.06)",
          offset: 0.35,
          easing: GATHERING,
        },
        { transform: over(ghost, foot, 1, turn) },
      ];
      return animate(ghost.element, frames, 300, {
        ...HELD,
        delay: index * STAGGER,
      });
    }),
  );
  onBlow();
  play(isGreat ? "clash" : "capture");
  buzz(isGreat ? "hit" : "tap");
  burst(table, foot, { kind: isGreat ? "gold" : "sparks" });
  const struck = [
    "none",
    "translateY(-14%) rotate(-7deg) scale(1.1)",
    `translateY(-6%) scale(${isGreat ? 1.18 : 1})`,
  ];
  if (isGreat) cry(table, t("capture-table-moment.captured"));
  await animate(enemy.element, { transform: struck }, isGreat ? 480 : 180, {
    ...HELD,
    easing: "ease-out",
  });
  if (isGreat) play("capture");
  await Promise.all(
    [...spent, enemy].map((ghost, index) => stow(ghost, pile, index * 25)),
  );
}

/** @param {Table} table @param {Ghost[]} given */
export function sacrifice(table, given) {
  const frames = [
    { transform: "none" },
    { transform: "translateY(-14%)", opacity: 1, offset: 0.4 },
    { transform: "translateY(-30%) scale(.8)", opacity: 0 },
  ];
  play("burn");
  for (const { rect } of given) burst(table, rect, { kind: "fire" });
  return Promise.all(
    given.map(({ element }) => animate(element, frames, 520, HELD)),
  );
}

/** It sinks into the ground at its foot. @param {Table} table @param {Ghost} enemy */
export async function bury(table, { element, rect }) {
  const ground = new DOMRect(
    rect.x,
    rect.bottom - rect.width / 2,
    rect.width,
    rect.width,
  );
  const art = element.firstElementChild ?? element;
  const sinking = [
    { transform: "none" },
    { transform: "translateY(14%) rotate(2deg)", offset: 0.3 },
    {
      transform: "translateY(20%) rotate(-3deg)",
      offset: 0.5,
      easing: GATHERING,
    },
    { transform: "translateY(110%) rotate(4deg)" },
  ];
  element.classList.add("sinking");
  play("crumble");
  burst(table, ground, { kind: "dust" });
  await animate(art, sinking, 560, HELD);
  play("thud");
  buzz("heavy");
  burst(table, ground, { kind: "dust", size: 1.3 });
  cry(table, t("capture-table-moment.buried"), "harm");
  await Promise.all([shake(table.board.locate("row"), 0.6), wait(table, 380)]);
}

/** The enemy goes in by the gate, and takes the given card with it. @param {Ghost[]} ghosts @param {DOMRect} gate */
export function yieldTo(ghosts, gate) {
  const arch = new DOMRect(
    gate.x,
    gate.y + gate.height * 0.4,
    gate.width,
    gate.height * 0.6,
  );
  play("fall");
  return Promise.all(
    ghosts.map((ghost, index) => {
      const frames = [
        { transform: "none", easing: "ease-in-out" },
        {
          transform: over(ghost, arch, 0.66, index * 12 - 6),
          opacity: 1,
          offset: 0.6,
        },
        { transform: over(ghost, arch, 0.3), opacity: 0 },
      ];
      return animate(ghost.element, frames, 560, HELD);
    }),
  );
}

/** Words go between the row and the hand, where they hide no card. @param {Table} table @param {string} words @param {"harm"} [tone] */
export const cry = (table, words, tone) =>
  floatText(table, table.board.layout.querySelector(".round"), words, { tone });
