// The tutor, which asks before a move that costs much.
/** @import { Mistake, Verdict } from "/protocol" */
/** @import { LivePage } from "../live/page.js" */
import { openDialog } from "../lib/dialog.js";
import { button, h, loadStyles } from "../lib/dom.js";
import { percent, t } from "../lib/messages.js";
import { withCards } from "../lib/words.js";

/** Of the chance of winning. */
const LEAST_COST = 0.1;

/** The safe answer has the focus, and closing the dialog gives it too. @param {Mistake} mistake @returns {Promise<string>} */
function ask({ in_words: [played], reason, chance, cost }) {
  const back = button(t("advice-tutor.back"), () => dialog.close(), "primary");
  const dialog = openDialog(
    t("advice-tutor"),
    h(
      "p",
      { class: "blunder" },
      withCards(t("advice-tutor.move", { move: played })),
    ),
    h("p", {}, withCards(reason)),
    h(
      "p",
      { class: "muted" },
      t("advice-cost", {
        from: percent(chance),
        to: percent(Math.max(chance - cost, 0)),
      }),
    ),
    h(
      "div",
      { class: "actions" },
      back,
      button(t("advice-tutor.better"), () => dialog.close("better")),
      button(t("advice-tutor.play"), () => dialog.close("play"), "danger"),
    ),
  );
  dialog.classList.add("advice");
  back.focus();
  return new Promise((done) =>
    dialog.addEventListener("close", () => done(dialog.returnValue)),
  );
}

/** Whether a whole move should be sent. One that cannot be judged is. @param {LivePage} page @param {string} move */
export async function isMeant({ session, store, table }, move) {
  const position = () => `${store.view?.seq} ${store.view?.undos}`;
  const asked = position();
  table.dock.say(t("advice-tutor.looking"));
  /** @type {[Verdict | void, unknown]} */
  const [verdict] = await Promise.all([
    /** @type {Promise<Verdict>} */ (
      session.ask("/verdict", { body: { move } })
    ).catch(() => {}),
    loadStyles("/assets/advice/advice.css"),
  ]);
  if (position() !== asked) return false;
  table.dock.say("");
  const mistake = verdict?.mistake;
  if (!mistake || mistake.cost < LEAST_COST) return true;
  const answer = await ask(mistake);
  if (position() !== asked) return false;
  if (answer === "play") return true;
  if (answer === "better") {
    const reason = t("advice-better", { move: mistake.in_words[1] });
    table.suggest({ move: mistake.better, inputs: mistake.inputs, reason });
  } else table.chooser.open(store.view?.menu ?? null);
  return false;
}
