// What can be done with the rules on the dials: play them, pass them on, watch them and keep their report.
/** @import { Created, GameInfo, LabReport, LabSample } from "/protocol" */
/** @import { Run } from "./run.js" */
import { openOptions } from "../home/options.js";
import { fullAddress, goTo, canInvite } from "../lib/address.js";
import { api, request } from "../lib/api.js";
import { copyText } from "../lib/clipboard.js";
import { attempt, toast } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { percent, t } from "../lib/messages.js";
import { queryOf } from "./dials.js";

/** In the order of the lab's samples. */
const sampleTitles = () => [
  t("lab-page-typical"),
  t("lab-page-shortest"),
  t("lab-page-longest"),
  t("lab-page-liveliest"),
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
        t("lab-page-report-file", { game: of.game }),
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
  const invite = button(t("lab-page-invite"), () => openTable("invite"));
  const copyLink = attempt(async () => {
    const link = fullAddress(`/lab${queryOf(current().run.of)}`);
    const isCopied = await copyText(link);
    toast(isCopied ? t("lab-page-copied") : link);
  });
  const save = button(
    t("lab-page-save"),
    attempt(() =>
      saveReport(current().run, (progress) => {
        save.textContent = t("lab-page-testing", {
          progress: percent(progress),
        });
      }).finally(() => (save.textContent = t("lab-page-save"))),
    ),
  );
  const replays = sampleTitles().map((title, place) =>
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
      h("h2", {}, t("lab-page-try")),
      h(
        "div",
        { class: "actions" },
        button(t("lab-page-play"), () => openTable(), "primary"),
        invite,
        button(t("lab-page-copy"), copyLink),
        save,
      ),
      h("h3", {}, t("lab-page-watch")),
      h("div", { class: "actions" }, replays),
    ),
    refresh() {
      const { game, run } = current();
      invite.hidden = !canInvite || game.max_players === 1;
      save.disabled = !run.latest;
      replays.forEach(
        (replay, place) => (replay.disabled = !run.latest?.samples[place]),
      );
    },
  };
}
