// On the first page: how many mistakes are waiting to be tried again.
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { allDrills, isDue } from "../progress/mistakes.js";

export function showDue() {
  const link = h("a", { class: "button club-link due", href: "/train" });
  function draw() {
    const count = allDrills().filter(isDue).length;
    link.hidden = !count;
    fill(
      link,
      h("b", {}, t("train-title")),
      h("span", {}, t("train-due.short", { count })),
    );
  }
  draw();
  // On the static site, a table may have taken the page's place by now.
  document.querySelector("#dailies")?.append(link);
  document.addEventListener("visibilitychange", draw);
}
