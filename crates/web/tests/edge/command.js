// The command that runs the built edge for a test. The Rust tests run this file, and get it a word to a line.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { prepareRuntime } from "../../site/edge/runtime.js";

export const EXPORT_KEY = "a key for tests";

/** @param {string} data a folder @param {number} port @param {string[]} flags a server's, of which a few mean something here */
export function edgeCommand(data, port, flags) {
  const text = { type: "string" };
  const { values } = parseArgs({
    args: flags,
    strict: false,
    options: { "push-stand-in": text, allowance: text },
  });
  return prepareRuntime({
    folder: process.env.CARDFRAY_EDGE,
    data,
    port,
    wrapper: join(import.meta.dirname, "wrapper.js"),
    variables: {
      EXPORT_KEY,
      PUSH_STAND_IN: values["push-stand-in"],
      ALLOWANCE: values.allowance ?? "100",
    },
  });
}

if (process.argv[1] === import.meta.filename) {
  const [data, port, ...flags] = process.argv.slice(2);
  console.log((await edgeCommand(data, Number(port), flags)).join("\n"));
}
