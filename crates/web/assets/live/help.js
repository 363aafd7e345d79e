// Help for the player: undo, hints, the tutor, word of a lost deal, the memory aid and the rules.
/** @import { Hint, MemoryAid, TableView } from "/protocol" */
/** @import { Frame } from "./frame.js" */
/** @import { Feature } from "./page.js" */
import { reason } from "../lib/api.js";
import { attempt, confirmed } from "../lib/dialog.js";
import { assign, button, fill, h } from "../lib/dom.js";
import { field, toggle } from "../lib/forms.js";
import { icon, iconButton } from "../lib/icons.js";
import { t } from "../lib/messages.js";
import { changeSettings, settings, settingsChanges } from "../lib/settings.js";
import { withCards } from "../lib/words.js";
import { isUnfinished } from "../table/chooser.js";

/** A tool that cannot be used just now keeps its focus. @param {HTMLElement} tool @param {unknown} usable */
const enable = (tool, usable) =>
  assign(tool, { "aria-disabled": String(!usable) });

/** @type {Feature} */
export function undo({ store, session, tools }) {
  const tool = tools.put(
    "undo",
    iconButton(
      "undo",
      t("live-undo"),
      attempt(async () => {
        if (store.view?.room.can_take_back) await session.propose("take_back");
      }),
    ),
  );
  tool.classList.add("undo");
  store.watch("allowsUndo", (allows) => (tool.hidden = !allows));
  store.on("view", ({ room }) => enable(tool, room.can_take_back));
}

/** The first hint costs a stage its stars, and marks the day's one try. @param {TableView | null | undefined} view */
function isWorthItsCost(view) {
  const kind = view?.room.origin.kind;
  if (view?.room.assisted || (kind !== "stage" && kind !== "daily"))
    return true;
  return confirmed(
    t("live-hint"),
    t("live-hint-cost", { kind }),
    t("live-hint-cost.yes"),
  );
}

/** @type {Feature} */
export function hint(page) {
  const { store, session, table, tools } = page;
  const tool = tools.put(
    "hint",
    iconButton(
      "hint",
      t("live-hint"),
      attempt(async () => {
        if (!table.chooser.menu || !(await isWorthItsCost(store.view))) return;
        const [seq, seat] = [store.view?.seq, store.seat];
        const isCurrent = () => store.view?.seq === seq && store.seat === seat;
        table.dock.say(t("live-thinking"));
        // The move and its reason are of use even if the rest never comes.
        const rest = import("../advice/hint.js").catch(() => {});
        try {
          /** @type {Hint} */
          const hint = await session.ask("/hint", { method: "POST" });
          if (!isCurrent()) return;
          table.suggest(hint);
          rest.then((loaded) => loaded?.addChance(page, hint));
        } catch (error) {
          if (isCurrent())
            table.refuse(t("live-no-hint", { reason: reason(error) }));
        }
      }),
    ),
  );
  store.watch("allowsHelp", (allows) => (tool.hidden = !allows));
  table.on("menu", (menu) => enable(tool, menu));
}

/** @type {Feature} */
export function tutor(page) {
  const { store, table } = page;
  const choice = toggle(settings.tutor, (tutor) => changeSettings({ tutor }));
  const panel = page.panels.put(
    "tutor",
    h("div", {}, field(t("live-tutor"), choice, t("live-tutor.about"))),
  );
  panel.hidden = true;
  store.watch("allowsTutor", (allows) => (panel.hidden = !allows));
  settingsChanges.on("change", () => (choice.checked = settings.tutor));
  const send = table.onMove;
  table.onMove = async (move) => {
    const asks =
      settings.tutor &&
      store.derived.allowsTutor &&
      !isUnfinished(move) &&
      move !== table.suggestion?.move;
    const advice =
      asks && (await import("../advice/blunder.js").catch(() => {}));
    if (!advice || (await advice.isMeant(page, move))) return send(move);
  };
}

/** @type {Feature} */
export function lostDeal(page) {
  const stop = page.store.on("view", ({ lost }) => {
    if (!lost) return;
    stop();
    attempt(async () =>
      (await import("../advice/lost.js")).tellWhenLost(page),
    )();
  });
}

/** @type {Feature} */
export function memoryAid(page) {
  const { store, session, table } = page;
  const notes = h("ul", { class: "memory" });
  const panel = assign(
    page.addPanel("memory", t("general-memory-aid"), notes),
    {
      hidden: true,
    },
  );

  async function refresh() {
    const { view } = store;
    const wanted =
      settings.memoryAid && store.derived.allowsHelp && !view?.over;
    if (!wanted && panel.hidden) return;
    /** @type {MemoryAid} */
    const aid = wanted
      ? await session.ask("/memory")
      : { known: [], notes: [] };
    const isCurrent =
      store.view?.seq === view?.seq && store.seat === view?.seat;
    if (!isCurrent || table.playing) return;
    panel.hidden = !wanted;
    fill(
      notes,
      aid.notes.map((note) => h("li", {}, withCards(note))),
      !aid.notes.length && h("li", {}, t("live-memory-empty")),
    );
    table.recall(aid.known);
  }

  table.board.element.addEventListener("click", ({ target }) => {
    const isOnHiddenPile =
      target instanceof Element &&
      target.closest("[data-layout=pile][data-hidden]");
    if (!isOnHiddenPile || !table.chooser.menu || !store.derived.allowsHelp)
      return;
    if (panel.hidden) table.dock.say(t("live-memory-hidden-pile"));
    else if (!page.isSidebarShown) page.openSidebar();
    panel.scrollIntoView({ block: "nearest" });
  });
  const offer = button(
    t("general-memory-aid"),
    () => {
      changeSettings({ memoryAid: !settings.memoryAid });
      table.dock.say(
        settings.memoryAid ? t("live-memory-on") : t("live-memory-off"),
      );
    },
    "toggle",
  );
  const showState = () =>
    assign(offer, { "aria-pressed": String(settings.memoryAid) });
  table.on("menu", (menu) => {
    if (menu && table.skin.testsMemory && store.derived.allowsHelp)
      table.dock.buttons.append(showState());
  });
  settingsChanges.on("change", showState);
  store.on("left", () => fill(notes));
  table.on("settled", () => attempt(refresh)());
  settingsChanges.on("change", () => attempt(refresh)());
}

/** @param {Frame} page */
export function rules(page) {
  const link = {
    class: "button quiet tool rules-link",
    href: `/rules/${page.game.id}`,
    target: "_blank",
    title: t("general-rules"),
  };
  // The styles show the one for which there is room.
  for (const places of [page.tools, page.actions])
    places.put(
      "rules",
      h("a", link, icon("book"), h("span", {}, t("general-rules"))),
    );
}
