// The settings with which `workerd` serves a built folder on this machine.
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join, relative, resolve } from "node:path";

/**
 * @typedef {object} Trial
 * @property {string} folder as `scripts/edge` has built it
 * @property {string} data where the objects keep their databases
 * @property {number} port
 * @property {Record<string, string | undefined>} variables the Worker's
 * @property {string} [wrapper] for tests: a module to run in the Worker's place, which imports it
 */

/** @param {Trial} trial @returns {Promise<string[]>} the program and its arguments */
export async function prepareRuntime({
  folder,
  data,
  port,
  variables,
  wrapper,
}) {
  await mkdir(data, { recursive: true });
  await copyFile(join(import.meta.dirname, "files.js"), join(data, "files.js"));
  const wrangler = JSON.parse(
    await readFile(join(folder, "wrangler.json"), "utf8"),
  );
  const text = JSON.stringify;
  /** @param {string} name @param {string} path */
  const module = (name, path) =>
    `(name = ${text(name)}, ${name.endsWith(".wasm") ? "wasm" : "esModule"} = embed ${text(relative(data, path))})`;
  const modules = ["worker.js", "cardfray.wasm"].map((name) =>
    module(name, join(folder, "worker", name)),
  );
  /** @type {{ name: string, class_name: string }[]} */
  const objects = wrangler.durable_objects.bindings;
  const bindings = [
    ...objects.map(
      (own) =>
        `(name = ${text(own.name)}, durableObjectNamespace = ${text(own.class_name)})`,
    ),
    ...Object.entries(variables).flatMap(([name, value]) =>
      value ? `(name = ${text(name)}, text = ${text(value)})` : [],
    ),
  ];
  const classes = objects.map(
    ({ class_name: name }) =>
      `(className = ${text(name)}, uniqueKey = ${text(name)}, enableSql = true)`,
  );
  const date = `compatibilityDate = ${text(wrangler.compatibility_date)}`;
  const config = `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  sockets = [(name = "http", address = "127.0.0.1:${port}", service = "front")],
  services = [
    (name = "front", worker = (${date}, modules = [${module("files.js", join(data, "files.js"))}],
      bindings = [(name = "FILES", service = "files"), (name = "WORKER", service = "worker")])),
    (name = "worker", worker = (${date}, modules = [${[...(wrapper ? [module("wrapper.js", wrapper)] : []), ...modules]}],
      compatibilityFlags = [${wrapper ? '"unsafe_module"' : ""}],
      bindings = [${bindings}], durableObjectNamespaces = [${classes}], durableObjectStorage = (localDisk = "data"))),
    (name = "files", disk = ${text(resolve(folder, "site"))}),
    (name = "data", disk = (path = ${text(resolve(data))}, writable = true)),
    (name = "internet", network = (allow = [${text(variables.PUSH_STAND_IN ? "local" : "public")}], tlsOptions = (trustBrowserCas = true))),
  ],
);
`;
  await writeFile(join(data, "workerd.capnp"), config, { mode: 0o600 });
  const { default: program } = createRequire(import.meta.url)("workerd");
  return [
    program,
    "serve",
    resolve(data, "workerd.capnp"),
    ...(wrapper ? ["--experimental"] : []),
  ];
}
