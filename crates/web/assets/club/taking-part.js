// The reader's own part of a tournament's page: the way in, the way to their table, and the way out.
/** @import { TournamentPage } from "/protocol" */
import { attempt, confirmed } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { storedPlayer } from "../lib/player.js";
import { asPlayer, becomePlayer } from "./identity.js";
import { comeBackButton, keyReminder } from "./key-link.js";
import { linkButton, nameForm } from "./parts.js";
import { isClosed } from "./tournament-words.js";

/** @param {string} path @param {TournamentPage} view */
async function leave(path, view) {
  const closed = view.format === "round-robin" && isClosed(view);
  const isSure = await confirmed(
    t("tournament-leave-ask"),
    view.knockout_from === null
      ? t("tournament-leave-about", { closed })
      : t("tournament-leave-knockout"),
    t("tournament-leave"),
  );
  if (isSure) await asPlayer(`${path}/entries/me`, { method: "DELETE" });
}

/** The table at which the reader is to play now. @param {TournamentPage} view */
export const ownTable = ({ own_pairing: pairing }) =>
  pairing && !pairing.over && !pairing.games?.at(-1)?.over
    ? pairing.table
    : null;

/** @param {TournamentPage} view */
export function whileWaiting({
  own_pairing: pairing,
  own_line: line,
  started,
  playing,
}) {
  if (line?.knocked_out) return t("tournament-you-are-out");
  return pairing?.bye && playing > 0
    ? t("tournament-wait-bye", { round: pairing.round })
    : t("tournament-wait", { started });
}

/** @param {string} id the tournament's @param {TournamentPage} view */
export function ownPart(id, view) {
  const path = `/tournaments/${id}`;
  const enter = () => asPlayer(`${path}/entries`, { body: {} });
  const { over, organiser, own_status: status } = view;
  const [player, table] = [storedPlayer()?.player, ownTable(view)];
  if (over || view.real_cards) return [];
  if (isClosed(view) && !status && organiser === player) return [];
  if (isClosed(view) && !status)
    return [
      h(
        "p",
        {},
        t("tournament-closed", { knockout: view.knockout_from !== null }),
      ),
      !player && comeBackButton(),
    ];
  if (!player)
    return [
      nameForm(t("club-join"), (name) => becomePlayer(name).then(enter)),
      comeBackButton(),
    ];
  if (status === "removed")
    return [h("p", {}, t("tournament-you-are-removed"))];
  if (view.own_line?.knocked_out) return [h("p", {}, whileWaiting(view))];
  const isOrganiser = organiser === player;
  if (status !== "in")
    return [
      button(
        status
          ? t("tournament-come-back")
          : isOrganiser
            ? t("tournament-join-too")
            : t("club-join"),
        attempt(enter),
        isOrganiser ? "" : "primary",
      ),
    ];
  return [
    table
      ? linkButton(t("tournament-go-to-table"), `/table/${table}`, "primary")
      : h("p", {}, whileWaiting(view)),
    button(
      t("tournament-leave"),
      attempt(() => leave(path, view)),
      "quiet",
    ),
    !table && keyReminder(),
  ];
}
