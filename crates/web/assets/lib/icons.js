// Line icons on a grid of 24.
import { h, svg } from "./dom.js";

const PATHS = {
  book: "M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5v14",
  chat: "M4 5h16v11h-9l-4.5 4v-4H4z",
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14",
  first: "M6 5v14M18 5l-8 7 8 7",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  globe:
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3.5 9h17M3.5 15h17",
  hint: "M9.5 21h5M9 17.5h6c0-3.5 3-4.5 3-8.5a6 6 0 0 0-12 0c0 4 3 5 3 8.5",
  last: "M18 5v14M6 5l8 7-8 7",
  menu: "M4 6h16M4 12h16M4 18h16",
  muted: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  next: "M8.5 5l8 7-8 7",
  pause: "M8.5 5v14M15.5 5v14",
  play: "M8 5l11 7-11 7z",
  previous: "M15.5 5l-8 7 8 7",
  settings:
    "M4 7h8M16 7h4M4 17h4M12 17h8M14 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M10 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  undo: "M8 5L4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H9",
};
/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
}

/**
 * A button whose words give way to its icon where room is short.
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  return h(
    "button",
    { type: "button", class: "button quiet tool", title: label, onclick },
    icon(name),
    h("span", {}, label),
  );
}

/** A button that shows only its icon. @param {IconName} name @param {string} label @param {() => unknown} onclick */
export function iconOnly(name, label, onclick) {
  const element = iconButton(name, label, onclick);
  element.classList.add("icon-only");
  return element;
}
