// Short messages between the people at a table.
/** @import { ServerInfo, TableView } from "/protocol" */
/** @import { Feature } from "../live/page.js" */
import { loadMutes, muteField, muteLevel } from "../club/mutes.js";
import { api, reason } from "../lib/api.js";
import { toast } from "../lib/dialog.js";
import {
  loadStyles,
  assign,
  fill,
  h,
  redraw,
  setVariables,
} from "../lib/dom.js";
import { field, toggle } from "../lib/forms.js";
import { iconButton } from "../lib/icons.js";
import { rich, t } from "../lib/messages.js";
import { storedPlayer } from "../lib/player.js";
import { stored } from "../lib/storage.js";
import { play } from "../sound.js";

const BUBBLE_MILLISECONDS = 7000;

/** @type {Feature} */
export function chat(page) {
  const { store, session, notices } = page;
  loadStyles("/assets/online/chat.css");
  const lines = h("ol", {});
  const scroller = h(
    "div",
    {
      class: "log chat-lines",
      role: "log",
      "aria-label": t("online-chat"),
      tabindex: 0,
    },
    lines,
  );
  const text = h("input", {
    type: "text",
    "aria-label": t("online-chat-message"),
    placeholder: t("online-chat-prompt"),
    autocomplete: "off",
    enterkeyhint: "send",
  });
  const form = h(
    "form",
    { class: "link-row" },
    text,
    h("button", { class: "button" }, t("online-chat-send")),
  );
  const muted = toggle(stored.chatMuted.get(), (checked) => {
    stored.chatMuted.set(checked);
    showOrHide();
  });
  const off = h("p", { class: "muted" }, t("online-chat-off"));
  const people = h("div");
  function showOrHide() {
    off.hidden = store.view?.room.club?.chat !== false;
    scroller.hidden = muted.checked;
    form.hidden = muted.checked || !off.hidden;
    for (const line of lines.querySelectorAll("li"))
      line.hidden = muteLevel(line.dataset.player) !== "none";
  }

  /** @type {Promise<unknown> | undefined} */
  let loading;
  /** A player of the club can mute or block each of the others. @param {TableView} view */
  async function offerMutes({ room, names, seat }) {
    const others = room.seats.flatMap(({ player }, index) =>
      player && index + 1 !== seat
        ? [{ player, name: names[index] ?? "" }]
        : [],
    );
    if (!storedPlayer() || !others.length) return;
    if (!loading) lines.hidden = true;
    await (loading ??= loadMutes().catch(() => {}));
    lines.hidden = false;
    redraw(people, others, () =>
      others.map(({ player, name }) => muteField(player, name, showOrHide)),
    );
    showOrHide();
  }
  const panel = assign(
    page.addPanel(
      "chat",
      t("online-chat"),
      scroller,
      form,
      off,
      field(t("online-chat-mute"), muted),
      people,
    ),
    { hidden: true },
  );
  showOrHide();

  /** Lines go out one after another, so that they arrive in order. @type {Promise<unknown>} */
  let sending = Promise.resolve();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const line = text.value;
    // At once, since the next line may be under way before this one is answered.
    text.value = "";
    if (!line.trim()) return;
    sending = sending
      .then(() => session.act({ action: "say", text: line }))
      .catch((error) => {
        text.value = `${line} ${text.value}`.trimEnd();
        toast(reason(error));
      });
  });

  // On a narrow screen the panel is in the drawer, so a new line shows over the table for a moment.
  const bubble = h("button", {
    type: "button",
    class: "chat-bubble",
    hidden: true,
    onclick: () => page.openSidebar(),
  });
  notices.put("chat", bubble);
  const tool = page.tools.put(
    "chat",
    assign(
      iconButton("chat", t("online-chat"), () => {
        page.openSidebar();
        text.focus();
      }),
      { hidden: true },
    ),
  );
  tool.classList.add("sidebar-button");
  let [latest, timer, unread] = [-1, 0, 0];
  /** @param {number} count */
  function markUnread(count) {
    unread = count;
    if (!count && latest > 0) store.save({ chatRead: latest });
    assign(tool, {
      "data-unread": count > 0,
      "aria-description": count > 0 && t("online-chat-unread", { count }),
    });
  }
  new IntersectionObserver((changes) => {
    if (!changes.at(-1)?.isIntersecting) return;
    markUnread(0);
    bubble.hidden = true;
  }).observe(panel);
  store.on("view", (view) => {
    const { room, seat } = view;
    panel.hidden = tool.hidden = !store.derived.canChat;
    if (panel.hidden) return;
    if (latest < 0)
      api("/server").then(
        (/** @type {ServerInfo} */ server) =>
          (text.maxLength = server.max_chat),
        () => {},
      );
    offerMutes(view);
    for (const line of room.chat) {
      const player = !line.unseated && room.seats[line.seat - 1]?.player;
      const isOwn = line.seat === seat && !line.unseated;
      const words = () => [
        h(
          "b",
          {},
          rich("online-chat-author", { name: h("bdi", {}, line.name) }),
          " ",
        ),
        h("bdi", {}, line.text),
      ];
      const drawn = lines.querySelector(`[data-number="${line.number}"] bdi`);
      if (drawn && drawn.textContent !== line.name)
        drawn.textContent = line.name;
      if (line.number <= latest) continue;
      const marks = {
        "data-own": isOwn,
        "data-number": line.number,
        "data-player": player,
      };
      lines.append(h("li", marks, words()));
      const isRead = line.number <= (store.saved.chatRead ?? 0);
      if (isRead || isOwn || muted.checked) continue;
      if (lines.hidden || muteLevel(player || null) !== "none") continue;
      if (latest >= 0) play("chat");
      if (page.isSidebarShown) continue;
      markUnread(unread + 1);
      const { left, bottom } = page.tools.element.getBoundingClientRect();
      setVariables(bubble, {
        "tools-left": `${left}px`,
        "tools-bottom": `${bottom}px`,
      });
      fill(bubble, h("span", {}, words())).hidden = false;
      clearTimeout(timer);
      timer = window.setTimeout(
        () => (bubble.hidden = true),
        BUBBLE_MILLISECONDS,
      );
    }
    latest = room.chat.at(-1)?.number ?? 0;
    if (!unread) markUnread(0);
    showOrHide();
  });
}
