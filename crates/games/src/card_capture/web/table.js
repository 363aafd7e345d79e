// The enemy row marching on the gate at position 1, the round's phases, and the running total against the target.
/** @import { Menu, Progress } from "/protocol" */
/** @import { MakeSkin } from "../../assets/skin-api.js" */
import {
  assign,
  cardChip,
  withCards,
  fill,
  h,
  offerButton,
  setVariables,
  t,
} from "../../assets/skin-api.js";
import { Scoreboard } from "./scoreboard.js";

const POSITIONS = [4, 3, 2, 1];

/** A total toward a target, as pips that fill up. @param {Progress} progress */
function meter({ have, need }) {
  if (need === null) return undefined;
  const pips = Array.from({ length: need }, (_, index) =>
    h("i", { "data-paid": index < have }),
  );
  return h(
    "span",
    { class: "meter", "data-enough": have >= need, "aria-hidden": "true" },
    pips,
  );
}

/** @type {MakeSkin} */
export default (table) => {
  const names = {
    enemy: t("capture-table-phase.enemy"),
    discard: t("capture-table-phase.discard"),
    draw: t("capture-table-phase.draw"),
    capture: t("capture-table-phase.capture"),
  };
  const phases = Object.entries(names).map(([stage, name]) =>
    h("li", { "data-stage": stage }, name),
  );
  const tally = h("p", { class: "tally" });
  const scoreboard = new Scoreboard();

  /** Labels each picked Joker with the card that it stands for. @param {Menu | null} menu */
  function showCopies(menu) {
    const copied = menu?.prompt.progress?.copied;
    for (const { piece, body } of table.board.pieces.values()) {
      body.querySelector(".copies")?.remove();
      const copies =
        copied && piece.face === "JK" && menu?.prompt.picked.includes(piece.id);
      if (copies)
        body.append(h("span", { class: "copies" }, "= ", cardChip(copied)));
    }
  }

  /** Picked cards that pay for just one enemy get a button for it, or Sacrifice would be taken for the way on. @param {Menu | null} menu */
  function offerCapture(menu) {
    if (!menu || menu.prompt.picked.length < 2) return;
    const { buttons } = table.dock;
    const [only, other] = menu.offers.filter(
      ({ kind, move }) => kind === "capture" && !move.endsWith("..."),
    );
    if (only && !other && !buttons.querySelector("[data-kind=capture]"))
      buttons.prepend(
        offerButton({ ...only, primary: true }, () => table.chooser.take(only)),
      );
  }

  return {
    cardWidth: [36, 190],
    sounds: { enter: "deal", threat: "deal", joker: "flip", win: "", lose: "" },

    arrange({ zone, plate }) {
      const words = {
        "data-front": t("capture-table-front"),
        "data-danger": t("capture-table-danger"),
      };
      const places = POSITIONS.map((position) =>
        setVariables(h("span", position === 1 ? words : {}, position), {
          x: position,
        }),
      );
      zone("row").prepend(
        h(
          "div",
          { class: "positions", "aria-hidden": "true" },
          h("i", { class: "gate" }),
          places,
        ),
      );
      return [
        scoreboard.around(plate(1)),
        zone("enemy"),
        zone("row"),
        zone("gone"),
        h(
          "div",
          { class: "round" },
          h(
            "ol",
            { class: "phases", "aria-label": t("capture-table-phases") },
            phases,
          ),
          tally,
        ),
        zone("deck-1"),
        zone("hand-1"),
        zone("discard-1"),
      ];
    },

    drawn({ stage }) {
      for (const step of phases)
        assign(step, {
          "aria-current": step.dataset.stage === stage && "step",
        });
    },

    scored: (score, stage) => scoreboard.showPar(score, stage),

    offered(menu) {
      if (table.view && !table.playing) scoreboard.showRound(table.view);
      const { total, progress } = menu?.prompt ?? {};
      fill(
        tally,
        total && [progress && meter(progress), h("span", {}, withCards(total))],
      );
      showCopies(menu);
      offerCapture(menu);
      // One capture stays in sight. The others can be tapped out on the cards, but yielding and sacrificing have only their buttons.
      const { buttons } = table.dock;
      const [first, ...others] = buttons.querySelectorAll(
        "[data-kind=capture]",
      );
      if (first) buttons.prepend(first);
      for (const offer of buttons.children)
        assign(offer, { "data-important": !others.includes(offer) });
    },
  };
};
