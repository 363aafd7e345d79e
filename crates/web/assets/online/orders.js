// The standing orders that a player leaves at a game by the day.
/** @import { StandingOrder } from "/protocol" */
/** @import { Session } from "../live/session.js" */
import { reason } from "../lib/api.js";
import { openDialog, toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { toggle } from "../lib/forms.js";
import { t } from "../lib/messages.js";
import { withCards } from "../lib/words.js";

/** @param {Session} session */
export async function openOrders(session) {
  /** @type {StandingOrder[]} */
  const orders = await session.ask("/orders");
  /** One change at a time, so that the last is the one that stands. @type {Promise<unknown>} */
  let saving = Promise.resolve();
  const rows = orders.map((order) => ({
    order,
    control: toggle(order.given, save),
  }));

  function save() {
    const given = rows.filter(({ control }) => control.checked);
    const body = { orders: given.map(({ order }) => order.key) };
    saving = saving
      .then(() => session.ask("/orders", { body }))
      .catch((error) => {
        // The switches no longer show what the table has.
        dialog.close();
        toast(reason(error));
      });
  }

  /** @param {string} title @param {boolean} calls */
  const group = (title, calls) =>
    h(
      "fieldset",
      {},
      h("legend", {}, title),
      rows
        .filter(({ order }) => order.calls === calls)
        .map(({ order, control }) =>
          h(
            "label",
            { class: "field" },
            h("span", {}, withCards(order.label)),
            control,
          ),
        ),
    );
  const dialog = openDialog(
    t("days-orders"),
    h("p", { class: "muted" }, t("days-orders.about")),
    group(t("days-orders.act"), false),
    group(t("days-orders.call"), true),
  );
}
