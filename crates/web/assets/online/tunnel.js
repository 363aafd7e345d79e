// How the host lets distant friends in, with no restart: a tunnel's command, and a place for the address that it prints.
import { api, reason } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { rich, t } from "../lib/messages.js";

/** cloudflared prints its address inside a frame, which is easily copied with it. */
const ADDRESS = /https?:\/\/[^\s|]+/;

/** @param {() => Promise<void>} done called once the server answers at the tunnel's address */
export function tunnelForm(done) {
  const address = h("input", {
    type: "text",
    inputmode: "url",
    autocomplete: "off",
    spellcheck: "false",
    required: true,
    placeholder: "https://….trycloudflare.com",
    "aria-label": t("online-tunnel-address"),
  });
  const refusal = h("p", { role: "alert" });
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const url = address.value.match(ADDRESS)?.[0] ?? address.value;
    await api("/server/tunnel", { body: { url } }).then(done, (error) =>
      fill(refusal, reason(error)),
    );
  }
  return h(
    "details",
    {},
    h("summary", {}, t("online-tunnel")),
    h(
      "p",
      {},
      rich("online-tunnel-install", { program: h("code", {}, "cloudflared") }),
    ),
    h("pre", {}, `cloudflared tunnel --url ${location.origin}`),
    h("p", {}, t("online-tunnel-paste")),
    h(
      "form",
      { class: "link-row", onsubmit },
      address,
      h("button", { class: "button" }, t("online-tunnel-use")),
    ),
    refusal,
  );
}
