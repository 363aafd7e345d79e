// A link for another device, with its QR code. It is never a loopback one.
/** @import { QrCode, ServerInfo } from "/protocol" */
import { api, reason } from "../lib/api.js";
import { copyText } from "../lib/clipboard.js";
import { attempt } from "../lib/dialog.js";
import { button, fill, h, svg } from "../lib/dom.js";

const QUIET_ZONE = 4;
const LOOPBACK =
  /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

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

/** @param {string} url */
async function shownLink(url) {
  const text = h("input", {
    type: "url",
    readonly: true,
    value: url,
    "aria-label": "The link",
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
  return [
    await qrCode(url),
    h("div", { class: "link-row" }, text, copy, share),
  ];
}

function tunnelRecipe() {
  return h(
    "details",
    {},
    h("summary", {}, "Friends far away?"),
    h(
      "p",
      {},
      "Install Cloudflare's free ",
      h("code", {}, "cloudflared"),
      " and run:",
    ),
    h("pre", {}, `cloudflared tunnel --url ${location.origin}`),
    h(
      "p",
      {},
      "It prints an https address. Stop Cardfray, start it again with that address, and this link will work anywhere:",
    ),
    h("pre", {}, "cardfray serve --public-url https://…"),
  );
}

/**
 * Shows the link to `path`, or first what it takes to have one.
 * @param {string} path
 * @returns {{ element: HTMLElement, refresh: () => Promise<void> }}
 */
export function linkBox(path) {
  const element = h("div", { class: "link-box" });
  /** @param {string} method */
  const setSharing = (method) =>
    attempt(async () => {
      await api("/server/sharing", { method });
      await refresh();
    });

  /** @param {ServerInfo} server */
  async function content({ address, can_share: canShare }) {
    const origin = LOOPBACK.test(location.hostname) ? address : location.origin;
    if (origin && !canShare) return shownLink(origin + path);
    if (origin) {
      const note = h(
        "p",
        { class: "muted" },
        "It works on your network only. ",
        button("Stop sharing", setSharing("DELETE"), "quiet"),
      );
      return [...(await shownLink(origin + path)), note, tunnelRecipe()];
    }
    return [
      h(
        "p",
        {},
        "So far only this computer can reach your Cardfray. Share it, and any device on the same Wi-Fi can too.",
      ),
      canShare &&
        button("Share on this network", setSharing("POST"), "primary"),
      tunnelRecipe(),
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
