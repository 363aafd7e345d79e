// What only a tournament's organiser can do.
/** @import { PairingView, StandingView, TournamentPage } from "/protocol" */
import { botChoices } from "../ladder/choices.js";
import { gameInfo } from "../lib/api.js";
import { attempt, confirmed, openDialog } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { iconOnly } from "../lib/icons.js";
import { t } from "../lib/messages.js";
import { asPlayer } from "./identity.js";
import { openRoom } from "./keeping-order.js";
import { nameEntry } from "./name-entry.js";
import { dialogButton, lineForm, nameOf } from "./parts.js";
import { askPlaces } from "./places.js";
import { isClosed } from "./tournament-words.js";

/** @typedef {(what: string, body?: object) => Promise<unknown>} Order sends a request about the tournament */
/** @typedef {Pick<PairingView, "table" | "points">} PlayedGame */

/** @param {string} id */
export function organiser(id) {
  /** @type {Order} */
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

  /** @type {TournamentPage | undefined} */
  let latest;
  /** @type {((view: TournamentPage) => void) | undefined} */
  let showInRoom;
  const manage = attempt(async () => {
    if (latest) showInRoom = await openRoom(id, order, latest);
  });

  function addLatecomers() {
    const dialog = openDialog(
      t("desk-latecomers"),
      h("p", { class: "muted" }, t("desk-latecomers-about")),
      nameEntry(id, () => dialog.close()),
    );
  }

  /** @param {StandingView} line */
  async function remove(line) {
    const isSure = await confirmed(
      t("tournament-remove-ask", { name: nameOf(line) }),
      latest?.real_cards
        ? t("desk-remove-about")
        : t("tournament-remove-about"),
      t("tournament-remove-yes"),
    );
    if (isSure) await order("removals", { player: line.player });
  }

  /** For someone who was entered by name, and has no phone to do it with. @param {StandingView} line */
  function edit(line) {
    const { player, name, status } = line;
    const close = () => dialog.close();
    /** @param {string} label @param {() => Promise<unknown>} work @param {string} [kind] */
    const choice = (label, work, kind) =>
      button(
        label,
        attempt(() => work().then(close)),
        kind,
      );
    const respell = (/** @type {string} */ text) =>
      order("names", { player, name: text }).then(close);
    const dialog = openDialog(
      name,
      lineForm(t("club-name"), t("club-rename"), respell, name),
      status === "in"
        ? choice(t("desk-has-left"), () =>
            order("removals", { player, has_left: true }),
          )
        : choice(t("desk-is-back"), () => order("entries", { name })),
      status !== "removed" &&
        choice(t("tournament-remove-yes"), () => remove(line), "quiet"),
    );
  }

  return {
    order,
    /** @param {TournamentPage} view */
    follow(view) {
      latest = view;
      showInRoom?.(view);
    },
    /** @param {TournamentPage} view */
    tools: (view) => [
      (!view.started || view.next_round_in !== null) &&
        !view.paused &&
        button(
          view.started ? t("tournament-start-next") : t("tournament-start"),
          attempt(() => order("start")),
          "primary",
        ),
      (view.started || view.paused) &&
        button(
          view.paused ? t("order-resume") : t("order-pause"),
          attempt(() => order("pause", { paused: !view.paused })),
          view.paused ? "primary" : "",
        ),
      !isClosed(view) &&
        view.real_cards &&
        view.started &&
        dialogButton("names", t("desk-latecomers"), addLatecomers),
      !isClosed(view) &&
        !view.real_cards &&
        dialogButton(
          "bot",
          t("tournament-add-bot"),
          attempt(() => addBot(view)),
        ),
      dialogButton("room", t("order-title"), manage),
      dialogButton(
        "end",
        view.started ? t("tournament-end-early") : t("tournament-call-off"),
        end,
      ),
    ],
    /** @param {StandingView} line */
    entrantTool: (line) =>
      latest?.real_cards
        ? iconOnly("menu", t("desk-edit", { name: line.name }), () =>
            edit(line),
          )
        : line.status !== "removed" &&
          iconOnly(
            "close",
            t("tournament-remove", { name: nameOf(line) }),
            attempt(() => remove(line)),
          ),
    /** @param {PlayedGame} game @param {string[]} names by seat */
    corrector({ table, points: now }, names) {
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
      const title = t("tournament-correct-title");
      const ahead = (/** @type {number} */ seat) =>
        (now ?? []).filter((other) => other > (now?.[seat] ?? 0)).length;
      const open = () =>
        (latest?.seats ?? 0) > 2
          ? askPlaces(
              title,
              about,
              names.map((name, seat) => [name, ahead(seat) + 1]),
              (places) => order("corrections", { table, places }),
            )
          : choose(
              title,
              about,
              results.map(([label, points]) => [label, { table, points }]),
              "corrections",
            );
      return dialogButton("correction", t("tournament-correct"), open, "quiet");
    },
  };
}
