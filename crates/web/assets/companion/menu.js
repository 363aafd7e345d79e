// The bar under the flat screen, and the menu that it opens.
/** @import { GameInfo } from "/protocol" */
/** @import { Sitting, Terms } from "./sitting.js" */
import { attempt, openDialog } from "../lib/dialog.js";
import { assign, button, h } from "../lib/dom.js";
import { field, toggle } from "../lib/forms.js";
import { differences } from "../lib/house-rules.js";
import { iconOnly } from "../lib/icons.js";
import { t } from "../lib/messages.js";
import { Draft } from "../setup/draft.js";
import { openScores } from "./scores.js";

/**
 * @typedef {object} Ways To the page's other screens.
 * @property {(terms: Terms) => Promise<void>} begin
 * @property {() => void} choosePlayers
 * @property {() => Promise<void>} guide
 */

/** @param {Sitting} sitting */
function editorAddress({ game, saved, screen }) {
  if (!screen.position) return null;
  const draft = new Draft(game, "");
  const seat = Number(screen.position.turn ?? 1);
  draft.terms = { players: saved.players.length, seat, rules: saved.rules };
  draft.sitting = saved.id;
  return `/setup/${game}#${draft.fragment(screen.position)}`;
}

/** For a game that is given up, drawn, or decided off the screen. @param {Sitting} sitting */
function openEnding(sitting) {
  const { players } = sitting.saved;
  /** @param {string} label @param {string | number} winner */
  const choice = (label, winner) =>
    button(
      label,
      attempt(() =>
        sitting.enter(`result ${winner}`).then(() => dialog.close()),
      ),
    );
  const dialog = openDialog(
    t("companion-end"),
    players.map((name, index) =>
      choice(t("companion-end.won", { name }), index + 1),
    ),
    choice(
      players.length > 1 ? t("companion-end.drawn") : t("companion-end.lost"),
      "none",
    ),
  );
}

/** @param {GameInfo} game @param {Sitting} sitting @param {Ways} ways */
function openMenu(game, sitting, ways) {
  const { players, rules, isFlat = false } = sitting.saved;
  const changes = differences(game, rules).join(" · ");
  /** @param {string} label @param {() => unknown} go */
  const way = (label, go) =>
    button(label, () => {
      dialog.close();
      go();
    });
  const dialog = openDialog(
    game.title,
    changes && h("p", { class: "muted" }, changes),
    h(
      "div",
      { class: "companion-menu" },
      !sitting.screen.ending &&
        way(t("companion-end"), () => openEnding(sitting)),
      way(t("companion-new"), ways.choosePlayers),
      way(t("companion-scores"), () =>
        openScores(game, () => sitting.save({})),
      ),
      way(t("companion-guide"), attempt(ways.guide)),
      h(
        "a",
        { class: "button", href: `/rules/${game.id}` },
        t("general-rules"),
      ),
      h("a", { class: "button", href: "/" }, t("general-all-games")),
    ),
    players.length > 1 &&
      field(
        t("companion-flat"),
        toggle(isFlat, (isFlat) => sitting.save({ isFlat })),
      ),
  );
}

/** @param {GameInfo} game @param {Sitting} sitting @param {Ways} ways @param {() => unknown} onUndo */
export function toolbar(game, sitting, ways, onUndo) {
  const undo = iconOnly("undo", t("companion-undo"), onUndo);
  const rulings = attempt(async () =>
    (await import("../rulings/dialog.js")).openRulings(
      game.id,
      sitting.saved.rules,
    ),
  );
  const editor = h("a", { class: "button quiet" }, t("companion-editor"));
  const element = h(
    "div",
    { class: "flat-tools" },
    undo,
    button(t("companion-rulings"), rulings, "quiet"),
    editor,
    iconOnly("menu", t("companion-menu"), () => openMenu(game, sitting, ways)),
  );
  function update() {
    const href = editorAddress(sitting);
    assign(editor, { href, hidden: !href });
    assign(undo, { "aria-disabled": !sitting.canUndo() && "true" });
  }
  return { element, update };
}
