// What stands for a folded row: gems gathered by colour, and creatures by their ranks.
/** @import { Piece, Player, Zone } from "/protocol" */
import { assign, badgeOf, fill, h, message, t } from "../../assets/skin-api.js";
import { sign } from "./labels.js";

/** More ranks than this do not fit a strip. */
const MAX_RANKS = 5;
/** What stands in each creature's corner. @type {Record<string, string>} */
const INDICES = {
  A: t("card-index.A"),
  K: t("card-index.K"),
  Q: t("card-index.Q"),
  J: t("card-index.J"),
};

/** @param {Piece} piece */
export const colourOf = ({ face }) =>
  ["H", "D"].includes(face?.at(-1) ?? "") ? "red" : "black";
/** @param {Piece} piece */
const indexOf = ({ face }) => INDICES[face?.[0] ?? ""];
/** @param {Piece} piece */
const isTapped = ({ marks }) => marks?.includes("tapped") ?? false;

/** @param {HTMLElement} control @param {Zone} gems @param {Player} player @param {Zone} [hand] if it is counted here */
export function summariseGems(control, gems, player, hand) {
  const colours = ["red", "black"].map((colour) => {
    const all = gems.cards.filter((gem) => colourOf(gem) === colour);
    const ready = all.filter((gem) => !isTapped(gem)).length;
    const mined = badgeOf(player, `${colour}-energy`)?.value;
    return {
      fact: message("superjack-folded-colour", {
        colour,
        ready,
        all: all.length,
        mined: Number(mined ?? 0),
      }),
      element: h(
        "span",
        {
          class: "gathered",
          "data-colour": colour,
          "data-spent": !ready && !mined,
        },
        sign("gem"),
        h("b", {}, ready),
        ready < all.length && h("span", {}, `/${all.length}`),
        mined !== undefined && h("b", { class: "mined" }, `+${mined}`),
      ),
    };
  });
  const held = hand && hand.hidden + hand.cards.length;
  const facts = colours.map(({ fact }) => fact);
  if (held !== undefined)
    facts.push(message("superjack-folded-hand", { count: held }));
  fill(
    assign(control, {
      "aria-label": t("superjack-folded-gems", { zone: gems.label, facts }),
    }),
    colours.map(({ element }) => element),
    hand && h("span", { class: "gathered" }, sign("hand"), h("b", {}, held)),
  );
}

/** @param {HTMLElement} control @param {Zone} zone */
export function summariseCreatures(control, { cards, label }) {
  /** @param {Piece} piece */
  const strength = (piece) => Number(badgeOf(piece, "strength")?.value);
  const creatures = cards
    .filter(({ on }) => !on)
    .sort((a, b) => strength(b) - strength(a));
  // The count of the rest takes the room of two ranks, or with two digits of three.
  const room = MAX_RANKS - (creatures.length > 12 ? 3 : 2);
  const shown =
    creatures.length > MAX_RANKS ? creatures.slice(0, room) : creatures;
  const ranks = shown.map((piece) =>
    h(
      "b",
      {
        class: "rank",
        "data-colour": colourOf(piece),
        "data-tapped": isTapped(piece),
      },
      indexOf(piece),
    ),
  );
  const rest = creatures.length - shown.length;
  fill(
    assign(control, {
      "aria-label": t("superjack-folded-creatures", {
        zone: label,
        count: creatures.length,
      }),
      "data-empty": !creatures.length,
    }),
    ranks.length ? ranks : t("superjack-empty-creatures"),
    rest > 0 && h("span", {}, `+${rest}`),
  );
}
