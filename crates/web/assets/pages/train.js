// One move to find: in the player's own mistakes, or in a puzzle.
import { showFailure } from "../lib/dialog.js";
import { t } from "../lib/messages.js";
import { askDrills } from "../train/drills.js";
import { askPuzzle } from "../train/puzzle.js";

const query = new URLSearchParams(location.search);
const asking = query.has("puzzle")
  ? askPuzzle(query.get("game") ?? "", Number(query.get("puzzle")))
  : askDrills(query);
asking.catch((error) => showFailure(t("train-title.failed"), error));
