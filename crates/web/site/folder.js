// Reads what the builders start from.
import { statSync } from "node:fs";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";

/** @param {string} folder @returns {Promise<Map<string, Buffer>>} by the server's address for each */
export async function readFolder(folder) {
  const files = new Map();
  for (const name of (await readdir(folder, { recursive: true })).sort())
    if (statSync(join(folder, name)).isFile())
      files.set(`/${name}`, await readFile(join(folder, name)));
  return files;
}
