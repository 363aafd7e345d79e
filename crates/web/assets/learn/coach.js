// At a live table: the offer of a lesson to a newcomer, and the coach of the game that follows one.
/** @import { Lesson, Tip } from "/protocol" */
/** @import { Feature } from "../live/page.js" */
import { api } from "../lib/api.js";
import { attempt } from "../lib/dialog.js";
import { button, fill, h } from "../lib/dom.js";
import { iconOnly } from "../lib/icons.js";
import { t } from "../lib/messages.js";
import { withCards } from "../lib/words.js";
import { advance, progress } from "./progress.js";

/** @type {Feature} */
export function lessonOffer({ game, store, table, tools }) {
  if (
    !game.has_lesson ||
    progress(game.id).offered ||
    !store.tokens.size ||
    store.summary.over
  )
    return;
  function decline() {
    advance(game.id, { offered: true });
    if (chip.contains(document.activeElement)) table.dock.prompt.focus();
    chip.remove();
  }
  const lesson = h(
    "a",
    { class: "button", href: `/learn/${game.id}` },
    t("learn-offer.accept"),
  );
  const chip = h(
    "div",
    { class: "lesson-offer" },
    h("p", {}, t("learn-offer")),
    lesson,
    iconOnly("close", t("learn-offer.decline"), decline),
  );
  store.on("first", ({ seq }) => {
    if (!store.derived.allowsTeaching) return;
    tools.put("lesson-offer", chip);
    // Making a move is an answer too.
    let couldMove = false;
    table.on("menu", (menu) => (couldMove ||= menu !== null));
    store.on(
      "view",
      (view) => couldMove && view.seq > seq && chip.isConnected && decline(),
    );
  });
}

/** @type {Feature} */
export function coach({ game, store, table, notices }) {
  if (!progress(game.id).coached || !store.isAlone || store.summary.over)
    return;
  /** @type {Promise<Lesson>} */
  const lesson = api(`/games/${game.id}/lesson`);
  /** Tips for what has happened since the player's last move, the most pressing first. @type {Tip[]} */
  let waiting = [];
  /** The one on show, if it is among those. @type {Tip | undefined} */
  let current;
  const words = h("p", { role: "status" }, t("learn-coach.welcome"));
  const more = button(t("learn-coach.next"), showNext);
  const banner = h(
    "div",
    { class: "banner coach" },
    h("b", {}, t("learn-coach")),
    words,
    more,
    iconOnly("close", t("learn-coach.dismiss"), dismiss),
  );
  more.hidden = true;

  function showNext() {
    markRead();
    show(waiting.shift());
  }

  /** @param {Tip | undefined} tip */
  function show(tip) {
    current = tip;
    if (tip) fill(words, withCards(tip.say));
    if (!waiting.length && document.activeElement === more)
      table.dock.prompt.focus();
    more.hidden = !waiting.length;
  }

  function markRead() {
    if (current)
      advance(game.id, {
        said: [...new Set([...progress(game.id).said, current.on])],
      });
  }

  function dismiss() {
    advance(game.id, { coached: false });
    if (banner.contains(document.activeElement)) table.dock.prompt.focus();
    banner.remove();
  }

  /** @param {string} kind */
  async function explain(kind) {
    const { coach: tips } = await lesson;
    if (progress(game.id).said.includes(kind) || !banner.isConnected) return;
    waiting = tips.filter(
      (tip) => tip.on === kind || tip === current || waiting.includes(tip),
    );
    show(waiting.shift());
  }

  let movedOn = -1;
  addEventListener("pagehide", markRead);
  table.on("event", ({ kind }) => void attempt(() => explain(kind))());
  table.on("settled", ({ over, menu, seq }) =>
    over && banner.isConnected ? dismiss() : menu && (movedOn = seq),
  );
  store.on("first", () => {
    if (store.derived.allowsTeaching) notices.put("coach", banner);
  });
  store.on("view", ({ seq }) => {
    // A player who has moved has had time to read. Tips that they did not open wait for their event to come again.
    if (movedOn >= 0 && seq > movedOn) {
      movedOn = -1;
      waiting = [];
      showNext();
    }
  });
}
