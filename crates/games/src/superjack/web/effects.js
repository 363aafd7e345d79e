// What marks a blow, a cure or a triumph: a shudder, a rising number, a flash.
/** @import { Event as GameEvent } from "/protocol" */
/** @import { Board } from "../../assets/skin-api.js" */
import { animate, centre, h, setVariables } from "../../assets/skin-api.js";

const BLOWS = ["hit", "wound"];
const CURES = ["heal", "later"];
const TRIUMPHS = ["superjack", "charge", "stack", "equip", "revive", "steal"];

/** @param {Board} board @param {Element} anchor @param {string} kind @param {string} text */
async function float(board, anchor, kind, text) {
  const [{ x, y }, origin] = [
    centre(board.rectOf(anchor)),
    board.flights.getBoundingClientRect(),
  ];
  const number = h("b", { class: "floater", "data-kind": kind }, text);
  board.flights.append(
    setVariables(number, {
      left: `${x - origin.x}px`,
      top: `${y - origin.y}px`,
    }),
  );
  await animate(
    number,
    {
      scale: [0.4, 1.25, 1, 1],
      opacity: [0, 1, 1, 0],
      offset: [0, 0.15, 0.75, 1],
    },
    800,
    { easing: "ease-out" },
  );
  number.remove();
}

/** @param {Board} board @param {GameEvent} event */
export function effect(board, { kind, amount, focus: [id = ""] = [] }) {
  const subject = board.locate(id);
  if (!subject) return;
  if (BLOWS.includes(kind)) {
    float(board, subject, "harm", `−${amount}`);
    animate(
      subject,
      { rotate: ["0deg", "-5deg", "4deg", "-2deg", "0deg"] },
      300,
    );
  } else if (CURES.includes(kind) && amount) {
    float(board, subject, "cure", `+${amount}`);
  } else if (TRIUMPHS.includes(kind)) {
    animate(
      subject,
      {
        scale: [1, kind === "superjack" ? 1.6 : 1.18, 1],
        filter: ["none", "drop-shadow(0 0 16px gold)", "none"],
      },
      600,
    );
  }
}
