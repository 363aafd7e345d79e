// Tells the player when the edge has spent its day's allowance, or their network's share of it.
import { capitalised } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { language, t } from "../lib/messages.js";
import { showOnTop, takeDown } from "../lib/on-top.js";

const SPENT = 429;
const notice = h("p", { class: "reconnecting spent", role: "alert" });

/** Cloudflare's own refusal is a page, and is given words here. @param {Response} response @returns {Promise<Response>} */
export async function noteAllowance(response) {
  if (response.status !== SPENT) {
    if (response.ok) takeDown(notice);
    return response;
  }
  const { error = t("days-allowance-spent") } = await response
    .json()
    .catch(() => ({}));
  showOnTop(fill(notice, capitalised(t("general-reason", { reason: error }))));
  return new Response(JSON.stringify({ error }), { status: SPENT });
}

/** A socket cannot say why it was refused. */
export const isSpent = () =>
  fetch("/healthz", { headers: { "accept-language": language.tag } }).then(
    async (response) => (await noteAllowance(response)).status === SPENT,
    () => false,
  );
