// The best players at one game, with the bots among them.
/** @import { Leader } from "/protocol" */
import { goTo } from "../../lib/address.js";
import { api, games } from "../../lib/api.js";
import { showFailure } from "../../lib/dialog.js";
import { assign, fill, find, h, pageSubject } from "../../lib/dom.js";
import { select } from "../../lib/forms.js";
import { numeral, t } from "../../lib/messages.js";
import { storedPlayer } from "../../lib/player.js";
import { linkButton, playerLink, ratingText } from "../parts.js";

/** @param {Leader[]} leaders */
function ranking(leaders) {
  const lines = leaders.map((leader) =>
    h(
      "tr",
      {
        "data-own": leader.player === storedPlayer()?.player,
        class: !leader.player && "muted",
      },
      h("td", {}, leader.rank ?? ""),
      h("th", { scope: "row", class: "name" }, playerLink(leader)),
      h("td", {}, h("b", {}, ratingText(leader))),
      h(
        "td",
        {},
        leader.player ? numeral(leader.games) : t("club-rating-fixed"),
      ),
    ),
  );
  const headings = [
    h("th", { scope: "col" }, t("club-rank")),
    h("th", { scope: "col", class: "name" }, t("club-name")),
    h("th", { scope: "col" }, t("club-rating")),
    h("th", { scope: "col" }, t("club-games")),
  ];
  return h(
    "table",
    { class: "ranking" },
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, lines),
  );
}

try {
  const game = pageSubject();
  const [catalogue, leaders] = await Promise.all([
    games(),
    /** @type {Promise<Leader[]>} */ (api(`/games/${game}/leaderboard`)),
  ]);
  const chooser = select(
    catalogue.map(({ id, title }) => [id, title]),
    game,
    (id) => goTo(`/leaderboard/${id}`),
  );
  const note = leaders.length
    ? t("club-leaderboard-about")
    : t("club-leaderboard-empty");
  fill(
    find("main"),
    h(
      "header",
      { class: "page-head" },
      h("h1", {}, t("club-leaderboard")),
      h(
        "div",
        { class: "actions" },
        assign(chooser, { "aria-label": t("club-game") }),
        linkButton(t("club-title"), "/club", "quiet link"),
      ),
    ),
    h(
      "div",
      { class: "columns" },
      h(
        "section",
        { class: "sheet" },
        leaders.length > 0 && ranking(leaders),
        h("p", { class: "muted" }, note),
      ),
    ),
  );
} catch (error) {
  showFailure(t("club-leaderboard-failed"), error);
}
