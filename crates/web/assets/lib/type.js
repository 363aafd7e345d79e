// Our own fonts. On a first visit, a page that leads to a first move does without them until it has been offered.
import { VERSION } from "./address.js";
import { stored } from "./storage.js";

const html = document.documentElement;
const kept = stored.artVersion.of("type");

export function useOwnType() {
  html.toggleAttribute("data-type", true);
  kept.set(VERSION);
}

if (kept.get() === VERSION || html.hasAttribute("data-type")) useOwnType();
