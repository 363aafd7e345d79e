// Practice throws, on a scratch table whose tokens are never kept, so that it shows among nobody's games.
/** @import { Created, GameInfo, TableView } from "/protocol" */
import {
  api,
  createTable,
  fill,
  h,
  openDialog,
  t,
} from "../../assets/skin-api.js";
import { throwAt } from "./floor.js";

/** @typedef {{ distance: number, gaps: string }} Rules the house rules that shape the floor */

/** The other seat only hands the turn back. */
const WIDE = throwAt({ x: 2000, y: 2000, angle: 0 });
const SHOWN_EVENTS = ["throw", "capture", "miss"];

/** @param {GameInfo} game @param {Rules} rules */
async function scratchTable(game, rules) {
  /** @type {Created} */
  const { table, tokens } = await api("/tables", {
    body: {
      game: game.id,
      seats: ["person", "person"],
      rules,
      names: ["", t("target-table-practice-mat")],
    },
  });
  /** @param {number} seat @param {{ seq: number, move: string }} [body] @returns {Promise<TableView>} */
  const ask = (seat, body) =>
    api(`/tables/${table}${body ? "/moves" : ""}`, {
      token: tokens[seat - 1] ?? undefined,
      body,
    });
  let view = await ask(1);
  return {
    get view() {
      return view;
    },
    /** @param {string} move */
    async play(move) {
      const thrown = await ask(1, { seq: view.seq, move });
      if (thrown.to_move.includes(2))
        await ask(2, { seq: thrown.seq, move: WIDE });
      const events = thrown.events.filter(({ kind }) =>
        SHOWN_EVENTS.includes(kind),
      );
      view = {
        ...(thrown.to_move.includes(2) ? await ask(1) : thrown),
        events,
      };
    },
  };
}

/** @param {GameInfo} game @param {Rules} rules */
export async function practise(game, rules) {
  let scratch = await scratchTable(game, rules);
  const tally = { throws: 0, hits: 0 };
  const [score, host] = [
    h("p", { class: "muted" }, t("target-table-nothing-counts")),
    h("div", { class: "practice-floor" }),
  ];
  const table = await createTable(host, game, {
    async onMove(move) {
      await scratch.play(move);
      table.show(scratch.view);
      if (!scratch.view.over) return;
      const cleared = new Promise((done) => table.on("settled", done));
      [scratch] = await Promise.all([
        scratchTable(game, rules),
        table.playing && cleared,
      ]);
      table.show(scratch.view);
    },
  });
  table.on("event", ({ kind }) => {
    if (kind === "throw") return;
    tally.throws++;
    tally.hits += Number(kind === "capture");
    fill(
      score,
      t("target-table-hits", { hits: tally.hits, throws: tally.throws }),
    );
  });
  openDialog(t("target-table-practice"), score, host).classList.add("practice");
  table.show(scratch.view);
  table.dock.prompt.focus();
}
