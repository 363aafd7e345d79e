// What a hint has besides its move: its chance, and the way to the other options.
/** @import { Hint } from "/protocol" */
/** @import { LivePage } from "../live/page.js" */
import { chanceText } from "../analysis/options.js";
import { stopLine } from "../analysis/show-line.js";
import { button, loadStyles } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { openOptions } from "./options-dialog.js";

/** It lasts as long as the table suggests that hint. @param {LivePage} page @param {Hint} hint */
export async function addChance({ session, table }, hint) {
  await loadStyles("/assets/advice/advice.css");
  const { analysis } = hint;
  if (!analysis || table.suggestion !== hint) return;
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  const chip = button(
    analysis.lost
      ? t("advice-chance.lost")
      : t("advice-chance", { chance: chanceText(analysis) }),
    () =>
      (dialog = openOptions(table, analysis, (move) =>
        session.ask("/line", { body: { move } }),
      )),
    "hint-chance",
  );
  chip.setAttribute("aria-haspopup", "dialog");
  chip.toggleAttribute("data-lost", analysis.lost);

  const draw = () => {
    // A cheerful reason would mislead.
    if (analysis.doom) table.dock.say(analysis.doom, "hint");
    table.dock.note.prepend(chip, " ");
  };
  const stop = table.on("menu", (menu) => {
    if (menu && table.suggestion === hint) return draw();
    stop();
    dialog?.close();
    stopLine(table);
  });
  if (!table.chooser.menu) return;
  draw();
  table.announce(`${chip.textContent} ${analysis.doom ?? ""}`);
}
