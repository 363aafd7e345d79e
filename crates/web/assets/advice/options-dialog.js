// The best few moves, in a dialog that gives way to the table when one is shown.
/** @import { Analysis, View } from "/protocol" */
/** @import { Table } from "../table/table.js" */
import { OptionList } from "../analysis/options.js";
import { showLine } from "../analysis/show-line.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @param {Table} table @param {Analysis} analysis @param {(move: string) => Promise<{ views: View[] }>} lineAfter */
export function openOptions(table, analysis, lineAfter) {
  const list = new OptionList({
    async onShow({ move }) {
      const { views } = await lineAfter(move);
      if (!dialog.open) return;
      dialog.close();
      await showLine(table, views);
    },
  });
  const dialog = openDialog(
    t("advice-options"),
    h("p", { class: "muted" }, t("advice-options.about")),
    list.show(analysis),
  );
  dialog.classList.add("advice");
  return dialog;
}
