// Workers at a phone's speed, for the static site's benchmarks.
import { shortHash } from "../../crates/web/assets/site/files.js";

export const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);

/** Chromium slows only a page's own thread, so a worker is made to wait after each call into WebAssembly. */
function slowDown(times) {
  const { Instance } = WebAssembly;
  // What is posted during a call would otherwise arrive before the wait.
  const post = postMessage.bind(globalThis);
  globalThis.postMessage = (...message) =>
    queueMicrotask(() => post(...message));
  WebAssembly.Instance = function (...given) {
    const { exports } = new Instance(...given);
    let depth = 0;
    const slowly =
      (call) =>
      (...input) => {
        const start = performance.now();
        depth++;
        const result = call(...input);
        // A call from within another is part of that one's time.
        const end = --depth ? 0 : start + times * (performance.now() - start);
        while (performance.now() < end);
        return result;
      };
    const slowed = Object.entries(exports).map(([name, each]) => [
      name,
      typeof each === "function" ? slowly(each) : each,
    ]);
    return { exports: Object.fromEntries(slowed) };
  };
}

/** Has the host serve workers that slow themselves. `read` gives a file as it is. */
export function slowWorkers(host, read) {
  const slowed = async (path) =>
    Buffer.from(`(${slowDown})(${SLOWDOWN});${await read(path)}`);
  host.read = async (path) => {
    if (/\/(worker|thinker)\.js$/.test(path)) return slowed(path);
    if (path !== "service-worker.js") return read(path);
    // The service worker checks each file's hash.
    let script = String(await read(path));
    const listed = /"([^"]+\/(?:worker|thinker)\.js)":"[^"]+"/g;
    for (const [entry, file] of script.matchAll(listed))
      script = script.replace(
        entry,
        `"${file}":"${await shortHash(await slowed(file))}"`,
      );
    return Buffer.from(script);
  };
}
