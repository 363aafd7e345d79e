// All that a live table has besides the cards.
/** @import { Feature } from "./page.js" */
import { coach, lessonOffer } from "../learn/coach.js";
import { resign, stops } from "./controls.js";
import { ending } from "./ending.js";
import { hint, lostDeal, memoryAid, rules, tutor, undo } from "./help.js";
import { HOST_FEATURES } from "./host-features.js";
import { houseRules } from "./house-rules.js";
import { log } from "./log.js";
import { skipToResult } from "./skip.js";
import { absence, presence } from "../online/presence.js";
import { consent } from "../online/consent.js";
import { dailyTable } from "../progress/daily-table.js";
import { keepHistory } from "../progress/history.js";
import { puzzleTable } from "../progress/puzzle-table.js";
import { recordSeat } from "../replay/record.js";
import { studyLinks } from "../replay/links.js";
import { run } from "../run/feature.js";

/** They may start in any order. @type {Feature[]} */
export const FEATURES = [
  puzzleTable,
  lessonOffer,
  coach,
  recordSeat,
  keepHistory,
  dailyTable,
  run,
  studyLinks,
  undo,
  hint,
  tutor,
  lostDeal,
  rules,
  houseRules,
  log,
  memoryAid,
  stops,
  resign,
  skipToResult,
  presence,
  absence,
  consent,
  ...HOST_FEATURES,
  ending,
];
