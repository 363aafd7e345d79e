// The round with the stars that are still in reach, the par, and the enemies left.
/** @import { Score, View } from "/protocol" */
import { assign, fill, h, numeral, t } from "../../assets/skin-api.js";

/** Until it is known, or where there is none. */
const UNKNOWN = "–";

export class Scoreboard {
  #round = h("b", {}, UNKNOWN);
  #par = h("b", {}, UNKNOWN);
  #stars = h("span", { class: "reach" }, h("i"), h("i"), h("i"));
  #stage = h("p", { class: "stage-name" });

  /** @param {HTMLElement} plate it counts the enemies */
  around(plate) {
    const round = t("capture-table-score.round");
    return h(
      "div",
      { class: "scoreboard" },
      h("p", {}, h("span", {}, round, this.#stars), this.#round),
      h("p", {}, h("span", {}, t("capture-table-score.par")), this.#par),
      assign(plate, { "data-label": t("capture-table-score.enemies") }),
      this.#stage,
    );
  }

  /** @param {View} view */
  showRound({ turns, over }) {
    if (turns) fill(this.#round, numeral(turns.taken + Number(!over)));
  }

  /** @param {Score} score @param {string[]} stage */
  showPar({ par, in_reach: stars }, stage) {
    fill(this.#par, par === null ? UNKNOWN : numeral(par));
    fill(
      this.#stage,
      stage.map((name) => h("span", {}, name)),
    );
    assign(this.#stars, {
      role: "img",
      "aria-label": t("capture-table-reach", { stars }),
    });
    [...this.#stars.children].forEach((star, index) =>
      assign(star, { "data-kept": index < stars }),
    );
  }
}
