// What only a tournament's organiser can do.
/** @import { PairingView, StandingView, TournamentPage } from "/protocol" */
import { botChoices } from "../ladder/choices.js";
import { gameInfo } from "../lib/api.js";
import { attempt, confirmed, openDialog } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { iconOnly } from "../lib/icons.js";
import { t } from "../lib/messages.js";
import { asPlayer } from "./identity.js";
import { dialogButton, nameOf } from "./parts.js";
import { isClosed } from "./tournament-words.js";

/** @param {string} id */
export function organiser(id) {
  /** @param {string} what */
  const order = (what, body = {}) =>
    asPlayer(`/tournaments/${id}/${what}`, { body });

  /** @param {string} title @param {string} about @param {[label: string, body: object][]} answers @param {string} what */
  function choose(title, about, answers, what) {
    const buttons = answers.map(([label, body]) =>
      button(
        label,
        attempt(() => order(what, body).then(() => dialog.close())),
      ),
    );
    const dialog = openDialog(
      title,
      h("p", { class: "muted" }, about),
      buttons,
    );
  }

  /** @param {TournamentPage} view */
  const addBot = async ({ game }) =>
    choose(
      t("tournament-add-bot"),
      t("tournament-add-bot-about"),
      botChoices(await gameInfo(game)).map(([bot, name]) => [name, { bot }]),
      "entries",
    );

  const end = attempt(async () => {
    if (
      await confirmed(
        t("tournament-end-ask"),
        t("tournament-end-about"),
        t("tournament-end-yes"),
      )
    )
      await order("end");
  });

  return {
    /** @param {TournamentPage} view */
    tools: (view) => [
      (!view.started || view.next_round_in !== null) &&
        button(
          view.started ? t("tournament-start-next") : t("tournament-start"),
          attempt(() => order("start")),
          "primary",
        ),
      !isClosed(view) &&
        dialogButton(
          "bot",
          t("tournament-add-bot"),
          attempt(() => addBot(view)),
        ),
      dialogButton(
        "end",
        view.started ? t("tournament-end-early") : t("tournament-call-off"),
        end,
      ),
    ],
    /** @param {StandingView} line */
    remover: (line) =>
      iconOnly(
        "close",
        t("tournament-remove", { name: nameOf(line) }),
        attempt(async () => {
          if (
            await confirmed(
              t("tournament-remove-ask", { name: nameOf(line) }),
              t("tournament-remove-about"),
              t("tournament-remove-yes"),
            )
          )
            await order("removals", { player: line.player });
        }),
      ),
    /** @param {PairingView} pairing @param {string[]} names by seat */
    corrector({ table }, names) {
      /** @type {[string, number[]][]} */
      const results =
        names.length === 1
          ? [
              [t("tournament-won"), [1]],
              [t("tournament-lost"), [0]],
            ]
          : [
              [t("tournament-winner", { name: names[0] }), [1, 0]],
              [t("tournament-winner", { name: names[1] }), [0, 1]],
              [t("tournament-draw"), [0.5, 0.5]],
              [t("tournament-no-score"), [0, 0]],
            ];
      const about = t("tournament-correct-about");
      return dialogButton(
        "correction",
        t("tournament-correct"),
        () =>
          choose(
            t("tournament-correct-title"),
            about,
            results.map(([label, points]) => [label, { table, points }]),
            "corrections",
          ),
        "quiet",
      );
    },
  };
}
