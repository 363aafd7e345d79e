// JSON values that last in this browser. Where storage is refused or full, they last as long as the tab.
import { keepForVisit, unsaved } from "./visit.js";

const PREFIX = "cardfray:";

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function load(key, fallback) {
  try {
    const text = unsaved()[key] ?? localStorage.getItem(PREFIX + key);
    return JSON.parse(text ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value null forgets it @returns {boolean} whether it will last */
export function save(key, value) {
  const { [key]: old, ...others } = unsaved();
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    if (old !== undefined) keepForVisit(others);
    return true;
  } catch {
    keepForVisit({ ...others, [key]: JSON.stringify(value) });
    return false;
  }
}

/** @param {string} key @param {unknown} value */
export const saveForTab = (key, value) =>
  keepForVisit({ ...unsaved(), [key]: JSON.stringify(value) });

/** Whether a value would outlast the tab, if it were saved now. */
export const canSave = () => save("probe", true) && save("probe", null);

/** Whether the value of `key` will go with the tab. @param {string} key */
export const isUnsaved = (key) => Object.hasOwn(unsaved(), key);

function savedKeys() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** The keys that start with `start`. @param {string} start */
export function keys(start) {
  const all = new Set([...savedKeys(), ...Object.keys(unsaved())]);
  return [...all].filter(
    (key) => key.startsWith(start) && load(key, null) !== null,
  );
}
