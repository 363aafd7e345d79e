// How far this browser's player has come in a solitaire's run.
/** @import { GameInfo } from "/protocol" */
/** @import { Runs, StageResult } from "../lib/storage.js" */
import { stored } from "../lib/storage.js";
import { openTable } from "../lib/tables.js";

/** The best win at each stage, in order. @param {GameInfo} game @returns {(StageResult | undefined)[]} */
export function stageResults({ id, stages }) {
  const runs = stored.runs.get();
  return Array.from({ length: stages }, (_, at) => runs[`${id}/${at + 1}`]);
}

/** The first that has not been won, or 0 once the run is done. @param {GameInfo} game */
export const nextStage = (game) =>
  stageResults(game).findIndex((result) => !result) + 1;

/** @param {(StageResult | undefined)[]} results */
export const starsIn = (results) =>
  results.reduce((sum, result) => sum + (result?.stars ?? 0), 0);

/** By stars, then by having had no help, then by turns. @param {StageResult} result */
const merit = ({ stars, helped = true, turns = 999 }) =>
  stars * 1e4 - (helped ? 1e3 : 0) - turns;

/** Each stage keeps its better result. @param {Runs} added */
export function addResults(added) {
  const runs = stored.runs.get();
  for (const [key, result] of Object.entries(added)) {
    const held = runs[key];
    if (!held || merit(result) > merit(held)) runs[key] = result;
  }
  return stored.runs.set(runs);
}

/** @param {GameInfo} game @param {number} stage from 1 */
export const playStage = (game, stage) =>
  openTable({ game: game.id, stage }, { stage });
