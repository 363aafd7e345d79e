// The features that only the static site's tables have.
/** @import { Feature } from "../live/page.js" */
import { quickDeal } from "./quick-deal.js";
import { offerAtTable } from "./safekeeping.js";
import { storageWarning } from "./unkept.js";

/** @type {Feature[]} */
export const HOST_FEATURES = [storageWarning, offerAtTable, quickDeal];
