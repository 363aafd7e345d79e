// Facing pyramids, and each battle as a reveal in place, since where a card lies is what there is to remember.
/** @import { Piece } from "/protocol" */
/** @import { MakeSkin } from "../../assets/skin-api.js" */
import {
  animate,
  badgeOf,
  cardChip,
  cardFace,
  centre,
  fill,
  h,
  person,
  setVariables,
  svg,
  t,
} from "../../assets/skin-api.js";

const CROWN = "M2 16L0 3l7 5 5-8 5 8 7-5-2 13z";
/** How far toward its target an attacking card lunges. */
const LUNGE = 0.3;

/** The words that the style sheet shows, as CSS strings. */
const styledWords = () => ({
  "says-out": JSON.stringify(t("commander-table-out")),
  "says-secret": JSON.stringify(t("commander-table-secret")),
  "says-wins": JSON.stringify(t("commander-table-wins")),
  "says-tie": JSON.stringify(t("commander-table-tie")),
});

/** @type {MakeSkin} */
export default (table) => {
  const duel = h("div", { class: "duel", "aria-hidden": "true" });
  /** @param {string} id */
  const owner = (id) => table.board.seatOf(id) ?? 0;

  /** @param {Piece} piece */
  function caption(piece) {
    const { viewer } = table.board;
    const number = owner(piece.id);
    const seat = person(viewer.names[number - 1] ?? "", number === viewer.seat);
    const slot = badgeOf(piece, "slot")?.text ?? "";
    return piece.marks?.includes("commander")
      ? t("commander-table-commander", { seat, slot })
      : t("commander-table-slot", { seat, slot });
  }

  /** @param {string[]} ids the two cards of a reveal, or none @param {number | null} winner */
  function showDuel(ids, winner) {
    const { pieces, viewer } = table.board;
    table.mark(
      "victor",
      ids.filter((id) => owner(id) === winner),
    );
    table.mark("tied", winner ? [] : ids);
    const ownFirst = ids.toSorted(
      (a, b) =>
        Number(owner(b) === viewer.seat) - Number(owner(a) === viewer.seat),
    );
    fill(
      duel,
      ownFirst.map((id) => {
        const piece = pieces.get(id)?.piece;
        return (
          piece?.face &&
          h(
            "figure",
            { "data-wins": owner(id) === winner },
            cardFace(piece.face),
            h("figcaption", {}, caption(piece)),
          )
        );
      }),
    );
  }

  table.on("event", ({ kind, weight, seat, focus = [] }) =>
    showDuel(weight === "held" ? focus : [], kind === "tie" ? null : seat),
  );
  table.on("settled", () => showDuel([], null));

  return {
    cardWidth: [28, 112],
    testsMemory: true,
    sounds: { tie: "flip", pick: "tick", count: "hit" },

    arrange({ seats, zone, plate }) {
      const armies = seats.map((seat, place) =>
        h(
          "div",
          { class: "army", "data-place": place, "data-seat": seat },
          plate(seat),
          zone(`pyramid-${seat}`),
        ),
      );
      for (const army of armies) setVariables(army, styledWords());
      return [...armies, fill(duel)];
    },

    decorate(body, { face, marks = [] }) {
      // With all cards up, only the edge of a covered card shows.
      const isTucked =
        (marks.includes("covered") || marks.includes("half-covered")) &&
        !marks.includes("shown");
      if (face && isTucked)
        body
          .querySelector(".piece-badges")
          ?.append(h("span", { class: "recalled" }, cardChip(face)));
      if (!marks.includes("commander")) return;
      body
        .querySelector(".badge")
        ?.replaceChildren(
          svg(
            "svg",
            { class: "crown", viewBox: "0 0 24 16" },
            svg("path", { d: CROWN }),
          ),
        );
    },

    async effect({ kind, focus = [] }) {
      const [attacker, target] = focus.map((id) => table.board.pieces.get(id));
      if (kind !== "attack" || !attacker || !target) return;
      const [from, to] = [
        centre(attacker.slot.getBoundingClientRect()),
        centre(target.slot.getBoundingClientRect()),
      ];
      const lunge = `translate(${(to.x - from.x) * LUNGE}px, ${(to.y - from.y) * LUNGE}px)`;
      await animate(
        attacker.element,
        { transform: ["none", lunge, "none"] },
        420,
        { easing: "ease-in-out" },
      );
    },
  };
};
