// A man is his court card's figure, standing in his army's colours, with the card itself for a shield.
import { assign, cardFigure, svg } from "../../assets/skin-api.js";

const GOLD = "#e2b24f";
/** From the waist down. @type {[shape: string, fill: string][]} */
const DRESS = [
  ["M86 250h34v50H68q0-16 18-19zM170 250h-34v50h52q0-16-18-19z", "#4a3323"],
  ["M38 176h180q-14 30-10 84-80 22-160 0 4-54-10-84z", "currentColor"],
  ["M104 176h48l10 93q-34 4-68 0z", "#fcf7ea"],
  ["M48 250q80 22 160 0v12q-80 22-160 0zM35 172h186l-5 14H40z", GOLD],
  ["M128 164l15 15-15 15-15-15z", GOLD],
];

/** @param {string} card */
export function man(card) {
  const figure = cardFigure(card);
  figure.append(
    svg(
      "g",
      { stroke: "#241f2b", "stroke-width": 2, "stroke-linejoin": "round" },
      DRESS.map(([d, fill]) => svg("path", { d, fill })),
    ),
  );
  return assign(figure, { class: "man" });
}
