// Two ranks of men, the card to answer between them, and the reason for each fall.
/** @import { Event as GameEvent } from "/protocol" */
/** @import { MakeSkin } from "../../assets/skin-api.js" */
import {
  animate,
  withCards,
  fill,
  h,
  setVariables,
  t,
} from "../../assets/skin-api.js";

const PLAYS = ["play", "ace", "kill"];
/** As many as there is room for. The log has them all. */
const FALLS_SHOWN = 3;

/** The words that the styles show, as CSS strings. */
const styleWords = () => ({
  "word-attack-pile": JSON.stringify(t("twelve-table-attack-pile")),
  "word-attack": JSON.stringify(t("twelve-table-attack")),
  "word-yours": JSON.stringify(t("twelve-table-yours")),
  "word-theirs": JSON.stringify(t("twelve-table-theirs")),
  "word-to-answer": JSON.stringify(t("twelve-table-to-answer")),
  "word-wild": JSON.stringify(t("twelve-table-wild")),
  "word-kills": JSON.stringify(t("twelve-table-kills")),
});

/** @type {MakeSkin} */
export default (table) => {
  setVariables(table.board.element, styleWords());
  const reasons = h("ol", {
    class: "falls",
    "aria-label": t("twelve-table-falls"),
  });
  /** The falls since the viewer's last card. @type {GameEvent[]} */
  let falls = [];

  /** @param {GameEvent[]} events */
  function showFalls(events) {
    falls = events.filter(({ kind }) => kind === "fall");
    const lines = falls.map(({ text, seat }) =>
      h(
        "li",
        { "data-own": seat === table.board.viewer.seat },
        withCards(text),
      ),
    );
    fill(reasons, lines.slice(-FALLS_SHOWN));
    table.mark(
      "just-fallen",
      falls.flatMap(({ focus = [] }) => focus),
    );
  }

  table.on("event", (event) => {
    const isOwnPlay =
      PLAYS.includes(event.kind) && event.seat === table.board.viewer.seat;
    showFalls(isOwnPlay ? [] : [...falls, event]);
  });
  table.on("settled", ({ events }) => showFalls(events));

  return {
    cardWidth: [34, 128],
    sounds: {
      kill: "hit",
      ace: "flip",
      regroup: "whoosh",
      mix: "whoosh",
      recycle: "whoosh",
    },

    arrange({ seats, zone, plate }) {
      showFalls([]);
      const sides = seats.map((seat, index) =>
        h(
          "div",
          { class: index ? "far" : "near" },
          plate(seat),
          ["men", "attack", "combat", "hand"].map((role) =>
            zone(`${role}-${seat}`),
          ),
        ),
      );
      return [...sides.reverse(), reasons];
    },

    async effect({ kind, focus = [] }) {
      const body = table.board.pieces.get(focus[0] ?? "")?.body;
      if (!body) return;
      if (kind === "kill")
        await animate(body, { scale: [1, 1.25, 1] }, 320, { delay: 260 });
      if (kind === "fall")
        await animate(
          body,
          {
            transform: [
              "none",
              "translateY(-22%) scale(1.5) rotate(-12deg)",
              "none",
            ],
          },
          700,
        );
    },
  };
};
