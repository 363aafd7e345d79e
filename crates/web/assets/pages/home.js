// The first page. The server draws the games, and this makes them playable.
/** @import { GameInfo } from "/protocol" */
import { cardFace } from "../cards/face.js";
import { fetchGames } from "../club/sync.js";
import { showGamesToResume } from "../home/resume.js";
import { showProgress } from "../home/progress.js";
import { showStanding } from "../home/standing.js";
import { quickPlay } from "../ladder/opponents.js";
import { loadPortraits } from "../ladder/portrait.js";
import { VERSION, canInvite, hasServer } from "../lib/address.js";
import { gameInfo, games } from "../lib/api.js";
import { attempt } from "../lib/dialog.js";
import { button, fill, find, redraw } from "../lib/dom.js";
import { opensFile } from "../lib/files.js";
import { notLoaded, t } from "../lib/messages.js";
import { stored } from "../lib/storage.js";
import { playNext, runLine } from "../run/tile.js";

fill(find("#fan"), ["JK", "JC", "QD", "KS", "AH"].map(cardFace));

/** @param {GameInfo} game @param {string} [rival] */
const options = (game, rival) =>
  import("../home/options.js").then(
    ({ openOptions }) => openOptions(game, rival),
    notLoaded,
  );

/** By a button's `data-action`. @type {Record<string, (game: GameInfo) => Promise<unknown>>} */
const ACTIONS = {
  play: (game) => (game.stages ? playNext(game) : quickPlay(game)),
  options,
  invite: (game) => options(game, "invite"),
  ladder: (game) =>
    import("../ladder/dialog.js").then(
      ({ openLadder }) => openLadder(game),
      notLoaded,
    ),
};

for (const tile of document.querySelectorAll(".game"))
  for (const [name, act] of Object.entries(ACTIONS))
    tile.querySelector(`[data-action=${name}]`)?.addEventListener(
      "click",
      attempt(async () =>
        act(await gameInfo(tile.getAttribute("data-game") ?? "")),
      ),
    );

async function showStandings() {
  // A press of Play will say why there are no games.
  for (const game of await games().catch(() => [])) {
    const place = document.querySelector(`[data-game=${game.id}] .standing`);
    if (!place) continue;
    if (game.stages) redraw(place, stored.runs.get(), () => [runLine(game)]);
    else showStanding(place, game);
  }
}

showStandings();
document.addEventListener("visibilitychange", showStandings);
// On a first visit to the static site, they wait until the link is idle.
if (hasServer || stored.artVersion.of("type").get() === VERSION)
  loadPortraits();

opensFile(find("#open-record"), ".fray,text/plain", (file) =>
  import("../replay/record.js").then(
    ({ openRecord }) => openRecord(file),
    notLoaded,
  ),
);

if (canInvite && matchMedia("(display-mode: standalone)").matches)
  find(".games").before(
    button(
      t("home-paste-link"),
      () =>
        import("../online/paste-link.js").then(
          ({ askForLink }) => askForLink(),
          notLoaded,
        ),
      "quiet paste-link",
    ),
  );

showProgress();
// Without the server, this browser's own games are still listed.
fetchGames()
  .catch(() => {})
  .then(() => Promise.all([showGamesToResume(), showStandings()]));
// The games are playable without it.
if (stored.reviews.get().length)
  import("../home/due.js").then(
    ({ showDue }) => showDue(),
    () => {},
  );
