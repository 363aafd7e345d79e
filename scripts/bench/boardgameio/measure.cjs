// node measure.cjs SECONDS [FOLDER]: prints boardgame.io's CPU microseconds a move, storing to FOLDER or to nothing.
// As in Cardfray's own flat-out load, 100 tables of two sockets each always have a move in flight.
const { fork } = require("node:child_process");
const { once } = require("node:events");
const { setTimeout: sleep } = require("node:timers/promises");
const { io } = require("socket.io-client");

const TABLES = 100;
// Long enough for the JIT to have compiled the hot paths.
const WARM_UP_SECONDS = 8;

const [seconds, ...folder] = process.argv.slice(2);
let moves = 0;

/**
 * @param {number} port
 * @param {string} match
 */
async function playForEver(port, match) {
  const sockets = [];
  for (const player of ["0", "1"]) {
    const socket = io(`http://127.0.0.1:${port}/rotation`, {
      forceNew: true,
      transports: ["websocket"],
    });
    await once(socket.emit("sync", match, player, undefined, 2), "sync");
    sockets.push(socket);
  }
  for (let turn = 0; ; turn++) {
    const playerID = String(turn % 2);
    const seenByBoth = Promise.all(
      sockets.map((socket) => once(socket, "update")),
    );
    const action = {
      type: "MAKE_MOVE",
      payload: { type: "turnOver", args: [], playerID },
    };
    sockets[turn % 2].emit("update", action, turn, match, playerID);
    await seenByBoth;
    moves++;
  }
}

async function main() {
  const host = fork(`${__dirname}/host.cjs`, folder, {
    env: { NODE_ENV: "production" },
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const [{ port }] = await once(host, "message");
  const reading = async () => {
    host.send("cpu");
    const [{ user, system }] = await once(host, "message");
    return { micros: user + system, moves };
  };
  for (let table = 0; table < TABLES; table++)
    void playForEver(port, `match-${table}`);
  await sleep(WARM_UP_SECONDS * 1000);
  const before = await reading();
  await sleep(Number(seconds) * 1000);
  const after = await reading();
  console.log(
    Math.round((after.micros - before.micros) / (after.moves - before.moves)),
  );
  process.exit();
}

void main();
