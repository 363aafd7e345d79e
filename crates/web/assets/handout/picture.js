// A small picture of cards on a table, as large as its box allows. Its words say all that it shows, so a screen reader skips it.
/** @import { Picture, Position } from "./handout.js" */
import { h, loadStyles, setVariables, svg } from "../lib/dom.js";
import { numeral } from "../lib/messages.js";
import { drawArrows } from "../table/arrows.js";
import { heap, zoneOf } from "./zones.js";

const [NARROWEST, WIDEST] = [10, 84];
const MAX_IN_LINE = 4;

export const loadPictureStyles = () =>
  loadStyles("/assets/handout/picture.css");

/**
 * @param {Picture} picture
 * @param {(seat: number, isNear: boolean) => string} nameOf
 * @param {string} [apart] how far the two sides are from each other
 */
export function drawPicture(picture, nameOf, apart) {
  const content =
    "heaps" in picture ? heaps(picture.heaps) : sides(picture, nameOf, apart);
  const arrows = svg("svg", { class: "sketch-arrows" });
  const figure = h(
    "div",
    { class: "sketch", "aria-hidden": "true" },
    content,
    arrows,
  );
  /** @param {string} id */
  const locate = (id) =>
    figure.querySelector(`[data-id="${id}"]`)?.getBoundingClientRect() ?? null;
  function refit() {
    fit(figure, content);
    drawArrows(arrows, "links" in picture ? picture.links : [], locate);
    figure.dataset.fitted = "";
  }
  // Fitting may change its height, which an observer must not do as it is called.
  new ResizeObserver(() => requestAnimationFrame(refit)).observe(figure);
  return figure;
}

/** @param {string[][]} all */
const heaps = (all) =>
  h(
    "div",
    { class: "sketch-heaps", "data-few": all.flat().length <= MAX_IN_LINE },
    all.map(heap),
  );

/** @param {HTMLElement} figure @param {HTMLElement} content */
function fit(figure, content) {
  let [fits, tooWide] = [NARROWEST, WIDEST + 1];
  while (tooWide - fits > 1) {
    const w = Math.floor((fits + tooWide) / 2);
    setVariables(figure, { w: `${w}px` });
    const hasRoom =
      content.offsetWidth <= figure.clientWidth &&
      content.offsetHeight <= figure.clientHeight;
    if (hasRoom) fits = w;
    else tooWide = w;
  }
  setVariables(figure, { w: `${fits}px` });
}

/** @param {Position} position @param {(seat: number, isNear: boolean) => string} nameOf @param {string} [apart] */
function sides({ seat: near, zones, standings, lit }, nameOf, apart) {
  const seats = [...new Set([...zones, ...standings].map(({ seat }) => seat))];
  const far = seats.filter((seat) => seat && seat !== near).sort();
  // Two pyramids that face each other are too tall for their cards to be read.
  const areAbreast =
    lit.length > 0 && zones.every(({ layout }) => layout === "pyramid");

  /** @param {number | null} seat */
  function side(seat) {
    const isFar = seat !== null && seat !== near;
    const name = seat && nameOf(seat, !isFar);
    const { standing } = standings.find((own) => own.seat === seat) ?? {};
    const own = zones.filter((zone) => zone.seat === seat);
    return h(
      "div",
      { class: "sketch-side", "data-far": isFar, "data-seat": seat },
      name &&
        h(
          "p",
          { class: "sketch-name", "data-id": `seat-${seat}` },
          h("bdi", {}, name),
          standing !== undefined && h("b", {}, numeral(standing)),
        ),
      h(
        "div",
        { class: "sketch-zones" },
        own.map((zone) => zoneOf(zone, lit, isFar && !areAbreast)),
      ),
    );
  }

  return h(
    "div",
    { class: "sketch-sides", "data-abreast": areAbreast },
    far.length > 0 && h("div", { class: "sketch-rivals" }, far.map(side)),
    seats.includes(null) && side(null),
    apart && h("p", { class: "sketch-apart" }, apart),
    seats.includes(near) && side(near),
  );
}
