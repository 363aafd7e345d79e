// Analysis of a record's text. None of it needs a table, and none of it is kept.
/** @import { Analysis, LikelyLine, Review, Spacing, Variation, VariationView, Verdict } from "/protocol" */
import { api } from "../lib/api.js";

/** As the variation's seat sees it, or with all cards up. @param {Variation} variation @param {string} [draft] the start of a move @returns {Promise<VariationView>} */
export const viewOf = (variation, draft) =>
  api("/analysis/view", { body: { ...variation, draft } });

/** Each step of `effort`, from 0 to 3, is about four times the work. @param {Variation} variation @returns {Promise<Analysis>} */
export const analyse = (variation, effort = 1) =>
  api("/analysis", { body: { ...variation, effort } });

/** @param {Variation} variation @param {string} move @returns {Promise<Verdict>} */
export const verdictOn = (variation, move) =>
  api("/analysis/verdict", { body: { ...variation, move } });

/** The likely line from a move on, in one imagined deal. @param {Variation} variation @param {string} move @returns {Promise<LikelyLine>} */
export const likelyLine = (variation, move) =>
  api("/analysis/line", { body: { ...variation, move } });

/** A long job, with no word of its progress. @param {Variation} variation @returns {Promise<Review>} */
export const reviewOf = (variation) =>
  api("/analysis/review", { body: variation });

/** When to ask a question again. @param {Spacing | null} card @param {boolean} recalled @returns {Promise<Spacing>} */
export const nextSpacing = (card, recalled, now = Date.now()) =>
  api("/analysis/spacing", { body: { card, recalled, now } });
