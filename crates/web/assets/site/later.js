// What `play.js` imports only when it is wanted, as one file. The builder sends each import of these modules here.
import "./later-words.js";

export * from "../advice/blunder.js";
export * from "../advice/hint.js";
export * from "../advice/lost.js";
export * from "../home/due.js";
export * from "../home/options.js";
export * from "../ladder/dialog.js";
export * from "../ladder/paint.js";
export * from "../online/paste-link.js";
export * from "../progress/daily-result.js";
export * from "../progress/puzzle-outcome.js";
export * from "../progress/transfer.js";
export * from "../result/dialog.js";
export * from "../run/path.js";
export * from "../run/scoring.js";
