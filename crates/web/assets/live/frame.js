// The frame around a table, and the named places in it that features fill. A lesson and a replay have it too.
/** @import { GameInfo } from "/protocol" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Table } from "../table/table.js" */
import { openDialog } from "../lib/dialog.js";
import { button, find, h, setVariables } from "../lib/dom.js";
import { iconButton, iconOnly } from "../lib/icons.js";
import { t } from "../lib/messages.js";
import { settingsButton } from "../lib/site.js";
import { markNew } from "../table/tap-guard.js";
import { Places } from "./places.js";

// Each list is in the order in which its places appear.
const TOOLS = /** @type {const} */ ([
  "lesson-offer",
  "undo",
  "hint",
  "rules",
  "chat",
  "menu",
]);
const NOTICES = /** @type {const} */ ([
  "presence",
  "allowance",
  "chapter",
  "skip",
  "invitation",
  "absence",
  "watching",
  "days",
  "proposal",
  "chat",
  "storage",
  "puzzle",
  "solution",
  "lost",
  "coach",
  "daily",
  "sealed",
  "club",
  "safekeeping",
  "failure",
]);
const PANELS = /** @type {const} */ ([
  "chapters",
  "score",
  "house-rules",
  "seen-as",
  "solve",
  "review",
  "moves",
  "play-on",
  "log",
  "memory",
  "tutor",
  "stops",
  "days",
  "chat",
  "club",
  "so-far",
  "actions",
]);
const ACTIONS = /** @type {const} */ ([
  "rules",
  "settings",
  "resign",
  "reopen",
  "device",
  "watch",
  "standings",
  "download",
]);

export class Frame {
  /** Buttons in the header. */
  tools = new Places(find("#tools"), TOOLS);
  /** Above the table, for what must be seen at any size. */
  notices = new Places(h("div", { class: "notices" }), NOTICES);
  /** Beside the table, or behind the menu button where the screen is narrow. */
  sidebar = h("aside", { class: "sidebar", "aria-label": t("live-sidebar") });
  panels = new Places(this.sidebar, PANELS);
  /** Buttons at the sidebar's foot, which are wanted less often than the tools. */
  actions = new Places(h("div", { class: "side-actions" }), ACTIONS);

  /** @param {GameInfo} game @param {Table} table @param {HTMLElement} stage */
  constructor(game, table, stage, menuLabel = t("live-menu")) {
    this.game = game;
    this.table = table;
    const notices = this.notices.element;
    stage.prepend(notices);
    stage.after(this.sidebar);
    this.panels.put("actions", this.actions.element);
    this.actions.put("settings", settingsButton);
    this.tools
      .put(
        "menu",
        iconButton("menu", menuLabel, () => this.openSidebar()),
      )
      .classList.add("sidebar-button");
    const title = h("h1", {}, game.title);
    find(".brand").after(title);
    this.#placeGoal(title);
    document.title = t("general-title", { page: game.title });
    this.#reportFailures();
    // On a phone held sideways the styles place the prompt by the notices' height.
    new ResizeObserver(() => {
      // On the stage, each change would restyle every card's artwork.
      setVariables(table.status, { notices: `${notices.offsetHeight}px` });
      markNew(notices);
    }).observe(notices);
  }

  /** The styles lay the table's goal over the header, between the title and the tools. @param {HTMLElement} title */
  #placeGoal(title) {
    const { status } = this.table;
    const [header, brand, tools] = [
      find(".masthead"),
      find(".brand"),
      this.tools.element,
    ];
    const place = () => {
      const last =
        getComputedStyle(title).position === "static" ? title : brand;
      setVariables(status, {
        "header-left": `${last.offsetLeft + last.offsetWidth}px`,
        "header-right": `${document.body.offsetWidth - tools.offsetLeft}px`,
      });
      setVariables(header, { status: `${status.offsetHeight}px` });
    };
    const observer = new ResizeObserver(place);
    for (const each of [status, title, tools, document.body])
      observer.observe(each);
  }

  /** No error passes in silence. */
  #reportFailures() {
    /** @type {HTMLElement} */
    const banner = h(
      "div",
      { class: "banner failure", role: "alert" },
      h("p", {}, t("live-part-failed")),
      button(t("general-reload"), () => location.reload()),
      iconOnly("close", t("general-dismiss"), () => banner.remove()),
    );
    const show = () =>
      banner.isConnected || this.notices.put("failure", banner);
    // An event with no error in it is only a browser's remark on layout.
    addEventListener("error", ({ error }) => error && show());
    addEventListener("unhandledrejection", show);
  }

  /** Whether the sidebar is beside the table, or open in its drawer. */
  get isSidebarShown() {
    return this.sidebar.getClientRects().length > 0;
  }

  /** Puts a titled section in the sidebar. @param {(typeof PANELS)[number]} place @param {string} title @param {(Child | Child[])[]} content */
  addPanel(place, title, ...content) {
    return this.panels.put(
      place,
      h("section", { class: "panel" }, h("h2", {}, title), ...content),
    );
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
