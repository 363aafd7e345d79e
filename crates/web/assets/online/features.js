// The features of a table that friends can reach.
/** @import { Feature } from "../live/page.js" */
import { arrival } from "./arrival.js";
import { byTheDay } from "./by-the-day.js";
import { chat } from "./chat.js";
import { otherDevices, seatWarnings } from "./devices.js";
import { notices } from "./notices.js";
import { turnAlert } from "./turn-alert.js";
import { reopening, waitingRoom } from "./waiting.js";

/** @type {Feature[]} */
export const ONLINE_FEATURES = [
  arrival,
  reopening,
  waitingRoom,
  chat,
  turnAlert,
  otherDevices,
  seatWarnings,
  byTheDay,
  notices,
];
