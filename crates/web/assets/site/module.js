// Gets the WebAssembly. A host need not compress it, name its type or let it be cached, so all that is done here.
import { ROOT, VERSION, address } from "../lib/address.js";
import { ENGINE, cacheName } from "./files.js";

/** @param {Response} response */
function compile({ ok, body }) {
  if (!ok || !body) throw new Error("the engine is missing");
  return WebAssembly.compileStreaming(
    new Response(body.pipeThrough(new DecompressionStream("gzip")), {
      headers: { "content-type": "application/wasm" },
    }),
  );
}

/** There is none on plain HTTP, or where storage is blocked. */
const openCache = async () => caches.open(cacheName(ROOT, VERSION));

export async function loadModule() {
  const url = address(ENGINE);
  const cache = await openCache().catch(() => undefined);
  const cached = await cache?.match(url, { ignoreVary: true }).catch(() => {});
  if (cached) return compile(cached);
  const response = await fetch(url);
  const copy = response.clone();
  const module = await compile(response);
  // The next page needs it too, and the service worker is not there yet.
  await cache?.put(url, copy).catch(() => {});
  return module;
}
