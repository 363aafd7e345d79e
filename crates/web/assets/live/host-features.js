// The features that need a server. The static site is built with `site/host-features.js` in this file's place.
/** @import { Feature } from "./page.js" */
import { clubTable } from "../club/table.js";
import { arrival } from "../online/arrival.js";
import { chat } from "../online/chat.js";
import { otherDevices, seatWarnings } from "../online/devices.js";
import { turnAlert } from "../online/turn-alert.js";
import { reopening, waitingRoom } from "../online/waiting.js";

/** @type {Feature[]} */
export const HOST_FEATURES = [
  clubTable,
  arrival,
  reopening,
  waitingRoom,
  chat,
  turnAlert,
  otherDevices,
  seatWarnings,
];
