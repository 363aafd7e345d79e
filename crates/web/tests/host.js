// A static host that does as little as one can: it serves a folder under a sub-path, with no header but the type.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const PATH = "/some/folder/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/** Listens on a free loopback port. @param {import("node:http").RequestListener} listener */
export async function listenOnLoopback(listener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  };
}

export class Host {
  /** The paths that have been asked for. @type {string[]} */
  asked = [];
  /** Whether the address of a folder gives its `index.html`. */
  servesFolders = false;
  /** Gives a file, or throws. @type {(path: string) => Promise<Buffer>} */
  read = (path) => readFile(join(this.folder, path));
  /** @type {(response: import("node:http").ServerResponse, body: Buffer) => unknown} */
  send = (response, body) => response.end(body);

  /** @param {string} folder */
  constructor(folder) {
    this.folder = folder;
  }

  async start() {
    const { origin, stop } = await listenOnLoopback(
      async (request, response) => {
        const { pathname } = new URL(request.url ?? "", "http://host");
        const path = this.servesFolders
          ? pathname.replace(/\/$/, "/index.html")
          : pathname;
        this.asked.push(path);
        const body =
          path.startsWith(PATH) &&
          (await this.read(path.slice(PATH.length)).catch(() => {}));
        if (!body) return response.writeHead(404).end();
        response.setHeader(
          "content-type",
          TYPES[extname(path)] ?? "application/octet-stream",
        );
        this.send(response, body);
      },
    );
    this.url = origin + PATH;
    this.stop = stop;
    return this;
  }
}
