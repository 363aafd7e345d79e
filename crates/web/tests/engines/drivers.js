// Firefox by WebDriver BiDi and WebKit by WebDriver, behind the few calls of a Playwright page that `player.js` makes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
// Node 20's own WebSocket drops this connection now and then.
import { WebSocket } from "ws";

const PATIENCE = 60_000;
const SIZE = { width: 1100, height: 760 };

async function until(what, attempt) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(20)) {
    const value = await attempt();
    if (value) return value;
  }
  throw new Error(`timed out waiting for ${what}`);
}

const clickAt = (x, y) => [
  {
    type: "pointer",
    id: "mouse",
    actions: [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ],
  },
];

/** `run` gives the value of an expression, which is JSON. */
function asPage({ run, act, ...others }) {
  const evaluate = async (code, argument) =>
    JSON.parse(
      await run(`JSON.stringify([(${code})(${JSON.stringify(argument)})])`),
    )[0];
  return {
    ...others,
    evaluate,
    async waitForFunction(code, argument) {
      // A page that is being left cannot answer.
      const attempt = () => evaluate(code, argument).catch(() => false);
      const value = await until(`${code} of ${argument}`, attempt);
      return { jsonValue: () => value };
    },
    mouse: { click: (x, y) => act(clickAt(x, y)) },
  };
}

async function stop(child) {
  if (child.exitCode === null && child.kill()) await once(child, "exit");
}

export async function firefox(profile, preferences = {}) {
  // Without names, it cannot call on its makers' services.
  const all = Object.entries({ "network.dns.disabled": true, ...preferences });
  const lines = all.map(([name, value]) => `user_pref("${name}", ${value});`);
  await writeFile(join(profile, "user.js"), lines.join("\n"));
  const child = spawn(
    process.env.FIREFOX ?? "firefox-esr",
    ["--headless", "--profile", profile, "--remote-debugging-port", "0"],
    {
      stdio: ["ignore", "ignore", "pipe"],
      env: { ...process.env, HOME: profile },
    },
  );
  await once(child, "spawn");
  let address;
  createInterface(child.stderr).on(
    "line",
    (line) => (address ??= line.match(/ws:\/\/\S+/)?.[0]),
  );
  try {
    const socket = new WebSocket(
      `${await until("Firefox", () => address)}/session`,
    );
    await once(socket, "open");
    const waiting = [];
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      waiting[message.id]?.(message);
    };
    async function send(method, params) {
      const answered = new Promise((answer) =>
        socket.send(
          JSON.stringify({ id: waiting.push(answer) - 1, method, params }),
        ),
      );
      // A command that meets a page as it is being left may get no answer.
      const silence = { error: true, message: "no answer" };
      const { error, message, result } = await Promise.race([
        answered,
        sleep(PATIENCE / 4, silence, { ref: false }),
      ]);
      if (error) throw new Error(`${method}: ${message}`);
      return result;
    }
    await send("session.new", { capabilities: {} });
    const { context } = await send("browsingContext.create", { type: "tab" });
    await send("browsingContext.setViewport", { context, viewport: SIZE });
    return asPage({
      async run(expression) {
        const { result, exceptionDetails } = await send("script.evaluate", {
          expression,
          target: { context },
          awaitPromise: false,
        });
        if (exceptionDetails) throw new Error(exceptionDetails.text);
        return result.value;
      },
      act: (actions) => send("input.performActions", { context, actions }),
      goto: (url) =>
        send("browsingContext.navigate", { context, url, wait: "complete" }),
      screenshot: async () =>
        (await send("browsingContext.captureScreenshot", { context })).data,
      close: () => stop(child),
    });
  } catch (error) {
    await stop(child);
    throw error;
  }
}

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** It needs a display, such as that of `xvfb-run`. */
export async function webkit(profile) {
  const port = await freePort();
  const child = spawn("WebKitWebDriver", [`--port=${port}`], {
    stdio: "ignore",
    env: { ...process.env, HOME: profile },
  });
  await once(child, "spawn");
  let root = `http://127.0.0.1:${port}`;
  async function send(method, path, body) {
    const response = await fetch(root + path, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok)
      throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  try {
    await until("WebKit", () => send("GET", "/status").catch(() => false));
    const { sessionId } = await send("POST", "/session", { capabilities: {} });
    root += `/session/${sessionId}`;
    await send("POST", "/window/rect", SIZE);
  } catch (error) {
    await stop(child);
    throw error;
  }
  return asPage({
    run: (expression) =>
      send("POST", "/execute/sync", {
        script: `return ${expression}`,
        args: [],
      }),
    act: (actions) => send("POST", "/actions", { actions }),
    goto: (url) => send("POST", "/url", { url }),
    screenshot: () => send("GET", "/screenshot"),
    close: () => send("DELETE", "").finally(() => stop(child)),
  });
}
