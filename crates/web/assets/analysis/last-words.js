// What the dock says of a view on which nobody is asked to move.
/** @import { View } from "/protocol" */
import { t } from "../lib/messages.js";

const MAX_EVENTS_TOLD = 3;

/** The verdict, or else what has just happened. @param {View} view */
export function lastWords({ verdict, events }) {
  const sentences = events
    .filter(({ weight }) => weight !== "minor")
    .slice(-MAX_EVENTS_TOLD)
    .map(({ text }) => text);
  return (
    verdict ?? (t("sentences", { sentences }) || events.at(-1)?.text || "")
  );
}
