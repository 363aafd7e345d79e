// A length of time, for a message.
import { message } from "./messages.js";

/** "4:07", or "2 days", as an argument. @param {number} milliseconds */
export function duration(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  if (seconds >= 2 * 86_400)
    return message("online-days", { count: Math.round(seconds / 86_400) });
  if (seconds >= 2 * 3600)
    return message("online-hours", { count: Math.round(seconds / 3600) });
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
