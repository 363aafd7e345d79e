// A table's features on the edge, by where the table is.
/** @import { Feature } from "../live/page.js" */
import { ONLINE_FEATURES } from "../online/features.js";
import { HOST_FEATURES as OWN_FEATURES } from "../site/features.js";
import { allowance } from "./allowance.js";
import { wasOnTheNetwork } from "./whereabouts.js";

/** @param {boolean} isOnline @returns {(feature: Feature) => Feature} */
const onlyIf = (isOnline) => (feature) => (page) => {
  if (wasOnTheNetwork(page.store.id) === isOnline) feature(page);
};

export const HOST_FEATURES = [
  ...[...ONLINE_FEATURES, allowance].map(onlyIf(true)),
  ...OWN_FEATURES.map(onlyIf(false)),
];
