// Checks on values that come from a file or from storage, and so may be anything.

const LATEST_DATE = 8.64e15;

/** @param {unknown} value @returns {value is Record<string, unknown>} */
export const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {unknown} value */
export const isId = (value) =>
  typeof value === "string" && /^[\w-]{1,64}$/.test(value);

/** A date is one too. @param {unknown} value */
export const isCount = (value) =>
  typeof value === "number" &&
  Number.isInteger(value) &&
  value >= 0 &&
  value <= LATEST_DATE;
