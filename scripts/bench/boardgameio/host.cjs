// A boardgame.io server with about the least that a card game can be, so that what is measured is the framework.
const { FlatFile, Server } = require("boardgame.io/server");

/** @typedef {{ piles: number[][], answer: number }} Table */

const rotation = {
  name: "rotation",
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  /** @returns {Table} */
  setup: () => ({
    piles: [0, 26].map((low) =>
      Array.from({ length: 26 }, (_, card) => low + card),
    ),
    answer: 0,
  }),
  moves: {
    /** @param {{ G: Table, playerID: string }} context */
    turnOver({ G, playerID }) {
      const pile = G.piles[Number(playerID)];
      G.answer = pile.shift() ?? 0;
      pile.push(G.answer);
    },
  },
  /** @param {{ G: Table, playerID: string }} context */
  playerView: ({ G, playerID }) => ({
    hand: G.piles[Number(playerID)].slice(0, 5),
    answer: G.answer,
  }),
};

const [folder] = process.argv.slice(2);
Server({
  games: [rotation],
  origins: [],
  ...(folder && { db: new FlatFile({ dir: folder }) }),
})
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then((/** @type {{ appServer: import("node:http").Server }} */ running) =>
    process.send?.(running.appServer.address()),
  );
process.on("message", () => process.send?.(process.cpuUsage()));
process.on("disconnect", () => process.exit());
