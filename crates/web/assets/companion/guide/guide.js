// Setting up with real cards, a step at a time, and then a round that is talked through.
/** @import { Page } from "./steps.js" */
import { loadHandout } from "../../handout/handout.js";
import { drawPicture, loadPictureStyles } from "../../handout/picture.js";
import { gameInfo, reason } from "../../lib/api.js";
import {
  assign,
  button,
  fill,
  h,
  loadStyles,
  setVariables,
} from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { markNew } from "../../table/tap-guard.js";
import { pagesFor } from "./steps.js";

const PARTS = {
  setup: t("first-game-part.setup"),
  round: t("first-game-part.round"),
  start: t("first-game-part.start"),
};

/**
 * @param {object} table
 * @param {string} table.game its id
 * @param {string[]} table.players their names, by seat
 * @param {Record<string, string>} table.rules
 * @param {string} [table.step] the one to open at
 * @param {(step: string) => unknown} table.onStep
 * @param {() => unknown} table.onDone after the last step, or Skip
 * @returns {HTMLElement}
 */
export function guide({ game, players, rules, step, onStep, onDone }) {
  const element = h("section", {
    class: "first-game",
    "aria-label": t("first-game"),
  });
  const names = players.map(
    (name, index) => name || t("name-missing", { number: index + 1 }),
  );
  const skip = button(t("first-game-skip"), () => onDone(), "quiet");

  /** @param {Page[]} pages */
  function walk(pages) {
    const place = h("p", { class: "first-game-place" });
    const progress = h("div", { class: "first-game-progress" });
    const picture = h("div", { class: "first-game-picture" });
    const words = h("div", {
      class: "first-game-words",
      "aria-live": "polite",
      tabindex: 0,
    });
    const back = button(t("first-game-back"), () => show(index - 1));
    const next = button("", () => show(index + 1), "primary");
    let index = 0;

    /** @param {number} wanted */
    function show(wanted) {
      const page = pages[wanted];
      if (!page) return wanted < 0 ? undefined : onDone();
      index = wanted;
      onStep(page.id);
      markNew(element);
      const [number, count] = [index + 1, pages.length];
      element.dataset.step = page.id;
      setVariables(progress, { share: number / count });
      fill(
        place,
        t("first-game-place", { part: PARTS[page.part], number, count }),
      );
      /** @param {number} seat */
      const nameOf = (seat) => (names.length > 1 && names[seat - 1]) || "";
      fill(
        picture,
        page.picture && drawPicture(page.picture, nameOf, page.apart),
      );
      fill(words, h("h2", {}, page.title), h("div", {}, page.text));
      words.scrollTop = 0;
      assign(back, { "aria-disabled": !index && "true" });
      fill(next, number < count ? t("first-game-next") : t("first-game-done"));
    }

    fill(
      element,
      h("header", {}, place, skip, progress),
      picture,
      words,
      h("footer", {}, back, next),
    );
    const resumed = pages.findIndex(({ id }) => id === step);
    show(Math.max(resumed, 0));
    next.focus({ preventScroll: true });
  }

  async function load() {
    try {
      const [info, { steps }] = await Promise.all([
        gameInfo(game),
        loadHandout(game),
        loadStyles("/assets/companion/guide/guide.css"),
        loadPictureStyles(),
      ]);
      walk(pagesFor(info, steps, names, rules));
    } catch (error) {
      const again = button(t("first-game-again"), load, "primary");
      const why = h("p", { role: "alert" }, reason(error));
      fill(element, h("div", { class: "notice" }, why, again, skip));
    }
  }

  load();
  return element;
}
