// Facing pyramids. A battle's cards turn up where they lie, until effects.js has come to take them to the centre.
/** @import { MakeSkin } from "../../assets/skin-api.js" */
import { cardChip, h, setVariables, t } from "../../assets/skin-api.js";
import { crown } from "./crown.js";
import { speakOfCards } from "./words.js";

/** @type {MakeSkin} */
export default (table) => {
  const { board } = table;
  setVariables(board.element, {
    "says-out": JSON.stringify(t("commander-table-out")),
    "says-secret": JSON.stringify(t("commander-table-secret")),
  });
  speakOfCards(table);

  /** The cards that have won since the viewer's last attack. @type {string[]} */
  let survivors = [];
  table.on("event", ({ kind, seat, focus = [] }) => {
    const victors =
      kind === "reveal" ? focus.filter((id) => board.seatOf(id) === seat) : [];
    const isFresh = kind === "attack" && seat === (board.viewer.seat ?? seat);
    if (isFresh) survivors = [];
    table.mark("survivor", survivors);
    table.mark("victor", victors);
    survivors.push(...victors);
  });
  table.on("settled", () => table.mark("victor", []));

  return {
    cardWidth: [28, 150],
    testsMemory: true,

    arrange({ seats, zone, plate }) {
      survivors = [];
      return seats.map((seat, place) =>
        h(
          "div",
          { class: "army", "data-place": place, "data-seat": seat },
          plate(seat),
          zone(`pyramid-${seat}`),
        ),
      );
    },

    decorate(body, { face, marks = [] }) {
      // A face may be covered, or lie sideways.
      if (face)
        body
          .querySelector(".piece-badges")
          ?.append(h("span", { class: "recalled" }, cardChip(face)));
      if (marks.includes("commander"))
        body.querySelector(".badge")?.replaceChildren(crown());
    },
  };
};
