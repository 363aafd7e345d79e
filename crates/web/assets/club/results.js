// A tournament's standings and a round's tables.
/** @import { PairingView, StandingView, TournamentPage } from "/protocol" */
/** @import { Child } from "../lib/dom.js" */
import { h } from "../lib/dom.js";
import { numeral, rich, t } from "../lib/messages.js";
import { inHalves, nameOf, playerLink, rows, versus } from "./parts.js";

/** @param {StandingView} line */
const noteOn = ({ status, program }) =>
  status === "in"
    ? program && t("online-program")
    : t("tournament-gone", { status });

/** A page of the standings, with the reader's own line wherever it falls. @param {TournamentPage} view @param {(line: StandingView) => Child} [tool] */
export function standingsTable(
  { standings, own_line: ownLine, started, tie_breaks: all },
  tool,
) {
  if (!standings.length)
    return [h("p", { class: "muted" }, t("tournament-empty"))];
  const kinds = started ? all : [];
  const headings = [
    h("th", { scope: "col" }, t("club-rank")),
    h("th", { scope: "col", class: "name" }, t("club-name")),
    h("th", { scope: "col" }, t("tournament-points")),
  ];
  const own = ownLine?.player;
  const isElsewhere = standings.every(({ player }) => player !== own);
  const apart = ownLine && isElsewhere ? [ownLine] : [];
  const lines = [...apart, ...standings].map((line) =>
    h(
      "tr",
      { "data-own": line.player === own, "data-apart": apart.includes(line) },
      started && h("td", {}, line.rank ?? "–"),
      h(
        "th",
        { scope: "row", class: "name" },
        playerLink({ ...line, player: line.bot ? null : line.player }),
        noteOn(line) && h("small", {}, ` ${noteOn(line)}`),
      ),
      started && h("td", {}, h("b", {}, inHalves(line.points))),
      kinds.map((_, index) =>
        h(
          "td",
          { class: "tie-break" },
          numeral(Number(line.tie_breaks[index]?.toFixed(2))).replace("-", "−"),
        ),
      ),
      tool &&
        h(
          "td",
          { class: "tool-cell" },
          line.status !== "removed" && tool(line),
        ),
    ),
  );
  const head = h(
    "tr",
    {},
    headings,
    kinds.map((kind) =>
      h(
        "th",
        { scope: "col", class: "tie-break" },
        t("tournament-tie-break", { kind }),
      ),
    ),
    tool && h("td"),
  );
  return [
    h(
      "table",
      { class: "ranking" },
      started && h("thead", {}, head),
      h("tbody", {}, lines),
    ),
    started &&
      h(
        "details",
        { class: "more-options" },
        h("summary", {}, t("tournament-tie-breaks")),
        h(
          "ol",
          {},
          kinds.map((kind) =>
            h(
              "li",
              {},
              rich("tournament-tie-break-about", {
                kind,
                name: h("b", {}, t("tournament-tie-break", { kind })),
              }),
            ),
          ),
        ),
      ),
  ];
}

/** @param {PairingView} pairing */
function resultOf({ table, over, points }) {
  if (!table) return t("tournament-bye");
  if (!points)
    return over ? t("tournament-called-off") : t("tournament-playing");
  if (points.length > 1) return points.map(inHalves).join("–");
  return points[0] ? t("tournament-won") : t("tournament-lost");
}

/** @param {PairingView} pairing */
function remarkOn({ struck_out: isStruckOut, corrected, forfeit }) {
  if (isStruckOut) return t("tournament-not-counted");
  return corrected
    ? t("tournament-corrected")
    : forfeit && t("tournament-forfeit");
}

/** @param {TournamentPage} view @param {(pairing: PairingView, names: string[]) => Child} [tool] */
export function roundList({ pairings, names, nameless }, tool) {
  const items = pairings.map((pairing) => {
    const seated = pairing.players.map((player) =>
      nameOf({ name: names[player] ?? "", nameless: nameless[player] }),
    );
    const title = versus(seated.map((name) => h("bdi", {}, name)));
    return h(
      "li",
      {},
      h(
        "span",
        {},
        pairing.table
          ? h("a", { href: `/table/${pairing.table}` }, title)
          : title,
      ),
      h(
        "b",
        { class: "score" },
        resultOf(pairing),
        remarkOn(pairing) && h("small", {}, ` ${remarkOn(pairing)}`),
      ),
      pairing.table && tool?.(pairing, seated),
    );
  });
  return rows(items);
}
