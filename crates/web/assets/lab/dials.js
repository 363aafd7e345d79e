// Choosing what to study. The choice is kept in the page's address, so that a link carries it.
/** @import { GameInfo, LabGame } from "/protocol" */
/** @import { Rules } from "../lib/house-rules.js" */
import { ruleFields } from "../home/rule-fields.js";
import { toast } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { t } from "../lib/messages.js";

const FIRST_GAME = "superjack";
/** @returns {[string, string][]} */
const bots = () => [
  ["easy", t("lab-page-easy")],
  ["medium", t("lab-page-medium")],
  ["hard:100", t("lab-page-hard")],
];

/** @param {LabGame} of */
export function queryOf({ game, players, bot, rules }) {
  const query = new URLSearchParams({ game, players: String(players), bot });
  for (const [key, value] of Object.entries(rules)) query.set(key, value);
  return `?${query}`;
}

export class Dials {
  element = h("section", {
    class: "sheet lab-dials",
    "aria-label": t("lab-page-dials"),
  });
  #games;
  #bot;
  #gameChoice;
  #own;
  #forGame = h("div");

  /** @param {GameInfo[]} games @param {() => void} onChange */
  constructor(games, onChange) {
    const asked = Object.fromEntries(new URLSearchParams(location.search));
    this.#games = games;
    this.#gameChoice = select(
      games.map(({ id, title }) => [id, title]),
      asked.game ?? FIRST_GAME,
      () => (this.#own = this.#build({})),
    );
    this.#bot = select(bots(), asked.bot ?? "medium");
    this.#own = this.#build(asked);
    fill(
      this.element,
      field(t("lab-page-game"), this.#gameChoice),
      field(t("lab-page-bots"), this.#bot),
      this.#forGame,
    );
    this.element.addEventListener("change", async () => {
      const { players, bot } = this.read();
      await this.#own.rules.check(Array(players).fill(bot));
      onChange();
    });
    this.#warnOfUnused(asked);
  }

  get game() {
    return /** @type {GameInfo} */ (
      this.#games[this.#gameChoice.selectedIndex]
    );
  }

  /** @returns {LabGame} */
  read() {
    return {
      game: this.game.id,
      players: Number(this.#own.players.value),
      rules: this.#own.rules.read(),
      bot: this.#bot.value,
    };
  }

  /** @param {Rules} rules */
  setRules(rules) {
    this.#own.rules.set(rules);
  }

  /** The dials that differ from game to game. @param {Rules} asked */
  #build(asked) {
    const { min_players: least, max_players: most, house_rules } = this.game;
    const counts = Array.from({ length: most - least + 1 }, (_, more) =>
      String(least + more),
    );
    const players = select(
      counts.map((count) => [count, count]),
      asked.players ?? "",
    );
    const valid = house_rules.filter(({ key, values }) =>
      values.includes(asked[key] ?? ""),
    );
    const rules = ruleFields(
      this.game,
      Object.fromEntries(valid.map(({ key }) => [key, asked[key] ?? ""])),
    );
    rules.folded.open = matchMedia("(width >= 900px)").matches;
    fill(
      this.#forGame,
      least < most && field(t("lab-page-players"), players),
      rules.element,
    );
    return { players, rules };
  }

  /** @param {Rules} asked */
  #warnOfUnused(asked) {
    const defaults = this.game.house_rules.map((rule) => [
      rule.key,
      rule.default,
    ]);
    const used = {
      ...Object.fromEntries(defaults),
      ...Object.fromEntries(new URLSearchParams(queryOf(this.read()))),
    };
    const unused = Object.entries(asked).filter(
      ([key, value]) => used[key] !== value,
    );
    if (unused.length) {
      const told = unused.map(([key, value]) => `${key}=${value}`).join(", ");
      toast(t("lab-page-unused", { asked: told.slice(0, 120) }));
    }
  }
}
