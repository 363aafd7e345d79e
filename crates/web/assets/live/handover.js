// Taking a seat, and passing the device between the people who share it without showing one another's cards.
/** @import { Summary } from "/protocol" */
/** @import { LivePage } from "./page.js" */
import { cardBack } from "../cards/face.js";
import { forgetUnshownCards } from "../cards/sprite.js";
import { attempt, dismissAll } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @param {LivePage} page */
export function seatPlayers({ store, session, table }) {
  const seats = [...store.tokens.keys()];

  /** @param {number} seat @param {string[]} names @param {number | null} [undoer] the seat that may still take back */
  function passTo(seat, names, undoer) {
    session.leaveSeat();
    table.clear();
    if (table.skin.noSecrets) return session.takeSeat(seat);
    dismissAll();
    forgetUnshownCards();
    const name = names[seat - 1];
    const cover = h("dialog", {
      class: "cover",
      "aria-label": t("live-pass.label", { name }),
    });
    /** @param {() => void} then */
    function lift(then) {
      cover.onclose = null;
      cover.close();
      cover.remove();
      table.dock.prompt.focus();
      then();
    }
    // Whoever holds the device may press it, so it leads only to the other player's own cover.
    const undo = attempt(async () => {
      if (!undoer) return;
      await session.propose("take_back", store.tokens.get(undoer));
      lift(() => passTo(undoer, names));
    });
    // With the focus on the heading, a stray Enter presses nothing.
    const heading = h(
      "h2",
      { tabindex: -1, autofocus: true },
      t("live-pass", { name }),
    );
    cover.append(
      h("div", { class: "fan" }, cardBack(), cardBack(), cardBack()),
      heading,
      h("p", {}, t("live-pass.others")),
      button(
        t("live-pass.take", { name }),
        () => lift(() => session.takeSeat(seat)),
        "primary",
      ),
      undoer ? button(t("live-pass.undo"), undo, "quiet") : "",
    );
    // Escape and a phone's Back close any dialog, and a browser does not always let them be refused.
    cover.oncancel = (event) => event.preventDefault();
    cover.onclose = () => cover.showModal();
    document.body.append(cover);
    cover.showModal();
    heading.focus();
  }

  /** @param {Pick<Summary, "to_move">} state */
  const awaited = ({ to_move }) => to_move.find((seat) => seats.includes(seat));

  table.on("settled", (view) => {
    const next = awaited(view);
    if (!next || view.to_move.includes(view.seat ?? 0)) return;
    passTo(next, view.names, store.view?.room.can_take_back ? view.seat : null);
  });

  const first = awaited(store.summary) ?? seats[0] ?? null;
  if (first && seats.length > 1 && !store.summary.over)
    passTo(first, store.summary.names);
  else session.takeSeat(first);
}
