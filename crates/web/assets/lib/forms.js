// Labelled controls.
import { h } from "./dom.js";

/** @param {string} label @param {HTMLElement} control @param {string} [about] */
export function field(label, control, about) {
  return h(
    "label",
    { class: "field" },
    h("span", {}, label, about && h("small", {}, about)),
    control,
  );
}

/**
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} [changed]
 */
export function select(options, chosen, changed) {
  const choices = options.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  const element = h("select", {}, choices);
  element.addEventListener("change", () => changed?.(element.value));
  return element;
}

/** @param {boolean} checked @param {(checked: boolean) => unknown} [changed] */
export function toggle(checked, changed) {
  const element = h("input", {
    type: "checkbox",
    role: "switch",
    class: "switch",
    checked,
  });
  element.addEventListener("change", () => changed?.(element.checked));
  return element;
}
