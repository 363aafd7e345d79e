// The words beside the table speak of cards, since the eye has their places. Whoever listens still hears the slots.
/** @import { Event as GameEvent, Menu } from "/protocol" */
/** @import { Table } from "../../assets/skin-api.js" */
import { badgeOf, fill, person, t, withCards } from "../../assets/skin-api.js";

/** Whether it is the capture of a Commander, whose fall is told next. @param {Table} table @param {GameEvent} event */
export const isFatal = ({ view }, { kind, seq, seat }) =>
  kind === "capture" &&
  view?.events.some(
    (next) => next.kind === "fall" && next.seq === seq && next.seat === seat,
  );

/** @param {Table} table @param {GameEvent} event */
function wordsOf(table, event) {
  if (isFatal(table, event)) return t("commander-table-captured");
  const [{ board }, { kind, seat: number, focus = [] }] = [table, event];
  const { viewer, pieces } = board;
  /** @param {number | null | undefined} seat */
  const who = (seat) =>
    person(viewer.names[(seat ?? 0) - 1] ?? "", seat === viewer.seat);
  const seat = who(number);
  if (kind === "capture")
    return t("commander-table-loses", { seat, count: focus.length });
  const [own = "", other = ""] =
    board.seatOf(focus[0] ?? "") === number ? focus : focus.toReversed();
  const rival = board.seatOf(other);
  if (kind === "attack" && rival)
    return t("commander-table-attacks", { seat, rival: who(rival) });
  const [first, second] = [own, other].map((id) => pieces.get(id)?.piece.face);
  if (!first || !second) return undefined;
  if (kind === "tie") return t("commander-table-ties", { first, second });
  if (kind === "reveal")
    return t("commander-table-beats", { seat, higher: first, lower: second });
  return undefined;
}

/** @param {Table} table @param {Menu | null} menu */
function promptOf({ board }, menu) {
  if (!menu) return undefined;
  if (menu.prompt.picked?.length) return t("commander-table-ask-attacker");
  return board.scene && badgeOf(board.scene, "tie")
    ? t("commander-table-ask-pick")
    : undefined;
}

/** @param {HTMLElement} line @param {string | undefined} words */
const reword = (line, words) => words && fill(line, withCards(words));

/** @param {Table} table */
export function speakOfCards(table) {
  const { prompt, recap } = table.dock;
  table.on("event", (event) => reword(prompt, wordsOf(table, event)));
  table.on("menu", (menu) => reword(prompt, promptOf(table, menu)));
  table.on("settled", ({ events, over }) => {
    const latest = events.findLast(({ weight }) => weight !== "minor");
    if (latest && !over) reword(recap, wordsOf(table, latest));
  });
}
