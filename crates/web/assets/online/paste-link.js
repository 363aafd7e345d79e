// An installed app has no address bar, and on an iPhone links open in Safari. So a link can be pasted into it.
import { goTo } from "../lib/address.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** It is often copied with the words around it. */
const LINK = /(https?:\/\/[^/\s]+)(\/(?:join|table)\/\w{12}(?:#[\w=]+)?)/;

export function askForLink() {
  const link = h("input", {
    type: "text",
    inputmode: "url",
    required: true,
    autocomplete: "off",
    "aria-label": t("online-link"),
  });
  const refusal = h("p", { role: "alert" });
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const [, origin, path = ""] = link.value.match(LINK) ?? [];
    if (origin === location.origin) goTo(path);
    else fill(refusal, t("days-paste.wrong"));
  }
  openDialog(
    t("home-paste-link"),
    h("p", {}, t("days-paste")),
    h(
      "form",
      { class: "field", onsubmit },
      link,
      h("button", { class: "button primary" }, t("days-paste.open")),
    ),
    refusal,
  );
}
