// The companion of a game with real cards: the players, the guide to setting up, and then the flat screen.
/** @import { GameInfo } from "/protocol" */
/** @import { Ways } from "../companion/menu.js" */
import { flatScreen } from "../companion/flat.js";
import { playersForm } from "../companion/players.js";
import { Sitting } from "../companion/sitting.js";
import { ApiError, gameInfo, reason } from "../lib/api.js";
import { stayAwake } from "../lib/awake.js";
import { dismissAll, showFailure, toast } from "../lib/dialog.js";
import { fill, find, pageSubject } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { stored } from "../lib/storage.js";
import { markNew } from "../table/tap-guard.js";

/** What the API answers to a stored game that is damaged. Any other failure may pass, so the game is not given up. */
const REFUSED = [400, 422];

/** @param {GameInfo} game */
async function openCompanion(game) {
  const kept = stored.sitting.of(game.id);
  /** @type {Sitting | undefined} */
  let sitting;
  /** @type {(() => void)[]} */
  let leaving = [];

  /** @param {HTMLElement} element @param {(() => void)[]} stops what is to end when the next is shown */
  function show(element, ...stops) {
    leaving.forEach((stop) => stop());
    leaving = stops;
    fill(find("main"), element);
    markNew(element);
    scrollTo(0, 0);
  }

  function showTable() {
    if (!sitting) return ways.choosePlayers();
    const { element, stop } = flatScreen(game, sitting, ways);
    show(element, stop, stayAwake());
  }

  function goBack() {
    dismissAll();
    showTable();
  }

  const goOn = async () =>
    sitting?.saved.isGuided ? ways.guide() : showTable();

  /** @type {Ways} */
  const ways = {
    async begin(terms) {
      sitting = await Sitting.begin(game.id, terms);
      dismissAll();
      if (kept.isInTabOnly()) toast(t("companion-unkept"));
      await goOn();
    },
    choosePlayers: () =>
      show(playersForm(game, sitting?.saved, ways.begin, sitting && goBack)),
    async guide() {
      const { guide } = await import("../companion/guide/guide.js");
      if (!sitting) return;
      const { players, rules, step } = sitting.saved;
      /** @param {string} step */
      const onStep = (step) => sitting?.save({ isGuided: true, step });
      function onDone() {
        sitting?.save({ isGuided: false, step: undefined });
        showTable();
      }
      show(
        guide({ game: game.id, players, rules, step, onStep, onDone }),
        stayAwake(),
      );
    },
  };

  async function resume() {
    const saved = kept.get();
    try {
      sitting = saved ? await Sitting.resume(game.id, saved) : undefined;
    } catch (error) {
      if (!(error instanceof ApiError && REFUSED.includes(error.status)))
        throw error;
      sitting = undefined;
      toast(t("companion-not-resumed", { reason: reason(error) }));
    }
    await goOn();
  }

  // Two tabs would each overwrite the other's entries.
  kept.onChangeElsewhere(() => {
    dismissAll();
    resume().catch((error) => toast(reason(error)));
  });
  await resume();
}

try {
  const game = await gameInfo(pageSubject());
  document.body.dataset.place = game.id;
  await openCompanion(game);
} catch (error) {
  showFailure(t("companion-not-opened"), error);
}
