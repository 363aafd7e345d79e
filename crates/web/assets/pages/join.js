// Where an invitation, or a link that carries a seat to this device, arrives. Opening it takes no seat.
/** @import { Joined, ServerInfo, TableView } from "/protocol" */
import { redirectTo } from "../lib/address.js";
import { ApiError, api, gameInfo } from "../lib/api.js";
import { attempt, showFailure } from "../lib/dialog.js";
import { fill, find, h, pageSubject } from "../lib/dom.js";
import { changeSettings, settings } from "../lib/settings.js";
import { storeTable, storedTable } from "../lib/tables.js";
import { terms } from "../online/terms.js";
import { isOpen } from "../online/waiting.js";

/** What the server makes. A link that was wrapped or cut in a message fails this before a name is typed. */
const WHOLE_INVITATION = /^[0-9a-z]{16}/;

const table = pageSubject();
const secret = new URLSearchParams(location.hash.slice(1));
const [invitation] = secret.get("invitation")?.match(WHOLE_INVITATION) ?? [];

/** Goes to the table, leaving no secret in the history. @param {string} [token] */
function enter(token) {
  if (token) storeTable(table, { tokens: [token] });
  redirectTo(`/table/${table}`);
}

/** @param {ServerInfo} server */
function nameForm(server) {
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
    h("label", { for: "name" }, "Your name"),
    name,
    h("button", { class: "button primary" }, "Take a seat"),
  );
  const join = attempt(async () => {
    /** @type {Joined} */
    const { token } = await api(`/tables/${table}/seats`, {
      body: { invitation, name: name.value },
    });
    changeSettings({ name: name.value });
    enter(token);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    join();
  });
  return form;
}

async function invite() {
  /** @type {[TableView, ServerInfo]} */
  const [{ game: id, names, room, over }, server] = await Promise.all([
    api(`/tables/${table}`),
    api("/server"),
  ]);
  const game = await gameInfo(id);
  const hosts = names.filter((_, index) => room.seats[index]?.person);
  const canJoin = room.seats.some(isOpen) && !over && invitation;
  const excuse = invitation
    ? "Every seat is taken."
    : "This link has been cut short. Ask for it again.";
  fill(
    find("main"),
    h(
      "section",
      { class: "invitation" },
      h("img", { src: `/games/${id}/emblem.svg`, alt: "" }),
      h(
        "p",
        { class: "muted" },
        `${new Intl.ListFormat("en-GB").format(hosts)} ${hosts.length === 1 ? "invites" : "invite"} you to play`,
      ),
      h("h1", {}, game.title),
      h("p", {}, game.pitch),
      terms(game, room),
      canJoin ? nameForm(server) : h("p", {}, excuse),
      h(
        "div",
        { class: "actions" },
        h(
          "a",
          { class: "button quiet", href: `/learn/${id}`, target: "_blank" },
          "Learn it first",
        ),
        h(
          "a",
          { class: "button quiet", href: `/table/${table}` },
          "Just watch",
        ),
      ),
    ),
  );
}

try {
  const carried = secret.get("seat");
  if (carried)
    enter(
      await api(`/tables/${table}/summary`, { token: carried }).then(
        () => carried,
      ),
    );
  else if (storedTable(table).tokens.length) enter();
  else await invite();
} catch (error) {
  showFailure(
    "This link does not work",
    error instanceof ApiError && error.status === 404
      ? "its table is gone, or it was mistyped"
      : error,
  );
}
