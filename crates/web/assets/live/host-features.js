// The features that need a server. The static site is built with `site/host-features.js` in this file's place.
/** @import { Feature } from "./page.js" */
import { clubTable } from "../club/table.js";
import { ONLINE_FEATURES } from "../online/features.js";

/** @type {Feature[]} */
export const HOST_FEATURES = [clubTable, ...ONLINE_FEATURES];
