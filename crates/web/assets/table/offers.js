// Shows a menu: lights what can be tapped, gives the other offers buttons, and points the way to a hint.
/** @import { Inputs, Menu } from "/protocol" */
/** @import { Table } from "./table.js" */
import { assign, button } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { offerToward } from "./chooser.js";
import { reachable } from "./keyboard.js";

/** @typedef {{ move: string, reason: string, inputs?: Inputs }} Suggestion */

/** @param {Table} table @param {Menu | null} menu */
export function markOffers(table, menu) {
  const { board } = table;
  table.mark("lit", menu?.offers.flatMap(({ tap }) => tap ?? []) ?? []);
  table.mark("picked", menu?.prompt.picked ?? []);
  table.mark("refused", Object.keys(menu?.why_not ?? {}));
  if (!menu || !table.suggestion) table.mark("hinted", []);
  board.showLinks(menu?.prompt.links ?? []);
  const firstOfZones = new Set(
    [...board.zones.values()].map(({ cards }) => reachable(cards, ".piece")[0]),
  );
  for (const element of reachable(board.layout, "button[data-id]")) {
    const inPlay = element.matches(".lit, .picked");
    assign(element, {
      tabindex: inPlay || firstOfZones.has(element) ? 0 : -1,
      "aria-pressed": inPlay && String(element.matches(".picked")),
    });
  }
}

/** @param {Table} table @param {Menu} menu */
export function askInDock(table, menu) {
  const { board, chooser, dock } = table;
  const lit = new Set(
    reachable(board.layout, ".lit").map((element) => element.dataset.id),
  );
  dock.ask(
    menu,
    menu.offers.filter(({ tap }) => !tap || !lit.has(tap)),
    (offer) => chooser.take(offer),
    chooser.steps.length ? () => chooser.cancel() : undefined,
  );
  table.announce([menu.prompt.text, menu.prompt.total].join(" "));
  if (table.suggestion) showSuggestion(table, menu, table.suggestion);
}

/** @param {Table} table @param {Menu} menu @param {Suggestion} suggestion */
function showSuggestion(table, menu, { move, reason, inputs }) {
  const { chooser, dock } = table;
  const offer = offerToward(menu, move);
  const isWhole = offer?.move === move;
  // When one tap makes the whole move, a tap on any other of its cards would make another.
  const taps = isWhole && offer.tap ? [] : (inputs?.taps ?? []);
  table.mark("hinted", offer?.tap ? [...taps, offer.tap] : taps);
  dock.say(reason, "hint");
  const offered = reachable(dock.buttons, "[data-move]").find(
    (each) => each.dataset.move === move,
  );
  if (offered) offered.classList.add("hinted");
  else
    dock.buttons.prepend(
      assign(
        button(t("board-play-hint"), () => chooser.send(move), "hinted"),
        { "data-hint": move },
      ),
    );
}
