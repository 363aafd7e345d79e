// Shows where a move is made, without asking for it as a hint does.
/** @import { Inputs } from "/protocol" */
/** @import { Table } from "../table/table.js" */

/** With no inputs, nothing is pointed out. @param {Table} table @param {Inputs} [inputs] */
export function pointOut(table, inputs) {
  table.mark("hinted", inputs?.taps ?? []);
  pointAim(table, inputs?.aim);
}

/** A game that is played by aiming draws the aim itself. @param {Table} table @param {Inputs["aim"]} [aim] */
export const pointAim = (table, aim) =>
  table.element.dispatchEvent(new CustomEvent("pointed", { detail: aim }));
