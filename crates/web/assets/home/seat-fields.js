// Choosing how many play, and who takes each seat.
/** @import { GameInfo } from "/protocol" */
import { botChoices, namedBots } from "../ladder/choices.js";
import { hasLadder } from "../ladder/opponents.js";
import { portrait } from "../ladder/portrait.js";
import { canInvite } from "../lib/address.js";
import { assign, fill, h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { t } from "../lib/messages.js";
import { playersKey } from "../lib/player.js";
import { settings } from "../lib/settings.js";

/** @param {GameInfo} game */
function seatKinds(game) {
  /** @type {[string, string][]} */
  const people = [["person", t("home-seat-here")]];
  if (canInvite) people.push(["invite", t("home-seat-invited")]);
  // The club rates these at larger tables and as printed, where it cannot rate a level.
  const measured = hasLadder(game) && playersKey() ? namedBots() : [];
  return [...people, ...botChoices(game), ...measured];
}

/** The rival, and then the levels nearest to it, so that no figure sits twice. @param {GameInfo} game @param {string} rival */
function rivalsLike({ levels }, rival) {
  const at = levels.findIndex(({ bot }) => bot === rival);
  if (at < 0) return [];
  const nearest = [...levels.keys()].sort(
    (a, b) => Math.abs(a - at) - Math.abs(b - at),
  );
  return nearest.map((index) => levels[index]?.bot);
}

/** @param {GameInfo} game @param {number} index @param {string} taker at first */
function seatRow(game, index, taker) {
  const number = index + 1;
  const name = h("input", {
    type: "text",
    maxlength: 30,
    placeholder: t("home-name"),
    value: !index && settings.name,
    "aria-label": t("home-seat.name", { number }),
  });
  const about = h("small", { class: "seat-about" });
  function show() {
    const level = game.levels.find(({ bot }) => bot === kind.value);
    name.hidden = kind.value !== "person";
    fill(about, level && [portrait(level.figure), level.style]).hidden = !level;
  }
  const kind = assign(select(seatKinds(game), taker, show), {
    "aria-label": t("home-seat", { number }),
  });
  show();
  const label = h("span", {}, t("home-seat", { number }));
  const element = h(
    "div",
    { class: "field seat-row" },
    label,
    kind,
    name,
    about,
  );
  return { kind, name, show, element };
}

/** @param {GameInfo} game @param {string} rival who takes the other seats at first @param {number} players */
export function seatFields(game, rival, players) {
  const { min_players: least, max_players: most } = game;
  const rivals = rivalsLike(game, rival);
  const rows = Array.from({ length: most }, (_, index) =>
    seatRow(game, index, index ? (rivals[index - 1] ?? rival) : "person"),
  );
  /** @param {string} count */
  const seat = (count) =>
    rows.forEach(
      ({ element }, index) => (element.hidden = index >= Number(count)),
    );
  const counts = rows
    .map(
      (_, index) =>
        /** @type {[string, string]} */ ([`${index + 1}`, `${index + 1}`]),
    )
    .slice(least - 1);
  const taken = () => rows.filter(({ element }) => !element.hidden);
  seat(String(players));
  return {
    element:
      most > 1 &&
      h(
        "fieldset",
        {},
        h("legend", {}, t("home-seats")),
        least < most &&
          field(t("home-players"), select(counts, String(players), seat)),
        rows.map(({ element }) => element),
      ),
    read: () => ({
      seats: taken().map(({ kind }) => kind.value),
      names: taken().map(({ name }) => (name.hidden ? "" : name.value)),
    }),
    /** @param {boolean} canShare whether several people may sit at this device @param {string} bot takes the seat of one who cannot @returns whether one had to go */
    allowSharing(canShare, bot) {
      const people = taken().filter(({ kind }) => kind.value === "person");
      for (const row of rows) {
        const isBarred = !canShare && people.length > 0 && row !== people[0];
        row.kind.options[0]?.toggleAttribute("disabled", isBarred);
        if (!isBarred || row.kind.value !== "person") continue;
        row.kind.value = bot;
        row.show();
      }
      return !canShare && people.length > 1;
    },
  };
}
