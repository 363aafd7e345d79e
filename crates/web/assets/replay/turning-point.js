// The move at which a game turned, by its review.
/** @import { Review } from "/protocol" */

/** A game in which no step was this large has no turning point worth the name. */
const NOTABLE_STEP = 0.1;

/** The chance just before each of the review's points. A point has the chance after its move, which a mistake has lowered. @param {Review} review */
export const chancesBefore = ({ points, mistakes }) =>
  points.map(
    ({ decision, chance }) =>
      mistakes.find((each) => each.decision === decision)?.chance ?? chance,
  );

/** @param {Review} review */
export function turnOf(review) {
  const { turning_point: number, points } = review;
  const index = points.findIndex(({ decision }) => decision === number);
  const [from, next] = chancesBefore(review).slice(index);
  const to = next ?? points[index]?.chance;
  if (index < 0 || from === undefined || to === undefined) return undefined;
  if (Math.abs(to - from) < NOTABLE_STEP) return undefined;
  return { number: Number(number), index, from, to };
}
