// A link for another device, with its QR code. It is never a loopback one.
/** @import { QrCode, ServerInfo } from "/protocol" */
import { api, reason } from "../lib/api.js";
import { copyText } from "../lib/clipboard.js";
import { attempt } from "../lib/dialog.js";
import { button, fill, h, svg } from "../lib/dom.js";
import { t } from "../lib/messages.js";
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
    "aria-label": t("online-qr"),
  };
  return svg("svg", frame, svg("path", { d: modules.join("") }));
}

/** A link, with the ways to pass it on. @param {string} url */
export function linkRow(url, label = t("online-link")) {
  const text = h("input", {
    type: "url",
    readonly: true,
    value: url,
    "aria-label": label,
  });
  text.addEventListener("focus", () => text.select());
  const copy = button(
    t("online-copy"),
    async () =>
      (copy.textContent = (await copyText(url))
        ? t("general-copied")
        : t("online-copy-failed")),
    "primary",
  );
  // Only a secure page has the share sheet. Closing the sheet rejects, and is no failure.
  const share =
    "share" in navigator &&
    button(t("online-share"), () => navigator.share({ url }).catch(() => {}));
  return h("div", { class: "link-row" }, text, copy, share);
}

/** @param {string} url */
const shownLink = async (url) => [await qrCode(url), linkRow(url)];

/**
 * Shows the link to `path`, or first what it takes to have one.
 * @param {string} path
 * @param {(origin: string | null) => void} [found] is told where other devices reach the server, if they can
 * @returns {{ element: HTMLElement, refresh: () => Promise<void> }}
 */
export function linkBox(path, found) {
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
    found?.(origin);
    if (origin && !canShare) return shownLink(origin + path);
    if (origin && tunnelled) {
      const note = h(
        "p",
        { class: "muted" },
        t("online-tunnelled"),
        " ",
        button(
          t("online-stop-tunnel"),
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
        t("online-shared"),
        " ",
        button(t("online-stop-sharing"), setSharing("DELETE"), "quiet"),
      );
      return [...(await shownLink(origin + path)), note, tunnelForm(refresh)];
    }
    return [
      h("p", {}, t("online-private")),
      canShare &&
        button(t("online-share-network"), setSharing("POST"), "primary"),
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
