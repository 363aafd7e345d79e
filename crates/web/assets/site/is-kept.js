import { address } from "../lib/address.js";
import { partFile, unpackedAt } from "./files.js";

/** Whether a worker can read a part from the cache, with no help from its page. @param {string} part */
export async function isKept(part) {
  try {
    return Boolean(await caches.match(unpackedAt(address(partFile(part)))));
  } catch {
    return false;
  }
}
