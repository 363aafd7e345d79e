// The enemy row marching on position 1, the round's phases, and the running total against the target.
/** @import { Menu } from "/protocol" */
/** @import { MakeSkin } from "/assets/table/skin.js" */
import { assign, fill, h, setVariables } from "/assets/lib/dom.js";
import { cardChip, dress } from "/assets/lib/words.js";
import { animate } from "/assets/table/motion.js";

const PHASES = ["Enemy", "Discard", "Draw", "Capture"];
const POSITIONS = [4, 3, 2, 1];

/** A total such as "8 of 10", as pips that fill up. @param {string} total */
function meter(total) {
  const [, worth, needed] = (total.match(/^(\d+) of (\d+)/) ?? []).map(Number);
  if (worth === undefined || needed === undefined) return undefined;
  const pips = Array.from({ length: needed }, (_, index) =>
    h("i", { "data-paid": index < worth }),
  );
  return h(
    "span",
    { class: "meter", "data-enough": worth >= needed, "aria-hidden": "true" },
    pips,
  );
}

/** @type {MakeSkin} */
export default (table) => {
  const phases = PHASES.map((name) => h("li", {}, name));
  const tally = h("p", { class: "tally" });

  /** Labels each picked Joker with the card that it stands for. @param {Menu | null} menu */
  function showCopies(menu) {
    const copied = menu?.prompt.total?.match(/cop(?:y|ies) (\w+)/)?.[1];
    for (const { piece, body } of table.board.pieces.values()) {
      body.querySelector(".copies")?.remove();
      const copies =
        copied && piece.face === "JK" && menu?.prompt.picked.includes(piece.id);
      if (copies)
        body.append(h("span", { class: "copies" }, "= ", cardChip(copied)));
    }
  }

  return {
    cardWidth: [44, 150],
    sounds: {
      enter: "deal",
      threat: "hit",
      joker: "flip",
      reshuffle: "whoosh",
      yield: "fall",
      sacrifice: "fall",
      win: "",
      lose: "",
    },

    arrange({ zone, plate }) {
      const places = POSITIONS.map((position) =>
        setVariables(h("span", {}, position), { x: position }),
      );
      zone("row").prepend(
        h("div", { class: "positions", "aria-hidden": "true" }, places),
      );
      return [
        plate(1),
        zone("enemy"),
        zone("row"),
        zone("gone"),
        h(
          "div",
          { class: "round" },
          h(
            "ol",
            { class: "phases", "aria-label": "Phases of a round" },
            phases,
          ),
          tally,
        ),
        zone("deck-1"),
        zone("hand-1"),
        zone("discard-1"),
      ];
    },

    drawn({ phase }) {
      for (const step of phases)
        assign(step, {
          "aria-current": phase.startsWith(`${step.textContent} `) && "step",
        });
    },

    offered(menu) {
      const total = menu?.prompt.total;
      fill(tally, total && [meter(total), h("span", {}, dress(total))]);
      showCopies(menu);
    },

    flourish({ kind, focus = [] }) {
      const body = table.board.pieces.get(focus[0] ?? "")?.body;
      if (kind === "threat" && body)
        animate(body, { scale: [1, 1.12, 1] }, 300, { delay: 220 });
    },
  };
};
