// Shows the store's views on the table, and saves what a reload needs to come back to the same prompt.
/** @import { LivePage } from "./page.js" */
import { showFailure } from "../lib/dialog.js";
import { language, t } from "../lib/messages.js";

/** @param {LivePage} page */
export function showViews({ store, table }) {
  store.on("ready", (sent) => {
    if (sent.room.waiting) {
      if (table.view) table.clear();
      table.element.dataset.seq = String(sent.seq);
      return;
    }
    // Whatever is still being told of a move that has been taken back is no longer true.
    if (table.playing && sent.undos !== table.view?.undos) {
      table.clear();
      store.markWatched(sent.seq);
    }
    // A stored table may take a move while a seat is open, but to a person the game has not begun.
    const view = store.derived.hasOpenSeat
      ? { ...sent, menu: null, to_move: [] }
      : sent;
    if (table.view) return table.show(view);
    const { draft } = store.saved;
    const isCurrent =
      draft?.seq === view.seq &&
      draft.seat === view.seat &&
      (draft.language ?? "en") === language.tag;
    table.show(view, {
      since: store.watched,
      draft: isCurrent ? draft.steps : undefined,
    });
  });
  table.on("settled", ({ seq, over, seat }) => {
    store.markWatched(seq);
    if (seat) store.save({ over });
  });
  table.on("menu", (menu) => {
    const {
      view,
      chooser: { steps },
    } = table;
    if (view && menu)
      store.save({
        draft: steps.length
          ? { seat: view.seat, seq: view.seq, steps, language: language.tag }
          : undefined,
      });
  });

  store.on("lost", (error) => showFailure(t("live-closed"), error));
}
