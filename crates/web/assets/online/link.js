// A link for another device, with its QR code. It is never a loopback one.
/** @import { QrCode, ServerInfo } from "/protocol" */
import { api, reason } from "../lib/api.js";
import { copyText } from "../lib/clipboard.js";
import { attempt } from "../lib/dialog.js";
import { button, fill, h, svg } from "../lib/dom.js";
import { tunnelForm } from "./tunnel.js";

const QUIET_ZONE = 4;
const LOOPBACK =
  /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export const isLoopback = () => LOOPBACK.test(location.hostname);

/** @param {string} text */
async function qrCode(text) {
  /** @type {QrCode} */
  const { rows } = await api("/qr", { body: { text } });
  const modules = rows.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const size = rows.length + 2 * QUIET_ZONE;
  const frame = {
    class: "qr",
    viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`,
    role: "img",
    "aria-label": "The link as a QR code",
  };
  return svg("svg", frame, svg("path", { d: modules.join("") }));
}

/** A link, with the ways to pass it on. @param {string} url */
export function linkRow(url, label = "The link") {
  const text = h("input", {
    type: "url",
    readonly: true,
    value: url,
    "aria-label": label,
  });
  text.addEventListener("focus", () => text.select());
  const copy = button(
    "Copy",
    async () =>
      (copy.textContent = (await copyText(url)) ? "Copied" : "Copy it by hand"),
    "primary",
  );
  // Only a secure page has the share sheet. Closing the sheet rejects, and is no failure.
  const share =
    "share" in navigator &&
    button("Share", () => navigator.share({ url }).catch(() => {}));
  return h("div", { class: "link-row" }, text, copy, share);
}

/** @param {string} url */
const shownLink = async (url) => [await qrCode(url), linkRow(url)];

/**
 * Shows the link to `path`, or first what it takes to have one.
 * @param {string} path
 * @returns {{ element: HTMLElement, refresh: () => Promise<void> }}
 */
export function linkBox(path) {
  const element = h("div", { class: "link-box" });
  /** @param {string} method */
  const setSharing = (method, way = "sharing") =>
    attempt(async () => {
      await api(`/server/${way}`, { method });
      await refresh();
    });

  /** @param {ServerInfo} server */
  async function content({ address, can_share: canShare, tunnelled }) {
    const origin = isLoopback() ? address : location.origin;
    if (origin && !canShare) return shownLink(origin + path);
    if (origin && tunnelled) {
      const note = h(
        "p",
        { class: "muted" },
        "It works anywhere while your tunnel runs. ",
        button(
          "Stop using the tunnel",
          setSharing("DELETE", "tunnel"),
          "quiet",
        ),
      );
      return [...(await shownLink(origin + path)), note];
    }
    if (origin) {
      const note = h(
        "p",
        { class: "muted" },
        "It works on your network only. ",
        button("Stop sharing", setSharing("DELETE"), "quiet"),
      );
      return [...(await shownLink(origin + path)), note, tunnelForm(refresh)];
    }
    return [
      h(
        "p",
        {},
        "So far only this computer can reach your Cardfray. Share it, and any device on the same Wi-Fi can too.",
      ),
      canShare &&
        button("Share on this network", setSharing("POST"), "primary"),
      canShare && tunnelForm(refresh),
    ];
  }

  async function refresh() {
    fill(
      element,
      await api("/server")
        .then(content)
        .catch((error) => h("p", {}, reason(error))),
    );
    element.querySelector("button")?.focus();
  }
  refresh();
  return { element, refresh };
}
