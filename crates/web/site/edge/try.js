// Prepares the runtime for `scripts/edge DIR --try PORT`, and prints its command, a word to a line.
import { join } from "node:path";
import { prepareRuntime } from "./runtime.js";

const [folder = "", port] = process.argv.slice(2);
const { ALLOWANCE, EXPORT_KEY } = process.env;
const command = await prepareRuntime({
  folder,
  data: join(folder, "data"),
  port: Number(port),
  variables: { ALLOWANCE, EXPORT_KEY },
});
console.log(command.join("\n"));
