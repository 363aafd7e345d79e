// At a live table: the offer of a lesson to a newcomer, and the coach of the game that follows one.
/** @import { Lesson } from "/protocol" */
/** @import { Feature } from "../live/page.js" */
import { api } from "../lib/api.js";
import { attempt } from "../lib/dialog.js";
import { button, fill, h } from "../lib/dom.js";
import { iconOnly } from "../lib/icons.js";
import { dress } from "../lib/words.js";
import { advance, progress } from "./progress.js";

const WELCOME = "I am your coach, and will explain each new thing as it comes up. If you are stuck, ask for a hint.";

/** @type {Feature} */
export function lessonOffer({ game, session, table, notices }) {
  if (progress(game.id).offered || !session.tokens.size || session.summary.over) return;
  function decline() {
    advance(game.id, { offered: true });
    if (banner.contains(document.activeElement)) table.dock.prompt.focus();
    banner.remove();
    table.board.fit();
  }
  const lesson = h("a", { class: "button", href: `/learn/${game.id}` }, "Take the lesson");
  const banner = h("div", { class: "banner lesson-offer" }, h("p", {}, "New here?"), lesson, iconOnly("close", "No lesson, thanks", decline));
  const stop = session.on("view", ({ room, seq }) => {
    stop();
    if (room.between_people || room.origin.kind === "puzzle") return;
    notices.append(banner);
    // Making a move is an answer too.
    let couldMove = false;
    table.on("menu", (menu) => (couldMove ||= menu !== null));
    session.on("view", (view) => couldMove && view.seq > seq && banner.isConnected && decline());
  });
}

/** @type {Feature} */
export function coach({ game, session, table, notices }) {
  if (!progress(game.id).coached || session.tokens.size !== 1 || session.summary.over) return;
  /** @type {Promise<Lesson>} */
  const lesson = api(`/games/${game.id}/lesson`);
  /** Tips that came up while another was being read. @type {string[]} */
  const waiting = [];
  let isReading = false;
  const words = h("p", { role: "status" }, WELCOME);
  const more = button("Next tip", showNext);
  const banner = h("div", { class: "banner coach" }, h("b", {}, "Coach"), words, more, iconOnly("close", "Dismiss the coach", dismiss));
  more.hidden = true;

  function showNext() {
    const tip = waiting.shift();
    if (tip) fill(words, dress(tip));
    isReading = Boolean(tip);
    if (!waiting.length && document.activeElement === more) table.dock.prompt.focus();
    more.hidden = !waiting.length;
  }

  function dismiss() {
    advance(game.id, { coached: false });
    if (banner.contains(document.activeElement)) table.dock.prompt.focus();
    banner.remove();
  }

  /** @param {string} kind */
  async function explain(kind) {
    const tip = (await lesson).coach.find(({ on }) => on === kind);
    const { said } = progress(game.id);
    if (!tip || said.includes(kind) || !banner.isConnected) return;
    advance(game.id, { said: [...said, kind] });
    waiting.push(tip.say);
    if (isReading) more.hidden = false;
    else showNext();
  }

  let movedOn = -1;
  table.on("event", ({ kind }) => void attempt(() => explain(kind))());
  table.on("settled", ({ over, menu, seq }) => (over && banner.isConnected ? dismiss() : menu && (movedOn = seq)));
  session.on("view", ({ room, seq }) => {
    if (!table.view && !room.between_people && room.origin.kind !== "puzzle") notices.append(banner);
    // A player who has moved has had time to read.
    if (movedOn >= 0 && seq > movedOn) {
      movedOn = -1;
      showNext();
    }
  });
}
