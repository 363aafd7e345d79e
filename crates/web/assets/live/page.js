// The frame of a live table, and the places in it that features fill.
/** @import { GameInfo } from "/protocol" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Session } from "./session.js" */
import { openDialog } from "../lib/dialog.js";
import { find, h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { settingsButton } from "../lib/site.js";

/** @typedef {(page: LivePage) => void} Feature */

/** @template [S=Session] A lesson has the frame without a session. */
export class LivePage {
  /** Above the table, for what must be seen at any size. */
  notices = h("div", { class: "notices" });
  /** Buttons that are wanted less often than the tools. */
  actions = h("div", { class: "side-actions" }, settingsButton);
  /** Beside the table, or behind the menu button where the screen is narrow. */
  sidebar = h(
    "aside",
    { class: "sidebar", "aria-label": "About this game" },
    this.actions,
  );
  /** Each adds to the dialog at the end of the game. @type {(() => Child | Child[])[]} */
  endings = [];
  #menu;

  /** @param {GameInfo} game @param {S} session @param {Table} table @param {HTMLElement} stage */
  constructor(game, session, table, stage, menuLabel = "Log and more") {
    this.#menu = iconButton("menu", menuLabel, () => this.openSidebar());
    this.game = game;
    this.session = session;
    this.table = table;
    stage.prepend(this.notices);
    stage.after(this.sidebar);
    this.#menu.classList.add("sidebar-button");
    find("#tools").append(this.#menu);
    find(".brand").after(h("h1", {}, game.title));
    document.title = `${game.title} · Cardfray`;
  }

  /** Puts a button in the header. @template {HTMLElement} E @param {E} tool */
  addTool(tool) {
    this.#menu.before(tool);
    return tool;
  }

  /** Puts a titled section in the sidebar. @param {string} title @param {(Child | Child[])[]} content */
  addPanel(title, ...content) {
    const panel = h(
      "section",
      { class: "panel" },
      h("h2", {}, title),
      ...content,
    );
    this.actions.before(panel);
    return panel;
  }

  openSidebar() {
    const dialog = openDialog(this.game.title, this.sidebar);
    dialog.classList.add("drawer");
    dialog.addEventListener("close", () => find("main").append(this.sidebar));
  }
}
