// A card's flight: it leaves the thrower, spins through an arc above its shadow, and slides to rest.
/** @import { Place, Point } from "./camera.js" */
/** @import { FloorView } from "./floor-view.js" */
import { animate, cardBack, h } from "../../assets/skin-api.js";

const FRAMES = 48;
const TURNS = 2.5;
/** The share of the flight after which the card is on the floor. */
const TOUCHDOWN = 0.86;
/** In millimetres. */
const ARC = 150;

/**
 * @typedef {object} Launch
 * @property {Point} from
 * @property {number} spin 1 for anticlockwise, -1 for clockwise
 */

/**
 * @param {FloorView} floorView
 * @param {{ seat: number, aim: Place, landing: Place, milliseconds: number, launch?: Launch }} flight
 */
export async function fly(
  { camera, air, viewer, distance },
  { seat, aim, landing, milliseconds, launch },
) {
  const hand = launch?.from ?? { x: camera.width / 2, y: camera.height };
  const start =
    seat === viewer ? camera.locate(hand) : { x: 0, depth: distance + 300 };
  const frames = Array.from({ length: FRAMES + 1 }, (_, frame) => {
    const time = frame / FRAMES;
    const gone = 1 - (1 - time) ** 1.9;
    // It sets off for the aim, and the scatter draws it away.
    /** @param {"x" | "depth"} axis */
    const along = (axis) =>
      start[axis] +
      (aim[axis] - start[axis]) * gone +
      (landing[axis] - aim[axis]) * gone ** 3;
    const angle =
      landing.angle - (launch?.spin ?? 1) * 360 * TURNS * (1 - gone);
    const place = { x: along("x"), depth: along("depth"), angle };
    const height = Math.sin(Math.PI * Math.min(time / TOUCHDOWN, 1));
    const [shadow, opacity] = [
      camera.lay(place),
      place.depth > camera.nearest + 1 ? 1 : 0,
    ];
    const card = new DOMMatrix()
      .translate(0, -ARC * height * camera.scaleAt(place.depth))
      .multiply(shadow)
      .scale(1 + 0.3 * height);
    return {
      card: { transform: String(card), opacity },
      shadow: {
        transform: String(shadow),
        opacity: opacity * (0.5 - 0.3 * height),
      },
    };
  });
  const [card, shadow] = [
    h("span", { class: "lying flying", "data-deck": seat }, cardBack()),
    h("span", { class: "lying shadow" }),
  ];
  air.append(shadow, card);
  await Promise.all([
    animate(
      card,
      frames.map((frame) => frame.card),
      milliseconds,
      { easing: "linear" },
    ),
    animate(
      shadow,
      frames.map((frame) => frame.shadow),
      milliseconds,
      { easing: "linear" },
    ),
  ]);
  card.remove();
  shadow.remove();
}
