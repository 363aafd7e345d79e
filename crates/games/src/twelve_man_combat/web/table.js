// Two armies, the card to answer between them, and the reason for each fall.
/** @import { MakeSkin } from "../../assets/skin-api.js" */
import { h, setVariables, t } from "../../assets/skin-api.js";
import { Falls } from "./falls.js";
import { man } from "./man.js";

/** The words that the styles show, as CSS strings. */
const styleWords = () => ({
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
  const falls = new Falls(table);

  return {
    cardWidth: [34, 140],

    arrange({ seats, zone, plate }) {
      falls.retell([]);
      const sides = seats.map((seat, index) =>
        h(
          "div",
          { class: index ? "far" : "near" },
          plate(seat),
          ["men", "attack", "combat", "hand"].map((role) =>
            zone(`${role}-${seat}`),
          ),
          falls.lists[seat - 1],
        ),
      );
      return sides.reverse();
    },

    decorate(body, { face }, { role }) {
      if (role === "men" && face && !body.querySelector(".man"))
        body.prepend(man(face));
    },
  };
};
