// JSON values that last in this browser. Where storage is refused or full, they last as long as the page.

const PREFIX = "cardfray:";
/** @type {Map<string, string>} */
const unsaved = new Map();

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
        unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null",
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
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, JSON.stringify(value));
    return false;
  }
}

/** The stored keys that start with `start`. @param {string} start */
export function keys(start) {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
