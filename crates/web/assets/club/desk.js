// A round's tables with real cards. The organiser enters a result by tapping the names, the winner first.
/** @import { PairingView, TournamentPage } from "/protocol" */
/** @import { Order } from "./organiser.js" */
import { reason } from "../lib/api.js";
import { attempt, confirmed, toast } from "../lib/dialog.js";
import { assign, button, fill, h, reconcile, redraw } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { t } from "../lib/messages.js";
import { boardCard, boardTitle, seatLine } from "./boards.js";
import { dialogButton, nameIn } from "./parts.js";
import { askPlaces } from "./places.js";

/** @param {Order} order */
export function desk(order) {
  const boards = h("div", { class: "boards" });
  /** By round and board. A card outlasts the other tables' news, and so keeps the taps that it has had. @type {Map<string, HTMLElement>} */
  const cards = new Map();

  /** @param {PairingView} pairing @param {number[]} places */
  const enter = ({ round, board }, places) =>
    order("results", { round, board, places });

  /** @param {PairingView} pairing @param {string[]} names */
  function tappable(pairing, names) {
    /** Seats, in the order of their places. @type {number[]} */
    let tapped = [];
    const controls = names.map((_, seat) =>
      button("", ({ detail }) => tap(seat, detail === 0), "seat"),
    );
    const placeOf = (/** @type {number} */ seat) => tapped.indexOf(seat) + 1;
    function label() {
      controls.forEach((control, seat) => {
        fill(control, seatLine(names[seat] ?? "", placeOf(seat) || undefined));
        assign(control, { "aria-pressed": String(placeOf(seat) > 0) });
      });
    }
    let isSending = false;
    /** @param {number} seat @param {boolean} isByKey */
    async function tap(seat, isByKey) {
      if (isSending) return;
      tapped = placeOf(seat)
        ? tapped.slice(0, placeOf(seat) - 1)
        : [...tapped, seat];
      // Whoever is left is last.
      isSending = tapped.length >= Math.max(1, names.length - 1);
      if (isSending) tapped = [...new Set([...tapped, ...names.keys()])];
      label();
      if (!isSending) return;
      if (isByKey) focusAfter(controls);
      await enter(pairing, [...names.keys()].map(placeOf)).catch((error) => {
        [tapped, isSending] = [[], false];
        label();
        toast(reason(error));
      });
    }
    label();
    return controls;
  }

  /** Goes on to the next table that has no result. @param {HTMLButtonElement[]} controls */
  function focusAfter(controls) {
    const all = [...boards.querySelectorAll("button")].filter((own) =>
      own.matches(".seat"),
    );
    const next = all.findLastIndex((own) => controls.includes(own)) + 1;
    (all[next] ?? all[0])?.focus();
  }

  /** @param {PairingView} pairing @param {string[]} names @param {boolean} runs */
  function card(pairing, names, runs) {
    const { places, bye, over } = pairing;
    const lines = names.map((name, seat) => seatLine(name, places?.[seat]));
    if (!runs || bye) return boardCard(pairing, lines);
    const isAlone = names.length === 1;
    const ask = () =>
      askPlaces(
        boardTitle(pairing),
        isAlone ? "" : t("desk-places-about"),
        names.map((name, seat) => [
          name,
          places?.[seat] ?? 1 + Number(isAlone),
        ]),
        (given) => enter(pairing, given),
      );
    const label = over
      ? t("desk-change")
      : isAlone
        ? t("tournament-lost")
        : t("desk-tie");
    const tool = dialogButton("places", label, ask, "quiet link");
    return boardCard(pairing, over ? lines : tappable(pairing, names), tool);
  }

  /** @param {NonNullable<TournamentPage["last_result"]>} last */
  const undoer = ({ round, board, withdraws_a_round: withdraws }) =>
    iconButton(
      "undo",
      t("desk-undo"),
      attempt(async () => {
        const isSure =
          !withdraws ||
          (await confirmed(
            t("desk-undo-ask"),
            t("desk-undo-about", { round, next: round + 1 }),
            t("desk-undo-yes"),
          ));
        if (!isSure) return;
        await order("undo");
        toast(t("desk-undone", { round, board }));
      }),
    );

  const help = h("div", { class: "desk-help" });
  return {
    element: h("div", { class: "desk" }, help, boards),
    /** @param {TournamentPage} view @param {boolean} runs */
    show(view, runs) {
      const { last_result: last, seats } = view;
      redraw(help, [runs, last], () => [
        runs && h("p", { class: "muted" }, t("desk-help", { seats })),
        runs && last && undoer(last),
      ]);
      const shown = view.pairings.map((pairing) => {
        const key = `${pairing.round}/${pairing.board}`;
        const element = cards.get(key) ?? h("section", { class: "board-card" });
        const names = pairing.players.map((player) => nameIn(view, player));
        cards.set(key, element);
        redraw(element, [pairing, names, runs], () =>
          card(pairing, names, runs),
        );
        return assign(element, { "data-over": pairing.over });
      });
      reconcile(boards, shown);
    },
  };
}
