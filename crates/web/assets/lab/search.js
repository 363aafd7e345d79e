// The search for a fair game.
/** @import { Finding, Findings, GameInfo, LabFindings, LabSearch, Measured } from "/protocol" */
/** @import { Rules } from "../lib/house-rules.js" */
/** @import { Run } from "./run.js" */
import { api, reason } from "../lib/api.js";
import { assign, button, fill, h } from "../lib/dom.js";
import { field, select, toggle } from "../lib/forms.js";
import { differences } from "../lib/house-rules.js";
import { BOT_NAMES, intervalText, valueText } from "./measures.js";

/** How far the mean number of moves may stray from that under the rules on the dials. @type {[string, string][]} */
const LENGTHS = [
  ["", "Any"],
  ["0.25", "Within a quarter"],
  ["0.1", "Within a tenth"],
];

/** @type {Record<Findings["outcome"], string>} */
const OUTCOMES = {
  unconfirmed: "The fairest so far, not yet confirmed on fresh deals:",
  fair: "The first is a fair game, confirmed on fresh deals:",
  unsure: "The first may be fair, but it would take more games to show it:",
  unfair: "No fair game was found. These come nearest:",
  outside_limits:
    "No game was found within the limit on length. These come nearest:",
};

export class Search {
  element = h("section", { class: "sheet lab-search" });
  #allowed = h("details", { class: "more-options" });
  #changes = select(
    ["1", "2", "3"].map((count) => [count, count]),
    "2",
  );
  #length = select(LENGTHS, "");
  #start = button(
    "Search",
    () => (this.#stop ? this.#stop() : this.#search()),
    "primary",
  );
  #status = h("p", { class: "muted", role: "status" });
  #progress = h("progress", {
    max: 1,
    hidden: true,
    "aria-label": "The search",
  });
  #results = h("div", { class: "lab-results" });
  /** By key. @type {Map<string, HTMLInputElement>} */
  #switches = new Map();
  /** @type {(() => void) | undefined} */
  #stop;
  #subject = "";
  #current;
  #adopt;

  /** @param {() => { game: GameInfo, run: Run }} current @param {(rules: Rules) => void} adopt */
  constructor(current, adopt) {
    this.#current = current;
    this.#adopt = adopt;
    fill(
      this.element,
      h("h2", {}, "Find a fair game"),
      h(
        "p",
        { class: "muted" },
        "Starts from the rules on the dials, and spends most of its games on the promising changes.",
      ),
      this.#allowed,
      h(
        "div",
        { class: "lab-limits" },
        field("Changes at most", this.#changes),
        field("Length", this.#length),
      ),
      h("div", { class: "lab-status" }, this.#start, this.#status),
      this.#progress,
      this.#results,
    );
  }

  /** Another game, or another number of players, starts afresh. */
  refresh() {
    const { game, run } = this.#current();
    const subject = `${game.id} ${run.of.players}`;
    const usual = run.latest?.balancing_rules;
    this.#start.disabled = !usual && !this.#stop;
    if (subject === this.#subject) return;
    this.#stop?.();
    fill(this.#results);
    fill(this.#status);
    if (!usual) return;
    this.#subject = subject;
    const summary = h("summary");
    const count = () =>
      (summary.textContent = `Rules that may change: ${this.#varied().length}`);
    this.#switches = new Map();
    const rows = game.house_rules.map(({ key, label }) => {
      const control = toggle(usual.includes(key), count);
      this.#switches.set(key, control);
      return field(label, control);
    });
    count();
    fill(this.#allowed, summary, h("div", { class: "lab-limits" }, rows));
  }

  #varied() {
    return [...this.#switches]
      .filter(([, control]) => control.checked)
      .map(([key]) => key);
  }

  /** @returns {LabSearch} */
  #request() {
    const { of, latest } = this.#current().run;
    const [moves, slack] = [
      latest?.moves.value ?? 0,
      Number(this.#length.value),
    ];
    return {
      of,
      vary: this.#varied(),
      max_changes: Number(this.#changes.value),
      min_moves: slack ? Math.floor(moves * (1 - slack)) : undefined,
      max_moves: slack ? Math.ceil(moves * (1 + slack)) : undefined,
    };
  }

  async #search() {
    const [body, { game }] = [this.#request(), this.#current()];
    if (!body.vary.length) {
      this.#allowed.open = true;
      return fill(this.#status, "Let one rule change at least.");
    }
    const running = new AbortController();
    /** @type {Findings | undefined} */
    let latest;
    /** @param {string} status */
    const end = (status) => {
      if (running.signal.aborted) return;
      running.abort();
      this.#stop = undefined;
      this.#start.textContent = "Search";
      this.#progress.hidden = true;
      fill(this.#status, status);
      if (latest) this.#show(game, latest);
    };
    this.#stop = () => end("Stopped early.");
    this.#start.textContent = "Stop";
    Object.assign(this.#progress, { hidden: false, value: 0 });
    try {
      while (!running.signal.aborted) {
        /** @type {LabFindings} */
        const { state, stage, progress, findings } = await api("/lab/balance", {
          body,
        });
        if (running.signal.aborted) return;
        body.state = state;
        this.#progress.value = progress;
        this.#show(game, (latest = findings));
        if (stage) fill(this.#status, stage);
        else
          end(
            `${findings.candidates} candidates, ${findings.games.toLocaleString("en-GB")} games.`,
          );
      }
    } catch (error) {
      end(reason(error));
    }
  }

  /** @param {GameInfo} game @param {Findings} findings */
  #show(game, { outcome, best, strong, players }) {
    const wins = players === 1 ? "Games won" : "The starter wins";
    /** @param {Measured} measured */
    const told = ({ shares: [share] }) =>
      share && `${valueText(share, true)} (${intervalText(share, true)})`;
    /** @param {Finding} finding @param {number} place */
    const row = ({ rules, measured }, place) =>
      h(
        "li",
        {},
        h(
          "p",
          {},
          h("b", {}, differences(game, rules).join(" · ") || "Standard rules"),
          h(
            "small",
            {},
            `${wins} ${told(measured)}, in ${measured.moves_per_game.value.toFixed(0)} moves.`,
          ),
          !place &&
            strong &&
            h("small", {}, `With ${BOT_NAMES[strong.bot]}: ${told(strong)}.`),
        ),
        // While the search runs the rows change, and a tap could land on the wrong one.
        assign(
          button("Use", () => this.#adopt(rules)),
          { disabled: Boolean(this.#stop) },
        ),
      );
    fill(
      this.#results,
      h("p", {}, OUTCOMES[outcome]),
      h("ol", {}, best.map(row)),
    );
  }
}
