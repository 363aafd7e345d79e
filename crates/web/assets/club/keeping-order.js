// The organiser's dialog for looking after the room: chat, people to keep apart, and a successor.
/** @import { TournamentPage, TournamentView } from "/protocol" */
/** @import { Order } from "./organiser.js" */
import { api, reason } from "../lib/api.js";
import { attempt, confirmed, openDialog, toast } from "../lib/dialog.js";
import { assign, button, h, redraw } from "../lib/dom.js";
import { field, select, toggle } from "../lib/forms.js";
import { iconOnly } from "../lib/icons.js";
import { t } from "../lib/messages.js";
import { lineForm, nameOf, rows } from "./parts.js";

/** @param {string} title @param {string} about @param {HTMLElement[]} content */
const part = (title, about, ...content) =>
  h(
    "fieldset",
    { class: "order-part" },
    h("legend", {}, title),
    h("p", { class: "muted" }, about),
    content,
  );

/** @param {Order} order @param {Map<string, string>} names by player */
function separations(order, names) {
  const list = h("div");
  const choosers = [t("order-one"), t("order-other")].map((label) =>
    assign(select([["", label], ...names], ""), { "aria-label": label }),
  );
  const add = attempt(async () => {
    const players = choosers.map(({ value }) => value);
    if (!players.every(Boolean)) return toast(t("order-choose-two"));
    await order("separations", { players });
    for (const chooser of choosers) chooser.value = "";
  });
  /** @param {string[]} players */
  function pairRow(players) {
    const [one, other] = players.map((player) => names.get(player) ?? "");
    const lift = attempt(() => order("separations", { players, apart: false }));
    return h(
      "li",
      {},
      h("span", {}, t("order-pair", { one, other })),
      iconOnly("close", t("order-let-meet", { one, other }), lift),
    );
  }
  return {
    element: part(
      t("order-apart"),
      t("order-apart-about"),
      list,
      h("div", { class: "buttons" }, choosers, button(t("order-keep"), add)),
    ),
    /** @param {TournamentPage} view */
    show: ({ apart }) => redraw(list, apart, () => [rows(apart.map(pairRow))]),
  };
}

/**
 * @param {string} id
 * @param {Order} order
 * @param {TournamentPage} view
 * @returns {Promise<(view: TournamentPage) => void>} keeps it up to date
 */
export async function openRoom(id, order, view) {
  /** The page has only some of the entrants. @type {TournamentView} */
  const { standings } = await api(`/tournaments/${id}?from=${view.round + 1}`);
  const names = standings
    .map((line) => /** @type {const} */ ([line.player, nameOf(line)]))
    .sort(([, one], [, other]) => one.localeCompare(other));
  const apart = separations(order, new Map(names));
  const isFixed = view.format === "round-robin" || view.knockout_from !== null;
  const chat = toggle(view.chat, (isOn) =>
    order("chat", { chat: isOn }).catch((error) => {
      chat.checked = !isOn;
      toast(reason(error));
    }),
  );
  /** @param {string} name */
  async function handOver(name) {
    const isSure = await confirmed(
      t("order-hand-ask", { name }),
      t("order-hand-warning"),
      t("order-hand-yes"),
    );
    if (isSure)
      await order("organiser", { player: name }).then(() => dialog.close());
  }
  const dialog = openDialog(
    t("order-title"),
    !view.real_cards && field(t("order-chat"), chat),
    view.seats > 1 && !isFixed && apart.element,
    part(
      t("order-hand"),
      t("order-hand-about"),
      lineForm(t("order-successor"), t("order-hand-send"), handOver),
    ),
  );
  apart.show(view);
  return apart.show;
}
