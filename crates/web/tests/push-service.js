// A stand-in for a browser's push service. It checks each sender's signature, and decrypts as the browser would.
import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";
import { IS_EDGE } from "./fixture.js";
import { listenOnLoopback } from "./host.js";

const BASE = "base64url";

/** As RFC 8292 asks. @returns the signer's key */
function signerOf(authorization, audience) {
  const [, token, key] = authorization.match(/^vapid t=([^,]+), ?k=(.+)$/);
  const [head, claims, signature] = token.split(".");
  const point = Buffer.from(key, BASE);
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) =>
    half.toString(BASE),
  );
  const signer = createPublicKey({
    format: "jwk",
    key: { kty: "EC", crv: "P-256", x, y },
  });
  const signed = Buffer.from(`${head}.${claims}`);
  const { aud, sub, exp } = JSON.parse(Buffer.from(claims, BASE));
  const isSound =
    verify(
      "sha256",
      signed,
      { key: signer, dsaEncoding: "ieee-p1363" },
      Buffer.from(signature, BASE),
    ) &&
    aud === audience &&
    /^(mailto|https):/.test(sub) &&
    exp * 1000 > Date.now();
  return isSound && key;
}

export class PushService {
  /** By path. Each has its `inbox` of decrypted notices. */
  #browsers = new Map();

  async start() {
    Object.assign(
      this,
      await listenOnLoopback(async (request, response) => {
        const [browser, body] = [
          this.#browsers.get(request.url),
          await buffer(request),
        ];
        if (browser.isGone) return response.writeHead(410).end();
        const {
          authorization,
          ttl,
          "content-encoding": version,
        } = request.headers;
        if (
          signerOf(authorization, this.origin) !== browser.serversKey ||
          !(ttl > 0)
        )
          return response.writeHead(403).end();
        const text = ece.decrypt(body, {
          version,
          privateKey: browser.keys,
          authSecret: browser.auth,
        });
        browser.inbox.push(String(text));
        response.writeHead(201).end();
      }),
    );
    // The edge's library signs only for HTTPS, and the tests' runtime sends there in plain.
    if (IS_EDGE) this.origin = this.origin.replace("http", "https");
    return this;
  }

  /** Gives a context this service in place of its own, and a player who allows notices. */
  async serve(context) {
    const [path, keys] = [`/${this.#browsers.size}`, createECDH("prime256v1")];
    const p256dh = keys.generateKeys(BASE);
    const browser = { keys, auth: randomBytes(16).toString(BASE), inbox: [] };
    this.#browsers.set(path, browser);
    await context.exposeFunction("subscribeForTest", (key) => {
      Object.assign(browser, { serversKey: key, isGone: false });
      return {
        endpoint: this.origin + path,
        keys: { p256dh, auth: browser.auth },
      };
    });
    await context.addInitScript(() => {
      if (!window.PushManager) return;
      Object.defineProperty(Notification, "permission", {
        get: () => localStorage.permission ?? "default",
      });
      Notification.requestPermission = async () =>
        (localStorage.permission = "granted");
      PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        const json = await window.subscribeForTest(applicationServerKey);
        return { toJSON: () => json };
      };
    });
    return browser;
  }
}

/** Hands a decrypted push to the context's service worker, and taps the notice that it shows. */
export function showAndTap(context, data) {
  return context.serviceWorkers()[0].evaluate(async (data) => {
    async function dispatch(type, fields) {
      let work;
      const waitUntil = (promise) => (work = promise);
      self.dispatchEvent(
        Object.assign(new Event(type), { waitUntil, ...fields }),
      );
      await work;
    }
    const notice = { close() {} };
    self.registration.showNotification = async (title, options) =>
      Object.assign(notice, { title }, options);
    self.clients.openWindow = async (opens) => Object.assign(notice, { opens });
    await dispatch("push", { data: { json: () => JSON.parse(data) } });
    await dispatch("notificationclick", { notification: notice });
    return { title: notice.title, body: notice.body, opens: notice.opens };
  }, data);
}
