/** A record's lines that are a seat's decisions, such as `2: pass`. @param {string} record */
export const moveLines = (record) =>
  record
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => /^\d+:/.test(line));
