// Tells the player when the edge has spent its day's allowance, or their network's share of it.
/** @import { Feature } from "../live/page.js" */
import { capitalised } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { language, t } from "../lib/messages.js";

const SPENT = 429;
const banner = h("p", { class: "banner spent", role: "alert", hidden: true });

/** Cloudflare's own refusal is a page, and is given words here. @param {Response} response @returns {Promise<Response>} */
export async function noteAllowance(response) {
  if (response.status !== SPENT) {
    if (response.ok) banner.hidden = true;
    return response;
  }
  const { error = t("days-allowance-spent") } = await response
    .json()
    .catch(() => ({}));
  fill(banner, capitalised(t("general-reason", { reason: error }))).hidden =
    false;
  return new Response(JSON.stringify({ error }), { status: SPENT });
}

/** A socket cannot say why it was refused. */
export const isSpent = () =>
  fetch("/healthz", { headers: { "accept-language": language.tag } }).then(
    async (response) => (await noteAllowance(response)).status === SPENT,
    () => false,
  );

/** @type {Feature} */
export function allowance({ store, notices }) {
  notices.put("allowance", banner);
  store.on("connected", (connected) => connected && (banner.hidden = true));
}
