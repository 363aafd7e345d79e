// Says that a solitaire has been proved lost, and offers to go back to where it was not.
/** @import { LivePage } from "../live/page.js" */
import { attempt } from "../lib/dialog.js";
import { button, h, loadStyles, redraw } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { withCards } from "../lib/words.js";

/** @param {LivePage} page */
export async function tellWhenLost({ notices, session, store, table }) {
  await loadStyles("/assets/advice/advice.css");
  const banner = h("div", { class: "banner lost-deal", role: "status" });
  let playsOn = false;

  const goBack = attempt(async () => {
    table.dock.prompt.focus();
    for (let undos = store.view?.lost?.back_to ?? 0; undos > 0; undos--)
      await session.propose("take_back");
  });
  function playOn() {
    playsOn = true;
    table.dock.prompt.focus();
    draw();
  }

  function draw() {
    const { lost, over, room } = store.view ?? {};
    // A deal that is lost again, after an undo, is news again.
    playsOn &&= Boolean(lost);
    banner.hidden = !lost || playsOn || Boolean(over);
    if (!lost) return;
    const count = room?.can_take_back ? lost.back_to : null;
    redraw(banner, [lost.reason, count], () => [
      h("p", {}, h("b", {}, t("advice-lost")), " ", withCards(lost.reason)),
      count !== null &&
        button(t("advice-lost.back", { count }), goBack, "primary"),
      button(t("advice-lost.play-on"), playOn),
    ]);
  }
  notices.put("lost", banner);
  table.on("settled", draw);
  banner.hidden = true;
  if (!table.playing) draw();
}
