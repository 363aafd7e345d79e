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

/**
 * Something that was done at the desk. The server keeps results; a tap that has not yet made one is kept only here.
 * @typedef {object} Step
 * @property {PairingView} pairing
 * @property {{ control: HTMLElement, takeBack: () => void }} [tap]
 */

/** @param {Order} order */
export function desk(order) {
  const boards = h("div", { class: "boards" });
  /** By round and board. A card outlasts the other tables' news, and so keeps the taps that it has had. @type {Map<string, HTMLElement>} */
  const cards = new Map();

  /** Oldest first. @type {Step[]} */
  let steps = [];
  /** @type {Promise<unknown>} */
  let sending = Promise.resolve();
  /** @type {{ view: TournamentPage, runs: boolean } | undefined} */
  let latest;

  /** @param {PairingView} pairing @param {number[]} places */
  async function enter(pairing, places) {
    if (`${places}` === `${pairing.places}`) return;
    const { round, board } = pairing;
    const step = { pairing };
    steps.push(step);
    const sent = order("results", { round, board, places });
    sending = sent.catch(() => (steps = steps.filter((own) => own !== step)));
    await sent;
  }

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
      const before = tapped;
      tapped = placeOf(seat)
        ? tapped.slice(0, placeOf(seat) - 1)
        : [...tapped, seat];
      // Whoever is left is last.
      isSending = tapped.length >= Math.max(1, names.length - 1);
      if (isSending) tapped = [...new Set([...tapped, ...names.keys()])];
      label();
      const [control] = controls;
      if (!isSending && control) {
        const takeBack = () => ((tapped = before), label());
        steps.push({ pairing, tap: { control, takeBack } });
        return showHelp();
      }
      steps = steps.filter((step) => step.tap?.control !== control);
      if (isByKey) focusAfter(controls);
      await enter(pairing, [...names.keys()].map(placeOf)).catch((error) => {
        [tapped, isSending] = [[], false];
        label();
        showHelp();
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

  async function undo() {
    await sending;
    const step = steps.at(-1);
    const last = step?.tap ? step.pairing : latest?.view.last_result;
    if (!last) return;
    const { round, board } = last;
    const isSure =
      !("withdraws_a_round" in last && last.withdraws_a_round) ||
      (await confirmed(
        t("desk-undo-ask"),
        t("desk-undo-about", { round, next: round + 1 }),
        t("desk-undo-yes"),
      ));
    if (!isSure) return;
    if (step?.tap) step.tap.takeBack();
    else await order("undo");
    steps = steps.filter((own) => own !== step);
    showHelp();
    toast(t("desk-undone", { round, board }));
  }

  const help = h("div", { class: "desk-help" });
  function showHelp() {
    if (!latest) return;
    const { view, runs } = latest;
    // Taps go with the card that showed them.
    steps = steps.filter(
      ({ pairing, tap }) =>
        !tap ||
        (pairing.round <= view.round && tap.control.closest(".board-card")),
    );
    const canUndo = Boolean(view.last_result) || steps.some(({ tap }) => tap);
    const isDone = view.pairings.every(({ over }) => over);
    const words = isDone
      ? t("desk-help-done")
      : t("desk-help", { seats: view.seats });
    redraw(help, [runs, words, canUndo], () => [
      runs && h("p", { class: "muted" }, words),
      runs && canUndo && iconButton("undo", t("desk-undo"), attempt(undo)),
    ]);
  }

  return {
    element: h("div", { class: "desk" }, help, boards),
    /** @param {TournamentPage} view @param {boolean} runs */
    show(view, runs) {
      latest = { view, runs };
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
      showHelp();
    },
  };
}
