// The script of the pages that `play.js` is not for. It holds every page's module, and runs this page's.
import "./page-words.js";
import "./page.js";
import "../lib/site.js";

/** For scripts that drive the site, which has no HTTP API. */
export { openSocket, send } from "./transport.js";

const { page } = document.body.dataset;
if (page !== "missing") import(`../pages/${page}.js`);
