// The script of the first page and of a table: all that a first move needs, but for the game's own table.
import "./page-words.js";
import "./page.js";
import "../lib/site.js";
import { opening } from "./opened.js";

/** For scripts that drive the site, which has no HTTP API. */
export { openSocket, send } from "./transport.js";
/** A game's own table is a file by itself, and imports these from here. */
export * from "../skin-api.js";

if (document.body.dataset.page === "home")
  import("../pages/home.js").then(opening.release);
else import("../pages/table.js");
