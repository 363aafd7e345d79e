// The search for a fair game.
/** @import { Findings, GameInfo, LabFindings, LabSearch } from "/protocol" */
/** @import { Message } from "../lib/catalogue.js" */
/** @import { Rules } from "../lib/house-rules.js" */
/** @import { Run } from "./run.js" */
import { api, reason } from "../lib/api.js";
import { button, fill, h } from "../lib/dom.js";
import { field, select, toggle } from "../lib/forms.js";
import { message, t } from "../lib/messages.js";
import { findingsView } from "./findings.js";

/** How far the mean number of moves may stray from that under the rules on the dials. @returns {[string, string][]} */
const lengths = () => [
  ["", t("lab-page-slack.any")],
  ["0.25", t("lab-page-slack.quarter")],
  ["0.1", t("lab-page-slack.tenth")],
];

/**
 * @typedef {object} KeptSearch
 * @property {LabSearch} request with the latest `state` while it runs
 * @property {string} length
 * @property {Findings} [findings]
 * @property {Message | string} [ending] its last status, which may be read in another language; none while it runs
 */

/** @param {GameInfo} game @param {Run} run */
const subjectOf = (game, run) => `${game.id} ${run.of.players}`;

export class Search {
  element = h("section", { class: "sheet lab-search" });
  #allowed = h("details", { class: "more-options" });
  #changes = select(
    ["1", "2", "3"].map((count) => [count, count]),
    "2",
  );
  #length = select(lengths(), "");
  #start = button(
    t("lab-page-search"),
    () => (this.#stop ? this.#stop() : this.#begin()),
    "primary",
  );
  #status = h("p", { class: "muted", role: "status" });
  #progress = h("progress", {
    max: 1,
    hidden: true,
    "aria-label": t("lab-page-search-progress"),
  });
  #results = h("div", { class: "lab-results" });
  /** By key. @type {Map<string, HTMLInputElement>} */
  #switches = new Map();
  /** @type {(() => void) | undefined} */
  #stop;
  #subject = "";
  #current;
  #adopt;
  #onChange;
  /** The latest search. @type {KeptSearch | undefined} */
  kept;

  /**
   * @param {() => { game: GameInfo, run: Run }} current
   * @param {(rules: Rules) => void} adopt
   * @param {() => void} onChange of `kept`
   */
  constructor(current, adopt, onChange) {
    this.#onChange = onChange;
    this.#current = current;
    this.#adopt = adopt;
    fill(
      this.element,
      h("h2", {}, t("lab-page-find")),
      h("p", { class: "muted" }, t("lab-page-find.about")),
      this.#allowed,
      h(
        "div",
        { class: "lab-limits" },
        field(t("lab-page-most-changes"), this.#changes),
        field(t("lab-page-slack"), this.#length),
      ),
      h("div", { class: "lab-status" }, this.#start, this.#status),
      this.#progress,
      this.#results,
    );
  }

  /** Another game, or another number of players, starts afresh. */
  refresh() {
    const { game, run } = this.#current();
    const subject = subjectOf(game, run);
    const usual = run.latest?.balancing_rules;
    this.#start.disabled = !usual && !this.#stop;
    if (subject === this.#subject) return;
    this.#stop?.();
    this.kept = undefined;
    fill(this.#results);
    fill(this.#status);
    if (!usual) return;
    this.#subject = subject;
    this.#offerRules(game, usual);
  }

  /** Shows a search that the page had before, and goes on with it if it was running. @param {KeptSearch} kept */
  restore(kept) {
    const { game, run } = this.#current();
    if (kept.request.of.game !== game.id) return;
    this.#subject = subjectOf(game, run);
    this.#offerRules(game, kept.request.vary);
    this.#changes.value = String(kept.request.max_changes);
    this.#length.value = kept.length;
    this.kept = kept;
    if (!kept.ending) this.#search(game, kept);
    this.#show(game, kept);
  }

  /** @param {GameInfo} game @param {string[]} usual */
  #offerRules(game, usual) {
    const summary = h("summary");
    const count = () =>
      (summary.textContent = t("lab-page-may-change", {
        count: this.#varied().length,
      }));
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

  #begin() {
    const request = this.#request();
    if (!request.vary.length) {
      this.#allowed.open = true;
      return fill(this.#status, t("lab-page-nothing-varied"));
    }
    this.kept = { request, length: this.#length.value };
    this.#search(this.#current().game, this.kept);
  }

  /** @param {GameInfo} game @param {KeptSearch} search */
  async #search(game, search) {
    /** @param {Message | string} status */
    const end = (status) => {
      if (search.ending) return;
      search.ending = status;
      search.request.state = undefined;
      this.#stop = undefined;
      this.#start.textContent = t("lab-page-search");
      this.#progress.hidden = true;
      this.#show(game, search);
      this.#onChange();
    };
    this.#stop = () => end(message("lab-page-stopped"));
    this.#start.textContent = t("lab-page-stop");
    Object.assign(this.#progress, { hidden: false, value: 0 });
    try {
      while (!search.ending) {
        /** @type {LabFindings} */
        const { state, stage, progress, findings } = await api("/lab/balance", {
          body: search.request,
        });
        if (search.ending) return;
        search.request.state = state;
        search.findings = findings;
        if (!stage)
          return end(
            message("lab-page-searched", {
              candidates: findings.candidates,
              games: findings.games,
            }),
          );
        this.#progress.value = progress;
        fill(this.#status, stage);
        this.#show(game, search);
        this.#onChange();
      }
    } catch (error) {
      end(reason(error));
    }
  }

  /** @param {GameInfo} game @param {KeptSearch} search */
  #show(game, { request, findings, ending }) {
    if (ending) fill(this.#status, t("plain", { value: ending }));
    const adopt = ending ? this.#adopt : undefined;
    fill(
      this.#results,
      findings && findingsView(game, request, findings, adopt),
    );
  }
}
