// Asks for the server's join code, and then goes on to the page that was wanted.
import { ROOT, redirectTo } from "../../lib/address.js";
import { api } from "../../lib/api.js";
import { fill, find, h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { lineForm } from "../parts.js";

/** Only ever a page of this server. An invitation's # comes along. */
function wanted() {
  const path = new URLSearchParams(location.search).get("to") ?? "";
  return ROOT + path.slice(1) + location.hash;
}

const form = lineForm(
  t("club-gate-code"),
  t("club-gate-enter"),
  async (code) => {
    await api("/gate", { body: { code } });
    redirectTo(wanted());
  },
);
fill(
  find("main"),
  h(
    "header",
    { class: "page-head" },
    h("h1", {}, t("club-gate")),
    h("p", {}, t("club-gate-about")),
    form,
  ),
);
