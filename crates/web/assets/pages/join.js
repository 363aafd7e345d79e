// Where an invitation, or a link that carries a seat to this device, arrives. Opening it takes no seat.
/** @import { GameInfo, ServerInfo, Summary, TableView } from "/protocol" */
/** @import { Child } from "../lib/dom.js" */
import { redirectTo } from "../lib/address.js";
import { ApiError, api, gameInfo } from "../lib/api.js";
import { attempt, showFailure } from "../lib/dialog.js";
import { button, fill, find, h, pageSubject } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { changeSettings, settings } from "../lib/settings.js";
import { findSeats, isOpen, withNewToken } from "../lib/seats.js";
import { canSave } from "../lib/storage.js";
import { terms } from "../online/terms.js";

/** What the server makes. A link that was wrapped or cut in a message fails this before a name is typed. */
const WHOLE_CODE = /^[0-9a-z]{16}/;
const NOT_FOUND = 404;

const table = pageSubject();
const secret = new URLSearchParams(location.hash.slice(1));
/** @param {string} name */
const codeOf = (name) => secret.get(name)?.match(WHOLE_CODE)?.[0];

/** Goes to the table, leaving no secret in the history. */
const enter = () => redirectTo(`/table/${table}`);

/** @param {GameInfo} game @param {string} heading @param {Child[]} content */
function show({ id, title }, heading, ...content) {
  fill(
    find("main"),
    h(
      "section",
      { class: "invitation" },
      h("img", { src: `/games/${id}/emblem.svg`, alt: "" }),
      h("p", { class: "muted" }, heading),
      h("h1", {}, title),
      content,
    ),
  );
}

const storageWarning = () =>
  !canSave() && h("p", { class: "muted" }, t("online-seat-will-not-last"));

/** @param {ServerInfo} server @param {string} invitation */
function nameForm(server, invitation) {
  const name = h("input", {
    type: "text",
    id: "name",
    required: true,
    maxlength: server.max_name,
    autocomplete: "nickname",
    value: settings.name,
  });
  const form = h(
    "form",
    {},
    h("label", { for: "name" }, t("online-your-name")),
    name,
    h("button", { class: "button primary" }, t("online-take-seat")),
    storageWarning(),
  );
  const join = attempt(async () => {
    await withNewToken(table, (token) =>
      api(`/tables/${table}/seats`, {
        body: { invitation, name: name.value, token },
      }),
    );
    changeSettings({ name: name.value });
    enter();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    join();
  });
  return form;
}

/** @param {GameInfo} game */
async function invite(game) {
  /** @type {[TableView, ServerInfo]} */
  const [{ names, room, over }, server] = await Promise.all([
    api(`/tables/${table}`),
    api("/server"),
  ]);
  const hosts = names.filter((_, index) => room.seats[index]?.person);
  const invitation = codeOf("invitation");
  const whyNot = !invitation
    ? t("online-link-cut")
    : over
      ? room.overruled
        ? t("online-called-off")
        : t("online-game-over")
      : t("online-full");
  show(
    game,
    t("online-invited-by", { hosts }),
    h("p", {}, game.pitch),
    terms(game, room),
    invitation && !over && room.seats.some(isOpen)
      ? nameForm(server, invitation)
      : h("p", {}, whyNot),
    h(
      "div",
      { class: "actions" },
      h(
        "a",
        { class: "button quiet", href: `/learn/${game.id}`, target: "_blank" },
        t("online-learn-first"),
      ),
      h(
        "a",
        { class: "button quiet", href: `/table/${table}` },
        t("online-just-watch"),
      ),
    ),
  );
}

/** The link works once, so a program that only previews it must not use it up. @param {GameInfo} game @param {Summary} summary */
function offerSeat(game, { names }) {
  const code = codeOf("link");
  const take = attempt(async () => {
    await withNewToken(table, (token) =>
      api(`/tables/${table}/devices`, { body: { code, token } }),
    );
    enter();
  });
  show(
    game,
    t("plain", { value: names }),
    h("p", {}, code ? t("online-link-brings-seat") : t("online-link-cut")),
    code && button(t("online-play-here"), take, "primary"),
    code && storageWarning(),
  );
}

/** @param {GameInfo} game @param {Summary} summary */
function keepOwnSeat(game, { names, seat }) {
  show(
    game,
    t("online-playing-as", { name: names[(seat ?? 1) - 1] }),
    h("p", {}, t("online-seat-kept")),
    button(t("online-go-to-table"), enter, "primary"),
  );
}

async function arrive() {
  const { tokens, summary } = await findSeats(table);
  const game = await gameInfo(summary.game);
  if (secret.has("link"))
    return (tokens.size ? keepOwnSeat : offerSeat)(game, summary);
  return tokens.size ? enter() : invite(game);
}

// A second link to the same table differs only after the #, which loads nothing.
addEventListener("hashchange", () => location.reload());
await arrive().catch((error) =>
  showFailure(
    t("online-link-failed"),
    error instanceof ApiError && error.status === NOT_FOUND
      ? t("online-link-unknown")
      : error,
  ),
);
