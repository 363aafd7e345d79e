// Building a move from taps: the menus on the way, going back, and sending the move.
/** @import { Menu, Offer } from "/protocol" */
/** @import { Table } from "./table.js" */
import { reason } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { t } from "../lib/messages.js";
import { play } from "../sound.js";
import { animate } from "./motion.js";
import { markNew } from "./tap-guard.js";
import { withTwins } from "./twins.js";

/** @typedef {{ tap?: string, menu: Menu, byTwin?: Offer }} Step A step taken, and the menu that it led to. */

const UNFINISHED = " ...";

/** @param {string} move */
export const isUnfinished = (move) => move.endsWith(UNFINISHED);

/** The offer that is a whole move, or else the one that goes furthest toward it. @param {Menu} menu @param {string} move */
export function offerToward(menu, move) {
  const leads = menu.offers.filter(
    (offer) =>
      isUnfinished(offer.move) &&
      `${move} `.startsWith(`${offer.move.slice(0, -UNFINISHED.length)} `),
  );
  return (
    menu.offers.find((offer) => offer.move === move) ??
    leads.sort((a, b) => b.move.length - a.move.length)[0]
  );
}

export class Chooser {
  /** @type {Step[]} */
  steps = [];
  /** @type {Menu | null} */
  #first = null;
  /** Counts decisions, so that an answer to an earlier one is ignored. */
  #decision = 0;
  #sending = false;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  get menu() {
    return this.steps.at(-1)?.menu ?? this.#first;
  }

  /** Starts a decision. @param {Menu | null} menu @param {Step[]} [steps] */
  open(menu, steps = []) {
    this.#decision++;
    this.#first = menu && withTwins(menu);
    markNew(this.#table.element);
    this.#moveTo(menu ? steps : []);
  }

  /** @param {string} id */
  offersOn(id) {
    return this.menu?.offers.filter(({ tap }) => tap === id) ?? [];
  }

  /** @param {string} id */
  isPicked(id) {
    return this.menu?.prompt.picked.includes(id) ?? false;
  }

  cancel() {
    if (this.steps.length && !this.#sending) this.#moveTo([]);
  }

  /** @param {string} id a piece or a seat */
  async tap(id) {
    if (this.#sending) return;
    const [offer, ...more] = this.offersOn(id);
    if (offer && more.length) this.#table.tips.choose(id, [offer, ...more]);
    else if (offer) await this.take(offer);
    else if (this.isPicked(id)) await this.#putBack(id);
    else this.#explain(id);
  }

  /** A drag is two taps, in whichever order the game takes them. @param {string} id @param {string} [onto] */
  async drop(id, onto) {
    if (!onto) return this.isPicked(id) ? undefined : this.tap(id);
    if (this.isPicked(id))
      return this.isPicked(onto) ? undefined : this.tap(onto);
    const before = this.steps;
    const canGoBackward = this.offersOn(onto).length > 0;
    if (this.offersOn(id).length || !canGoBackward) {
      if (!(await this.#step(id)) || this.isPicked(onto)) return;
      if (this.offersOn(onto).length || !canGoBackward) return this.tap(onto);
      this.#moveTo(before);
    }
    if ((await this.#step(onto)) && !this.isPicked(id)) await this.tap(id);
  }

  /** Answers a tap that does nothing. @param {string} id */
  #explain(id) {
    const table = this.#table;
    const [whyNot, element] = [this.menu?.why_not[id], table.board.locate(id)];
    if (!whyNot) return table.tips.describe(id);
    table.refuse(whyNot);
    const shake = [0, -5, 5, -3, 0].map((x) => `translateX(${x}px)`);
    if (element) animate(element, { transform: shake }, 260);
  }

  /** Taps, and says whether that took the move a step further without ending it. @param {string} id */
  async #step(id) {
    const taken = this.steps.length;
    await this.tap(id);
    return this.steps.length > taken;
  }

  /** @param {Offer} offer */
  async take({ move, tap, warning, label }) {
    const decision = this.#decision;
    if (warning) {
      this.#setSending(true);
      const isSure = await confirmed(t("board-sure"), warning, label);
      this.#setSending(false);
      if (!isSure) return;
    }
    if (decision === this.#decision) await this.send(move, tap);
  }

  /**
   * Sends a move, or a step toward one.
   * @param {string} move
   * @param {string} [tap]
   * @returns {Promise<boolean>} whether it was accepted
   */
  async send(move, tap) {
    if (this.#sending) return false;
    const [decision, seat] = [this.#decision, this.#table.view?.seat];
    this.#setSending(true);
    try {
      const answer = await this.#table.onMove(move);
      if (isUnfinished(move) && answer?.menu && decision === this.#decision) {
        play("tick");
        // A second tap would put it back, or take the next step with it.
        const tapped = tap && this.#table.board.locate(tap);
        if (tapped) markNew(tapped);
        const byTwin =
          this.steps.at(-1)?.byTwin ??
          this.offersOn(tap ?? "").find(({ twin }) => twin);
        const menu = withTwins(answer.menu, byTwin);
        this.#moveTo([...this.steps, { tap, menu, byTwin }]);
      }
      return true;
    } catch (error) {
      // A refusal can name cards, and the device may have changed hands.
      if (seat === this.#table.view?.seat) this.#table.refuse(reason(error));
      return false;
    } finally {
      this.#setSending(false);
    }
  }

  /** Unpicks one piece, and picks again those picked after it. @param {string} id */
  async #putBack(id) {
    const index = this.steps.findIndex(({ menu }) =>
      menu.prompt.picked.includes(id),
    );
    if (index < 0) return;
    const later = this.steps.slice(index + 1);
    this.#moveTo(this.steps.slice(0, index));
    for (const { tap } of later) {
      const again = tap
        ? this.offersOn(tap).find(({ move }) => isUnfinished(move))
        : undefined;
      if (again) await this.send(again.move, tap);
    }
  }

  /** @param {boolean} sending */
  #setSending(sending) {
    this.#sending = sending;
    this.#table.element.toggleAttribute("data-sending", sending);
  }

  /** @param {Step[]} steps */
  #moveTo(steps) {
    this.steps = steps;
    this.#table.showChoices();
  }
}
