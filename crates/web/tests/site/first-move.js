// What a first move costs. The test of its bytes and the benchmark of its time share this.
/** @import { Host } from "../host.js" */
import { gzipSync } from "node:zlib";

/** The bytes of a response's headers. */
export const HEADERS = 200;

/** Makes a host gzip its text, and counts what it sends to anyone: a page, a worker or the service worker. */
export class Meter {
  /** @type {{ at: number, path: string, bytes: number }[]} */
  sent = [];

  /** @param {Host} host @param {Host["send"]} send */
  constructor(host, send = host.send) {
    host.send = (response, file) => {
      const isText = /text|svg|json/.test(
        String(response.getHeader("content-type")),
      );
      const body = isText ? gzipSync(file) : file;
      if (isText) response.setHeader("content-encoding", "gzip");
      const path = response.req.url ?? "";
      this.sent.push({ at: Date.now(), path, bytes: HEADERS + body.length });
      return send(response, body);
    };
  }

  reset() {
    this.sent = [];
  }

  /** @param {number | string} time by `Date.now` */
  askedBy(time) {
    return this.sent.filter(({ at }) => at <= Number(time));
  }

  /** A response counts in full from its start. @param {number | string} time */
  bytesAskedBy(time) {
    return this.askedBy(time).reduce((sum, { bytes }) => sum + bytes, 0);
  }
}

/** Runs in each page. It presses Play as soon as that works, and notes the times. */
export function playAtOnce(game) {
  const note = (name, time = Date.now()) => (sessionStorage[name] ??= time);
  new PerformanceObserver((list) => {
    for (const { startTime } of list.getEntriesByName("first-contentful-paint"))
      note("page", performance.timeOrigin + startTime);
  }).observe({ type: "paint", buffered: true });
  sessionStorage.start ??= performance.timeOrigin;
  // The first seat.
  Math.random = () => 0;
  let isPressed = false;
  (function look() {
    if (document.querySelector(".table[data-playing], .table[data-choosing]"))
      note("table");
    if (document.querySelector(".table[data-choosing], [data-continue]"))
      return note("move");
    requestAnimationFrame(look);
    if (
      isPressed ||
      !sessionStorage.page ||
      !document.querySelector("#fan > *")
    )
      return;
    isPressed = true;
    setTimeout(() => {
      document.querySelector(`[data-game=${game}] [data-action=play]`).click();
    });
  })();
}
