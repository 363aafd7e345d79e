// The buttons and cards of a companion's screen.
/** @import { Key } from "/protocol" */
import { cardBack, cardFace, cardName } from "../cards/face.js";
import { h, setVariables } from "../lib/dom.js";

/** A tap on it bubbles up to the screen, which reads its `data-entry`. @param {Key} key */
export function keyElement({ label, entry, face, badge, spot, marks }) {
  const shared = {
    type: "button",
    disabled: entry === null,
    "data-entry": entry,
    "data-marks": marks.join(" "),
    "aria-current": marks.includes("picked") && "true",
  };
  if (face === null) {
    const kind = marks.includes("main") ? "primary" : "";
    return h("button", { ...shared, class: `button key ${kind}` }, label);
  }
  const [x = 0, y = 0] = spot;
  const card = h(
    "button",
    {
      ...shared,
      class: "key-card",
      "data-face": face,
      "aria-label": label || cardName(face),
    },
    face === "?" ? cardBack() : cardFace(face),
    badge && h("b", {}, badge),
  );
  return setVariables(card, { x, y });
}

/** Cards at their spots, as large as their room allows. @param {Key[]} layout */
export function spread(layout) {
  const along = (/** @type {number} */ axis) =>
    layout.map(({ spot }) => spot[axis] ?? 0);
  const [left, right] = [Math.min(...along(0)), Math.max(...along(0))];
  return setVariables(h("div", { class: "spots" }, layout.map(keyElement)), {
    left,
    across: (right - left) / 2 + 1,
    down: Math.max(...along(1)) + 1,
  });
}
