// A rules page. The server writes it, and this draws its pictures and its cards, and adds its controls.
/** @import { GameInfo, Scene } from "/protocol" */
import { quickPlay } from "../ladder/opponents.js";
import { api, gameInfo } from "../lib/api.js";
import { attempt } from "../lib/dialog.js";
import { button, find, h, pageSubject } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/messages.js";
import { withCards } from "../lib/words.js";
import { manageFolds } from "../rulings/folds.js";
import { createTable } from "../table/table.js";

/** Notation stays as it is written. @param {Element} element */
function showCards(element) {
  for (const child of [...element.childNodes]) {
    if (child instanceof Text) child.replaceWith(...withCards(child.data));
    else if (child instanceof Element && child.tagName !== "CODE")
      showCards(child);
  }
}

/** @param {Element} figure @param {Promise<GameInfo>} game */
async function drawPicture(figure, game) {
  // The caption says what matters, so the picture is no stop for a keyboard or a screen reader.
  const felt = h("div", { class: "felt", inert: true });
  figure.prepend(felt);
  /** @type {Scene} */
  const scene = await api(`/games/${pageSubject()}/picture`, {
    body: { script: figure.getAttribute("data-script") },
  });
  (await createTable(felt, await game, { still: true })).picture(scene);
}

function printReference() {
  document.body.dataset.print = "reference";
  addEventListener("afterprint", () => delete document.body.dataset.print, {
    once: true,
  });
  print();
}

const game = gameInfo(pageSubject());
const rules = find(".rules");
showCards(rules);
find("#start").append(
  button(
    t("learn-play"),
    attempt(async () => quickPlay(await game)),
  ),
);
rules
  .querySelector("#quick-reference")
  ?.append(button(t("learn-print"), printReference, "print-reference"));
const ask = attempt(async () =>
  (await import("../rulings/dialog.js")).openRulings(pageSubject()),
);
find(".contents").prepend(
  button([icon("hint"), t("rulings-title")], ask, "ask"),
);
find(".contents ol").append(h("li", {}, manageFolds(rules)));
attempt(() =>
  Promise.all(
    [...document.querySelectorAll(".position")].map((figure) =>
      drawPicture(figure, game),
    ),
  ),
)();
