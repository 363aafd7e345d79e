// The frame of a live table, and the places in it that features fill.
/** @import { GameInfo } from "/protocol" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Session } from "./session.js" */
import { openDialog } from "../lib/dialog.js";
import { button, find, h, setVariables } from "../lib/dom.js";
import { iconButton, iconOnly } from "../lib/icons.js";
import { settingsButton } from "../lib/site.js";
import { markNew } from "../table/tap-guard.js";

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
    this.#reportFailures();
    // On a phone held sideways the styles place the prompt by the notices' height.
    new ResizeObserver(() => {
      setVariables(stage, { notices: `${this.notices.offsetHeight}px` });
      markNew(this.notices);
    }).observe(this.notices);
  }

  /** No error passes in silence. */
  #reportFailures() {
    /** @type {HTMLElement} */
    const banner = h(
      "div",
      { class: "banner failure", role: "alert" },
      h("p", {}, "Part of this page has failed, but you can play on."),
      button("Reload", () => location.reload()),
      iconOnly("close", "Dismiss", () => banner.remove()),
    );
    const show = () => banner.isConnected || this.notices.append(banner);
    // An event with no error in it is only a browser's remark on layout.
    addEventListener("error", ({ error }) => error && show());
    addEventListener("unhandledrejection", show);
  }

  /** Whether the sidebar is beside the table, or open in its drawer. */
  get isSidebarShown() {
    return this.sidebar.getClientRects().length > 0;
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
    // An on-screen keyboard covers the window's foot without making it any shorter.
    function keepAboveKeyboard() {
      if (visualViewport?.scale !== 1) return;
      const { height, offsetTop } = visualViewport;
      setVariables(dialog, { height: `${height}px`, top: `${offsetTop}px` });
      dialog.querySelector("input:focus")?.scrollIntoView({ block: "nearest" });
    }
    visualViewport?.addEventListener("resize", keepAboveKeyboard);
    dialog.addEventListener("close", () => {
      visualViewport?.removeEventListener("resize", keepAboveKeyboard);
      find("main").append(this.sidebar);
    });
  }
}
