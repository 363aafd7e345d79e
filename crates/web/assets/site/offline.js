// Keeps the site for use with no network, and brings in a new version while no game is on show.
/** @import { ServiceMessage } from "./files.js" */
import { loadPortraits } from "../ladder/portrait.js";
import { ROOT } from "../lib/address.js";
import { language } from "../lib/messages.js";
import { useOwnType } from "../lib/type.js";

/** Long enough for a player who was waiting for the games to reach a table first. */
const HEAD_START = 1500;

/** @param {ServiceMessage} message */
const tell = async (message) =>
  (await navigator.serviceWorker.ready).active?.postMessage(message);

/** Rises whenever the link is wanted for something else, which calls off an earlier wait to fetch the rest. */
let turn = 0;

/** @param {Promise<unknown>} loaded settles once what this page needs is here */
export async function keepOffline(loaded) {
  const { serviceWorker } = navigator;
  const own = ++turn;
  // This fails with no network, but then an earlier visit has done it.
  serviceWorker.register(`${ROOT}service-worker.js`).catch(() => {});
  await Promise.all([serviceWorker.ready, loaded]);
  await new Promise((done) => setTimeout(done, HEAD_START));
  if (own !== turn) return;
  useOwnType();
  if (document.querySelector(".portrait")) loadPortraits();
  serviceWorker.onmessage = () =>
    document.documentElement.toggleAttribute("data-works-offline", true);
  await tell({ completeIn: language.tag });
}

/** Gets a game's table while its WebAssembly comes. @param {string} game @param {boolean} isLeaving whether all else should wait for that table */
export function keepGame(game, isLeaving) {
  if (isLeaving) turn++;
  return tell({ game, isLeaving });
}

/** For the first page, as it opens. */
export async function takeUpdate() {
  const { serviceWorker } = navigator;
  const { waiting, active } = (await serviceWorker.getRegistration()) ?? {};
  if (waiting) {
    // Not from under someone who has begun to do something, and perhaps is on the way to a table.
    const reload = () => location.reload();
    serviceWorker.addEventListener("controllerchange", reload);
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, () =>
        serviceWorker.removeEventListener("controllerchange", reload),
      );
  }
  (waiting ?? active)?.postMessage("tidy");
}
