// One small thing that flies and fades, and the paths that such things take.
import { animate, h, setVariables, svg } from "../motion-api.js";

/** @typedef {{ element: HTMLElement, start: () => Promise<void> }} Particle */
/** @typedef {{ x?: number, y?: number, turn?: number, scale?: number, stretch?: number, opacity?: number }} Pose `turn` is in radians, and `stretch` multiplies its height */

/** @param {number} least @param {number} most */
export const between = (least, most) => least + Math.random() * (most - least);

/** Makes several things, giving each a direction of its own. @template T @param {number} count @param {(angle: number, index: number) => T} make */
export const around = (count, make) =>
  Array.from({ length: count }, (_, i) =>
    make(((i + Math.random() * 0.8) / count) * 2 * Math.PI, i),
  );

/** Fast, and then slow. @param {number} time from 0 to 1 */
export const slowing = (time) => 1 - (1 - time) ** 3;

/** Rises to 1 by `peak`, holds until `fall`, and is 0 at the end. @param {number} time @param {number} peak @param {number} [fall] */
export const swell = (time, peak, fall = peak) =>
  Math.max(0, Math.min(time / peak, 1, (1 - time) / (1 - fall)));

const STEPS = 12;

/** A path as keyframes, which the browser plays with no more script. @param {(time: number) => Pose} poseAt */
export const keyframes = (poseAt) =>
  Array.from({ length: STEPS + 1 }, (_, step) => {
    const {
      x = 0,
      y = 0,
      turn = 0,
      scale = 1,
      stretch = 1,
      opacity = 1,
    } = poseAt(step / STEPS);
    return {
      transform: `translate(${x}px,${y}px) rotate(${turn}rad) scale(${scale},${scale * stretch})`,
      opacity,
    };
  });

/** Three tongues, one inside another, each hotter than the last. */
const TONGUES = [
  "M52 0C45 16 58 24 53 38C50 31 44 28 39 21C41 38 22 46 21 68C20 88 34 100 50 100C68 100 81 87 80 67C79 57 74 51 75 40C71 44 68 48 67 53C71 33 62 15 52 0Z",
  "M55 28C53 40 58 47 53 58C50 52 47 50 43 45C43 57 30 62 30 76C30 90 40 98 50 98C62 98 71 89 70 76C69 60 64 42 55 28Z",
  "M51 57C50 68 39 72 39 83C39 91 44 96 50 96C57 96 62 91 62 83C62 73 55 67 51 57Z",
];

const flame = () =>
  svg(
    "svg",
    { viewBox: "0 0 100 100" },
    TONGUES.map((d) => svg("path", { d })),
  );

/**
 * @param {string} look its `data-look` in effects.css
 * @param {number} size in pixels
 * @param {number} ms
 * @param {number} delay
 * @param {(time: number) => Pose} poseAt
 * @returns {Particle}
 */
export function particle(look, size, ms, delay, poseAt) {
  const element = h("i", { "data-look": look }, look === "flame" && flame());
  setVariables(element, { size: `${Math.round(size)}px` });
  const timing = /** @type {const} */ ({
    delay,
    easing: "linear",
    fill: "none",
  });
  return {
    element,
    start: () => animate(element, keyframes(poseAt), ms, timing),
  };
}
