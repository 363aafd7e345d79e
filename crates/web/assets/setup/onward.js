// What can be done with a position, or why it is impossible.
/** @import { GameInfo } from "/protocol" */
/** @import { Draft } from "./draft.js" */
import { botChoices } from "../ladder/choices.js";
import { nextBot } from "../ladder/opponents.js";
import { goTo } from "../lib/address.js";
import { reason } from "../lib/api.js";
import { attempt, openDialog } from "../lib/dialog.js";
import { button, h, redraw } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { settings } from "../lib/settings.js";
import { withCards } from "../lib/words.js";
import { showLinks } from "../share/dialog.js";
import { linkPath } from "../share/fragment.js";
import { takeUp } from "../share/take-up.js";
import { openSave } from "./saved.js";

/** @param {Draft} draft */
const seatOf = ({ terms }) => ({ seat: String(terms.seat) });

/** @param {Draft} draft @param {Blob} record */
const analyse = async (draft, record) =>
  goTo(await linkPath("game", record, seatOf(draft), "analysis"));

/** @param {GameInfo} game @param {Draft} draft @param {Blob} record */
function play(game, draft, record) {
  /** @param {string} bot */
  async function against(bot) {
    const query = new URLSearchParams({ bot, ...seatOf(draft) });
    goTo(`/table/${await takeUp(record, query)}`);
  }
  if (game.max_players === 1) return against(settings.bot);
  const choices = botChoices(game).map(([kind, name]) =>
    button(
      name,
      attempt(() => against(kind)),
      kind === nextBot(game) ? "primary" : "",
    ),
  );
  openDialog(
    t("setup-play.title"),
    h("p", { class: "muted" }, t("setup-play.about")),
    h("div", { class: "actions" }, choices),
  );
}

/** @param {Draft} draft @param {Blob} record */
function share(draft, record) {
  const link = { record, details: seatOf(draft) };
  return showLinks([
    {
      ...link,
      kind: "game",
      page: "analysis",
      title: t("setup-link-analysis"),
      about: t("setup-link-analysis.about"),
    },
    {
      ...link,
      kind: "position",
      title: t("setup-link-play"),
      about: t("setup-link-play.about"),
    },
  ]);
}

/** @param {GameInfo} game @param {Draft} draft */
export function onward(game, draft) {
  /** @param {string} label @param {(draft: Draft, record: Blob) => unknown} use @param {string} [kind] */
  const action = (label, use, kind) =>
    button(
      label,
      attempt(async () => {
        const record = await draft.record();
        if (record) await use(draft, record);
      }),
      kind,
    );
  const actions = h(
    "div",
    { class: "actions" },
    action(t("setup-analyse"), analyse, "primary"),
    action(t("setup-play"), (...both) => play(game, ...both)),
    action(t("setup-save"), openSave),
    action(t("setup-share"), share),
  );
  const why = h("p", { class: "why", role: "status" });
  const retry = button(t("general-retry"), () => draft.judge());
  function update() {
    const { answer, failure } = draft;
    const text = answer ? (answer.reason ?? "") : reason(failure);
    redraw(why, text, () => withCards(text));
    actions.hidden = !answer?.record;
    retry.hidden = Boolean(answer);
  }
  return {
    element: h("div", { class: "onward" }, why, retry, actions),
    update,
  };
}
