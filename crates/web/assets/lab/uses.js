// What can be done with the rules on the dials: play them, pass them on, watch them and keep their report.
/** @import { Created, GameInfo, LabReport, LabSample } from "/protocol" */
/** @import { Run } from "./run.js" */
import { openOptions } from "../home/options.js";
import { fullAddress, goTo, hasServer } from "../lib/address.js";
import { api, request } from "../lib/api.js";
import { copyText } from "../lib/clipboard.js";
import { attempt, toast } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { queryOf } from "./dials.js";

/** In the order of the lab's samples. */
const SAMPLES = [
  "A typical game",
  "The shortest",
  "The longest",
  "The most lead changes",
];

/** @param {Run} run @param {LabSample} sample */
async function watch({ of }, { index }) {
  const record = await request("/lab/record", { body: { of, index } });
  /** @type {Created} */
  const { table } = await api("/records", { body: await record.blob() });
  goTo(`/replay/${table}`);
}

/** @param {Run} run @param {(progress: number) => void} onProgress */
async function saveReport({ of, latest }, onProgress) {
  let state = latest?.state;
  for (;;) {
    /** @type {LabReport} */
    const answer = await api("/lab/report", { body: { of, state } });
    if (answer.html)
      return download(
        new Blob([answer.html], { type: "text/html" }),
        `${of.game}-report.html`,
      );
    state = answer.state;
    onProgress(answer.progress);
  }
}

/** @param {() => { game: GameInfo, run: Run }} current */
export function uses(current) {
  /** @param {string} [rival] */
  function openTable(rival) {
    const { game, run } = current();
    openOptions(game, rival, run.of);
  }
  const invite = button("Invite a friend", () => openTable("invite"));
  const copyLink = attempt(async () => {
    const link = fullAddress(`/lab${queryOf(current().run.of)}`);
    const isCopied = await copyText(link);
    toast(
      isCopied
        ? "The link is copied. It opens these rules, ready to play."
        : link,
    );
  });
  const save = button(
    "Save the report",
    attempt(() =>
      saveReport(current().run, (progress) => {
        save.textContent = `Testing moves: ${Math.round(progress * 100)}%`;
      }).finally(() => (save.textContent = "Save the report")),
    ),
  );
  const replays = SAMPLES.map((title, place) =>
    button(
      title,
      attempt(async () => {
        const { run } = current();
        const sample = run.latest?.samples[place];
        if (sample) await watch(run, sample);
      }),
    ),
  );
  return {
    element: h(
      "section",
      { class: "sheet lab-uses" },
      h("h2", {}, "Try these rules"),
      h(
        "div",
        { class: "actions" },
        button("Play them", () => openTable(), "primary"),
        invite,
        button("Copy a link", copyLink),
        save,
      ),
      h("h3", {}, "Watch the bots"),
      h("div", { class: "actions" }, replays),
    ),
    refresh() {
      const { game, run } = current();
      invite.hidden = !hasServer || game.max_players === 1;
      save.disabled = !run.latest;
      replays.forEach(
        (replay, place) => (replay.disabled = !run.latest?.samples[place]),
      );
    },
  };
}
