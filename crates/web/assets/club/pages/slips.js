// A round on paper: a list of who sits where, and a slip for each table to write its result on.
/** @import { PairingView, TournamentView } from "/protocol" */
import { api, gameInfo } from "../../lib/api.js";
import { showFailure } from "../../lib/dialog.js";
import { button, fill, find, h, pageSubject } from "../../lib/dom.js";
import { language, t } from "../../lib/messages.js";
import { boardTitle } from "../boards.js";
import { linkButton, nameOf } from "../parts.js";
import { headline } from "../tournament-words.js";

const id = pageSubject();

/** @param {PairingView[]} pairings @param {Map<string, string>} names */
function whoSitsWhere(pairings, names) {
  const seats = pairings.flatMap((pairing) =>
    pairing.players.map((player) => ({
      name: names.get(player) ?? "",
      pairing,
    })),
  );
  seats.sort((one, other) =>
    one.name.localeCompare(other.name, language.formats),
  );
  return h(
    "ul",
    { class: "seating" },
    seats.map(({ name, pairing }) =>
      h("li", {}, h("bdi", {}, name), h("b", {}, boardTitle(pairing))),
    ),
  );
}

/** @param {PairingView} pairing @param {Map<string, string>} names @param {string} caption @param {number} games */
function slip(pairing, names, caption, games) {
  const columns = [t("desk-seat"), t("club-name"), t("desk-place-heading")];
  const seat = (/** @type {string} */ player, /** @type {number} */ index) =>
    h(
      "tr",
      {},
      h("td", {}, index + 1),
      h("th", { scope: "row" }, h("bdi", {}, names.get(player))),
      h("td", {}, pairing.places?.[index]),
    );
  const headings = columns.map((text) => h("th", { scope: "col" }, text));
  return h(
    "section",
    { class: "slip" },
    h("header", {}, h("h2", {}, boardTitle(pairing)), h("p", {}, caption)),
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, headings)),
      h("tbody", {}, pairing.players.map(seat)),
    ),
    h("p", {}, t("desk-slip-about", { games })),
  );
}

try {
  /** @type {TournamentView} */
  const view = await api(`/tournaments/${id}`);
  const asked = Number(new URLSearchParams(location.search).get("round"));
  const round = asked > 0 && asked <= view.round ? asked : view.round;
  const pairings = view.pairings.filter((pairing) => pairing.round === round);
  const names = new Map(
    view.standings.map((line) => [line.player, nameOf(line)]),
  );
  const title = headline(view, await gameInfo(view.game));
  const caption = `${title} · ${t("tournament-round-numbered", { round })}`;
  const slips = pairings
    .filter(({ bye }) => !bye)
    .map((pairing) => slip(pairing, names, caption, view.games));
  fill(
    find("main"),
    h(
      "div",
      { class: "actions" },
      linkButton(t("tournament-call-open"), `/tournament/${id}`, "quiet"),
      round > 0 && button(t("desk-print"), () => print(), "primary"),
    ),
    h(
      "div",
      { class: "paper" },
      h("h1", {}, round ? caption : t("desk-no-slips")),
      whoSitsWhere(pairings, names),
      h("div", { class: "slips" }, slips),
    ),
  );
} catch (error) {
  showFailure(t("tournament-failed"), error);
}
