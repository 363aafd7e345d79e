// What follows from a view and the seats that this device holds. Features read these, and do not work them out.
/** @import { TableView } from "/protocol" */
import { isOpen, wasCalledOff } from "../lib/seats.js";

/** @param {TableView} view @param {number} seatsHeld */
export function derive(view, seatsHeld) {
  const { seat, over, room } = view;
  const { club, origin } = room;
  const isPlayer = seat !== null;
  const isPuzzle = origin.kind === "puzzle";
  const isTournament = Boolean(club?.tournament);
  const hasOpenSeat = room.seats.some(isOpen);
  const allowsHelp = !room.between_people && !club?.rated;
  const isOut = isPlayer && Boolean(view.scene.players[seat - 1]?.out);
  return {
    /** Not a spectator. */
    isPlayer,
    isPuzzle,
    isTournament,
    /** The cards and moves are hidden until the round is over. */
    isSealed: Boolean(club?.sealed),
    hasOpenSeat,
    isOver: over,
    isInviting: Boolean(room.invitation) && !over,
    isYourMove: isPlayer && view.to_move.includes(seat) && !hasOpenSeat,
    /** A bot is standing in for this player. */
    isReplaced: isPlayer && Boolean(room.seats[seat - 1]?.bot),
    /** Hints and the memory aid. */
    allowsHelp: isPlayer && allowsHelp,
    /** The lesson's offer and the coach. */
    allowsTeaching: isPlayer && allowsHelp && !isPuzzle,
    allowsTutor:
      isPlayer && allowsHelp && !isPuzzle && !over && view.timing === null,
    allowsUndo:
      isPlayer && view.timing === null && !isTournament && !club?.rated,
    canResign: isPlayer && !over && !room.waiting && !isPuzzle && !isOut,
    playsByTheDay: isPlayer && Boolean(room.clock?.days),
    canChat: isPlayer && room.online,
    canRematch: isPlayer && over && !isTournament && !wasCalledOff(view),
    canReopenSeat: !room.waiting && room.seats.some((each) => each.can_reopen),
    canChangeDevice: isPlayer && !over && seatsHeld === 1 && !club?.arranged,
    canBeWatched: room.online && !over,
  };
}

/** @typedef {ReturnType<typeof derive>} Derived */
