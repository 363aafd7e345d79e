// A dialog in which the organiser gives everyone at a table their place.
import { h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { t } from "../lib/messages.js";
import { openForm } from "./forms.js";

/**
 * @param {string} title
 * @param {string} about
 * @param {[name: string, place: number][]} seats
 * @param {(places: number[]) => Promise<unknown>} send
 */
export function askPlaces(title, about, seats, send) {
  /** @type {[string, string][]} */
  const options =
    seats.length === 1
      ? [
          ["1", t("tournament-won")],
          ["2", t("tournament-lost")],
        ]
      : seats.map((_, at) => [`${at + 1}`, t("desk-place", { place: at + 1 })]);
  const controls = seats.map(([name, place]) => ({
    name,
    control: select(options, `${place}`),
  }));
  openForm(
    title,
    t("desk-save"),
    [
      h("p", { class: "muted" }, about),
      ...controls.map(({ name, control }) => field(name, control)),
    ],
    () => send(controls.map(({ control }) => Number(control.value))),
  );
}
