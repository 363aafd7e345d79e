// The first page. The server draws the games, and this makes them playable.
import { cardFace } from "../cards/face.js";
import { fetchGames } from "../club/sync.js";
import { openOptions, quickPlay } from "../home/options.js";
import { showGamesToResume } from "../home/resume.js";
import { showProgress } from "../home/progress.js";
import { gameInfo } from "../lib/api.js";
import { attempt } from "../lib/dialog.js";
import { fill, find } from "../lib/dom.js";
import { opensFile } from "../lib/files.js";
import { stored } from "../lib/storage.js";
import { openRecord } from "../replay/record.js";

fill(find("#fan"), ["JK", "JC", "QD", "KS", "AH"].map(cardFace));

for (const tile of document.querySelectorAll(".game")) {
  const game = () => gameInfo(tile.getAttribute("data-game") ?? "");
  find("[data-action=play]", tile).addEventListener(
    "click",
    attempt(async () => quickPlay(await game())),
  );
  find("[data-action=options]", tile).addEventListener(
    "click",
    attempt(async () => openOptions(await game())),
  );
  tile.querySelector("[data-action=invite]")?.addEventListener(
    "click",
    attempt(async () => openOptions(await game(), "invite")),
  );
}

opensFile(find("#open-record"), ".fray,text/plain", openRecord);

showProgress();
// Without the server, this browser's own games are still listed.
fetchGames()
  .catch(() => {})
  .then(showGamesToResume);
// The games are playable without it.
if (stored.reviews.get().length)
  import("../home/due.js").then(
    ({ showDue }) => showDue(),
    () => {},
  );
