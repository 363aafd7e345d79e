// The script of the pages that `play.js` is not for. It holds every page's module, and runs this page's.
import "./page-words.js";
import "./page.js";
import "../lib/site.js";

/** For scripts that drive the site, which has no HTTP API. */
export { openSocket, send } from "./transport.js";

const WITH_NO_SCRIPT = ["guide", "missing"];

const { page = "" } = document.body.dataset;
if (!WITH_NO_SCRIPT.includes(page)) import(`../pages/${page}.js`);
