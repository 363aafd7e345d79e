// The tab's title and a sound say when it is your move.
/** @import { Feature } from "../live/page.js" */
import { play } from "../sound.js";
import { isOpen } from "./waiting.js";

/** @type {Feature} */
export function turnAlert({ session }) {
  const title = document.title;
  /** @type {boolean | undefined} */
  let wasYours;
  session.on("view", ({ seat, to_move: toMove, room }) => {
    if (!room.online) return;
    const yours = toMove.includes(seat ?? 0) && !room.seats.some(isOpen);
    document.title = yours ? `● Your move · ${title}` : title;
    if (yours && wasYours === false) play("your-move");
    wasYours = yours;
  });
}
