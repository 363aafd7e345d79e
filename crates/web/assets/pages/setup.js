// The editor in which a position is set up by hand.
/** @import { Terms } from "../setup/draft.js" */
import { gameInfo } from "../lib/api.js";
import { showFailure } from "../lib/dialog.js";
import { assign, button, fill, find, h, pageSubject } from "../lib/dom.js";
import { differences } from "../lib/house-rules.js";
import { t } from "../lib/messages.js";
import { stored } from "../lib/storage.js";
import { Cards } from "../setup/cards.js";
import { Draft } from "../setup/draft.js";
import { form } from "../setup/form.js";
import { onward } from "../setup/onward.js";
import { picker } from "../setup/picker.js";
import { openSaved } from "../setup/saved.js";
import { openTerms } from "../setup/terms.js";
import { createTable } from "../table/table.js";

/** The fields say all that it shows, so it is no stop for a keyboard or a screen reader. @param {import("/protocol").GameInfo} game @param {Draft} draft */
async function picture(game, draft) {
  const felt = h("div", { class: "felt", inert: true });
  const element = h(
    "div",
    { class: "preview" },
    h("p", { class: "muted" }, t("setup-no-picture")),
    felt,
  );
  const table = await createTable(felt, game, { still: true });
  function update() {
    const { view } = draft.answer ?? {};
    assign(element, { "data-possible": Boolean(view) });
    if (view) table.picture(view.scene, view.seat, draft.names);
  }
  return { element, update };
}

async function openEditor() {
  const game = await gameInfo(pageSubject());
  const draft = new Draft(game.id, location.hash.slice(1));
  const sitting = stored.sitting.of(game.id).get();
  const isFromCompanion = sitting && sitting.id === draft.sitting;
  if (isFromCompanion) draft.names = sitting.players;
  const cards = new Cards(draft);
  const [grid, bar] = [picker(cards), onward(game, draft)];
  const [shown] = await Promise.all([
    picture(game, draft),
    draft.adopt(draft.terms),
  ]);
  let fields = form(draft, cards);
  const changes = h("p", { class: "muted rule-changes" });
  const page = h("div", { class: "editor" });

  function drawFields() {
    fields.update();
    grid.update();
  }

  function drawTerms() {
    fill(changes, differences(game, draft.terms.rules).join(" · "));
    drawFields();
  }

  /** @param {Terms} terms */
  async function adopt(terms) {
    await draft.adopt(terms);
    draft.keepAddress();
    const old = fields;
    fields = form(draft, cards);
    old.element.replaceWith(fields.element);
    cards.select(undefined);
    drawTerms();
  }

  function drawAnswer() {
    bar.update();
    shown.update();
  }

  const look = button(t("setup-look"), () => {
    const isShown = page.toggleAttribute("data-looking");
    assign(look, { "aria-pressed": String(isShown) });
    cards.select(undefined);
  });
  const sheet = h(
    "div",
    { class: "editor-sheet" },
    h(
      "div",
      { class: "actions" },
      isFromCompanion &&
        h(
          "a",
          { class: "button", href: `/companion/${game.id}` },
          t("setup-back"),
        ),
      button(t("setup-terms"), () => openTerms(game, draft.terms, adopt)),
      button(t("setup-saved"), () => openSaved(game.id)),
      // As a new entry in the history, so that Back undoes it.
      button(t("setup-clear"), () => (location.hash = draft.fragment({}))),
    ),
    changes,
    fields.element,
  );
  const title = h("h1", {}, game.title, h("small", {}, t("setup-title")));
  fill(
    find("main"),
    fill(
      page,
      h("header", {}, title, assign(look, { "aria-pressed": "false" })),
      sheet,
      bar.element,
      grid.element,
      shown.element,
    ),
  );

  draft.on("changed", drawFields);
  draft.on("judged", drawAnswer);
  cards.on("moved", () => {
    const wasInGrid = grid.element.contains(document.activeElement);
    const left = sheet.querySelector("[data-open]");
    drawFields();
    const open = sheet.querySelector("[data-open]");
    open?.scrollIntoView({ block: "nearest" });
    open?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    // The keyboard goes to the grid as it opens, and comes back as it closes.
    const target = open ? open !== left && grid.element : wasInGrid && left;
    if (target) find(".pick, .add, .placed", target).focus();
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") cards.select(undefined);
  });
  drawTerms();
  drawAnswer();
}

// A saved position, or a link pasted over this one, loads no new page.
addEventListener("hashchange", () => location.reload());
try {
  await openEditor();
} catch (error) {
  showFailure(t("setup-not-opened"), error);
}
