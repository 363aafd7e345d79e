// Pieces that the club's pages share.
/** @import { GameInfo, Nameless, Named, Paging, RatingView, TournamentPage } from "/protocol" */
/** @import { Child } from "../lib/dom.js" */
import { reason } from "../lib/api.js";
import { assign, button, h } from "../lib/dom.js";
import { message, rich, t } from "../lib/messages.js";
import { settings } from "../lib/settings.js";

/** @param {string} title @param {(Child | Child[])[]} content */
export const sheet = (title, ...content) =>
  h("section", { class: "sheet" }, h("h2", {}, title), ...content);

/** @param {Child | Child[]} label @param {string} href */
export const linkButton = (label, href, kind = "") =>
  h("a", { class: `button ${kind}`, href }, label);

/** A button that opens a dialog, by whose name a test finds it in any language. @param {string} dialog @param {Parameters<typeof button>} rest */
export const dialogButton = (dialog, ...rest) =>
  assign(button(...rest), { "data-opens": dialog });

/** @param {string} game */
export const emblem = (game) =>
  h("img", { src: `/games/${game}/emblem.svg`, alt: "" });

/** @param {GameInfo[]} catalogue @param {string} id */
export const titleOf = (catalogue, id) =>
  catalogue.find((game) => game.id === id)?.title ?? id;

/** A view gives its own names in English, since it is made once for all its readers. @param {{ name: string, nameless?: Nameless }} who */
export function nameOf({ name, nameless }) {
  if (!nameless) return name;
  if (nameless.kind === "removed") return t("club-removed-player");
  const [level, suffix = ""] = nameless.bot.split(/(?=[:@])/);
  const [bot, number] = [
    level === "level"
      ? message("name-level", { level: suffix.slice(1) })
      : message("name-bot", { level, suffix }),
    nameless.number,
  ];
  return number > 1
    ? t("name-numbered", { name: bot, number })
    : t("plain", { value: bot });
}

/** The name of one of a tournament's entrants. @param {Pick<TournamentPage, "names" | "nameless">} view @param {string} player */
export const nameIn = ({ names, nameless }, player) =>
  nameOf({ name: names[player] ?? "", nameless: nameless[player] });

/** A bot has no page. @param {Named} who */
export const playerLink = (who) =>
  who.player
    ? h("a", { href: `/player/${who.player}` }, h("bdi", {}, nameOf(who)))
    : h("bdi", {}, nameOf(who));

/** "Ada v Bo". @param {HTMLElement[]} names at least one */
export const versus = (names) =>
  names.reduce((one, other) =>
    h("span", {}, rich("club-versus", { one, other })),
  );

/** @param {RatingView} view */
export const ratingText = ({ rating, provisional }) =>
  `${rating}${provisional ? "?" : ""}`;

/** "+12", "−7". @param {number} change */
export const signed = (change) =>
  `${change < 0 ? "−" : "+"}${Math.abs(change)}`;

/** "2½". @param {number} points */
export const inHalves = (points) =>
  points % 1 ? `${Math.floor(points) || ""}½` : String(points);

/**
 * A row of a list: a game's emblem, two lines, and what can be done.
 * @param {string} game
 * @param {Child | Child[]} title
 * @param {Child | Child[]} detail
 * @param {Child} action
 */
export const row = (game, title, detail, action) =>
  h(
    "li",
    {},
    emblem(game),
    h("span", {}, h("b", {}, title), h("small", {}, detail)),
    action,
  );

/** @param {HTMLElement[]} items */
export const rows = (items) => h("ul", { class: "rows" }, items);

/** Nothing, for a list of one page. @param {string} label for a screen reader @param {Paging} paging @param {(page: number) => void} turnTo */
export function pager(label, { at, of }, turnTo) {
  /** @param {string} text @param {number} page */
  const step = (text, page) =>
    assign(
      button(text, () => turnTo(page), "quiet"),
      { disabled: page < 0 || page >= of },
    );
  return (
    of > 1 &&
    h(
      "nav",
      { class: "pager", "aria-label": label },
      step(t("club-previous"), at - 1),
      h("span", {}, t("club-page", { page: at + 1, pages: of })),
      step(t("club-next"), at + 1),
    )
  );
}

/**
 * A form of one line of text, which shows its own refusal.
 * @param {string} label
 * @param {string} action
 * @param {(text: string) => Promise<unknown>} submit
 */
export function lineForm(label, action, submit, value = "") {
  const input = h("input", {
    type: "text",
    required: true,
    autocomplete: "off",
    enterkeyhint: "go",
    placeholder: label,
    "aria-label": label,
    value,
  });
  const send = h("button", { class: "button primary" }, action);
  const refusal = h("p", { class: "refusal", role: "alert" });
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    [send.disabled, refusal.textContent] = [true, ""];
    await submit(input.value).catch(
      (error) => (refusal.textContent = reason(error)),
    );
    send.disabled = false;
  }
  return h(
    "form",
    { class: "line-form", onsubmit },
    h("div", { class: "link-row" }, input, send),
    refusal,
  );
}

/** @param {string} action @param {(name: string) => Promise<unknown>} submit */
export const nameForm = (action, submit) =>
  lineForm(t("online-your-name"), action, submit, settings.name);
