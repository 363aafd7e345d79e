// The results of games with real cards in an exported file.
import { t } from "../lib/messages.js";
import { familyResults, isFamilyResult, saveResults } from "./results.js";

export { familyResults };

/**
 * Checks a file's `family`, and changes nothing yet.
 * @param {unknown} value
 * @returns {() => number | undefined} adds the new results and counts them, unless there is no room
 */
export function readFamily(value) {
  if (!Array.isArray(value) || !value.every(isFamilyResult))
    throw new Error(t("companion-bad-results"));
  return () => {
    const held = familyResults();
    const all = new Map([...value, ...held].map((each) => [each.id, each]));
    return saveResults([...all.values()]) ? all.size - held.length : undefined;
  };
}
