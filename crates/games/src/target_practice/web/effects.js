// Target Practice's moments: a hit, several at once, and the last target. In real time none of them is waited for.
/** @import { Event as GameEvent, View } from "/protocol" */
/** @import { MakeEffects } from "../../assets/effects-api.js" */
/** @import { Table } from "../../assets/skin-api.js" */
import {
  burst,
  buzz,
  floatText,
  shake,
  spotlight,
  wait,
} from "../../assets/effects-api.js";
import { animate, h, play, t } from "../../assets/skin-api.js";

/** The targets jump from the rug. @param {HTMLElement[]} targets */
function knock(targets) {
  const jump = {
    translate: ["0 0", "0 -18px", "0 0", "0 -4px", "0 0"],
    offset: [0, 0.3, 0.65, 0.82, 1],
    easing: ["ease-out", "ease-in", "ease-out", "ease-in"],
  };
  for (const target of targets)
    animate(target, jump, 460, { easing: "linear" });
}

/** @param {Table} table @param {boolean} isOwn */
async function showLast(table, isOwn) {
  await wait(table, 420);
  play(isOwn ? "fanfare" : "crumble");
  await spotlight(
    table,
    [h("div", { class: "bullseye" }), t("target-table-cleared")],
    { ms: 1500, rays: isOwn },
  );
}

/** @param {Table} table @param {GameEvent} event @param {View} view */
function showHit(table, { seat, scene, focus = [] }, view) {
  const { board } = table;
  const targets = focus.slice(1).flatMap((id) => board.locate(id) ?? []);
  const places = targets.map((target) => target.getBoundingClientRect());
  if (!places[0] || !seat) return undefined;
  const isOwn = seat === view.seat;
  const isLast = (scene ?? view.scene).players[2 - seat]?.standing === 0;
  const isMany = targets.length > 1;
  const { x, y, width, height } = places[0];
  if (!isOwn) buzz("tap");
  else buzz(isLast ? "win" : isMany ? "heavy" : "hit");
  // In real time the viewer's own targets are behind the camera.
  if (width) {
    knock(targets);
    // Confetti would hide the targets from someone who is aiming again.
    const kind = isLast || (isMany && !view.timing) ? "confetti" : "sparks";
    for (const place of places)
      burst(table, place, { kind, size: isLast ? 1.3 : 0.7 });
    floatText(
      table,
      new DOMRect(x, y - height / 2 - 24, width, height),
      t("target-table-hit", { count: targets.length }),
      { tone: isOwn || view.seat === null ? undefined : "harm" },
    );
    if (isMany) play("star");
  }
  if (isMany || !width)
    shake(board.locate(`seat-${3 - seat}`)?.parentElement, 0.7);
  return isLast ? showLast(table, isOwn || view.seat === null) : undefined;
}

/** @type {MakeEffects} */
export default (table) => {
  /** @type {Promise<void> | undefined} */
  let finale;
  table.board.element.addEventListener("hit", (hit) => {
    const { event, view } = /** @type {CustomEvent} */ (hit).detail;
    finale = showHit(table, event, view);
  });
  return {
    effect({ kind, seat }) {
      if (kind === "miss" && seat) table.react(seat, "worried");
      return kind === "capture" ? finale : undefined;
    },
  };
};
