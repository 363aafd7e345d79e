// JSON values that last in this browser. Where storage is refused or full, they last as `unkept.js` says.
import { setUnkept, unkept } from "./unkept.js";

const PREFIX = "cardfray:";

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function load(key, fallback) {
  try {
    return (
      JSON.parse(
        unkept().get(key) ?? localStorage.getItem(PREFIX + key) ?? "null",
      ) ?? fallback
    );
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value null forgets it @returns {boolean} whether it will last */
export function save(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    setUnkept(key);
    return true;
  } catch {
    setUnkept(key, JSON.stringify(value));
    return false;
  }
}

/** The stored keys that start with `start`. @param {string} start */
export function keys(start) {
  const found = new Set(unkept().keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) found.add(key.slice(PREFIX.length));
  } catch {
    // It is blocked.
  }
  return [...found].filter((key) => key.startsWith(start));
}
