// In a worker: the parts of the WebAssembly that the browser has kept. It reads them itself, as its page is busy opening.
/** @import { Part } from "./parts.js" */
import { CORE, partFile, unpackedAt, wordsFile, wordsOfPart } from "./files.js";

/** An address names its version, as this script's own does, so any cache that has it is right. @param {string} path */
async function kept(path) {
  const url = new URL(`../..${path}`, location.href);
  const found = await caches.match(url, { ignoreVary: true });
  if (!found) throw new Error(`${path} has not been kept`);
  return found;
}

/** @param {string} name */
const keptModule = async (name) =>
  WebAssembly.compileStreaming(await kept(unpackedAt(partFile(name))));

/** It sets out before the page has said anything. */
const core = keptModule(CORE);
core.catch(() => {});

/** It fails if the part is missing or damaged, or there is no cache. @param {string} name @param {string} tag the page's language @returns {Promise<Part>} */
export async function keptPart(name, tag) {
  const file = wordsOfPart(name);
  const [module, words] = await Promise.all([
    name === CORE ? core : keptModule(name),
    file && kept(wordsFile(tag, file)).then((found) => found.text()),
  ]);
  return { name, module, words };
}
