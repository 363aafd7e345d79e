// Why each army's men fell since the viewer's last card, kept in sight beside them.
/** @import { Event as GameEvent } from "/protocol" */
/** @import { Table } from "../../assets/skin-api.js" */
import { fill, h, t, withCards } from "../../assets/skin-api.js";

const PLAYS = ["play", "ace", "kill"];
/** As many as there is room for. The log has them all. */
const REASONS_SHOWN = 2;

/** @typedef {{ seat: number | null, reason: string, men: string[] }} Loss */

export class Falls {
  /** By seat. */
  lists = [1, 2].map(() =>
    h("ol", { class: "falls", "aria-label": t("twelve-table-falls") }),
  );
  /** @type {Loss[]} */
  #losses = [];
  /** The latest card played. @type {GameEvent | undefined} */
  #played;
  #isKill = false;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    table.on("event", (event) => {
      this.#note(event);
      this.#show();
    });
    table.on("settled", ({ events }) => this.retell(events));
  }

  /** @param {GameEvent[]} events */
  retell(events) {
    this.#losses = [];
    this.#played = undefined;
    for (const event of events) this.#note(event);
    this.#show();
  }

  /** @param {GameEvent} event */
  #note(event) {
    const { kind, seat, focus = [] } = event;
    if (PLAYS.includes(kind)) {
      this.#played = event;
      this.#isKill = kind === "kill";
      if (seat === (this.#table.board.viewer.seat ?? seat)) this.#losses = [];
    }
    if (kind !== "fall") return;
    const [reason, last] = [this.#reason() ?? event.text, this.#losses.at(-1)];
    this.#isKill = false;
    if (last?.seat === seat && last.reason === reason) last.men.push(...focus);
    else this.#losses.push({ seat, reason, men: [...focus] });
  }

  #reason() {
    const card = this.#played?.focus?.[0];
    if (!card) return undefined;
    return this.#isKill
      ? t("twelve-table-killed", { card })
      : t("twelve-table-unanswered", { card });
  }

  #show() {
    /** @param {Loss} loss */
    const line = ({ reason, men }) =>
      h("li", {}, h("b", {}, `−${men.length}`), " ", withCards(reason));
    this.lists.forEach((list, index) => {
      const own = this.#losses.filter(({ seat }) => seat === index + 1);
      fill(list, own.slice(-REASONS_SHOWN).map(line));
    });
    this.#table.mark(
      "just-fallen",
      this.#losses.flatMap(({ men }) => men),
    );
  }
}
