// Entering people by name. The server reads the list, and the organiser sees what it has read before anyone is entered.
/** @import { ListReading, NameList } from "/protocol" */
import { reason } from "../lib/api.js";
import { attempt } from "../lib/dialog.js";
import { assign, button, fill, h } from "../lib/dom.js";
import { opensFile } from "../lib/files.js";
import { t } from "../lib/messages.js";
import { stored } from "../lib/storage.js";
import { asPlayer } from "./identity.js";

const TYPING_PAUSE = 250;

/** @param {string} id the tournament's @param {() => void} [entered] */
export function nameEntry(id, entered) {
  const text = h("textarea", {
    rows: 5,
    spellcheck: "false",
    "aria-label": t("desk-names"),
    placeholder: t("desk-names-prompt"),
  });
  const [remarks, preview] = [h("div", { role: "status" }), h("div")];
  const send = button("", attempt(enter), "primary");
  const open = button(t("desk-open-file"), () => {}, "quiet link");
  /** What the organiser has been shown. @type {string[]} */
  let names = [];
  let [reading, asked, timer] = ["", 0, 0];
  const draft = stored.namesAndReading.of(id);
  [text.value = "", reading = ""] = draft.get();
  const keep = () => draft.set([text.value, reading]);

  /** @param {ListReading} way @param {string} chosen */
  const choice = ({ id: own, sample, count }, chosen) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name: "reading",
        value: own,
        checked: own === chosen,
        // A click, so that a guess which is right can be confirmed.
        onclick: () => ((reading = own), keep(), read()),
      }),
      h(
        "span",
        {},
        h("bdi", {}, sample.join(" · ")),
        " ",
        h("small", {}, t("desk-name-count", { count })),
      ),
    );

  /** @param {string[]} lines @param {string} kind */
  const sentences = (lines, kind) =>
    lines.map((line) => h("p", { class: kind }, line));

  /** @param {NameList} [list] @param {string} [refusal] */
  function show(list, refusal) {
    const wasChoosing = preview.contains(document.activeElement);
    names = list?.names ?? [];
    send.textContent = t("desk-enter-names", { count: names.length });
    send.disabled = !names.length;
    fill(
      remarks,
      sentences(refusal ? [refusal] : (list?.unclear ?? []), "unclear"),
      sentences(list?.notes ?? [], "muted"),
    );
    fill(
      preview,
      list &&
        list.readings.length > 1 &&
        h(
          "fieldset",
          { class: "readings" },
          h("legend", {}, t("desk-read-as")),
          list.readings.map((way) => choice(way, list.reading)),
        ),
      names.length > 0 &&
        h(
          "ol",
          { class: "read-names" },
          names.map((name) => h("li", {}, h("bdi", {}, name))),
        ),
    );
    if (wasChoosing)
      [...preview.querySelectorAll("input")]
        .find((own) => own.checked)
        ?.focus();
  }

  /** @param {Blob} [body] @returns {Promise<boolean>} whether it was read */
  async function read(body = new Blob([text.value])) {
    const own = ++asked;
    send.disabled = true;
    const path = `/tournaments/${id}/lists?reading=${encodeURIComponent(reading)}`;
    try {
      /** @type {NameList} */
      const list = await asPlayer(path, { body });
      if (own === asked) show(list);
      return true;
    } catch (error) {
      if (own === asked) show(undefined, reason(error));
      return false;
    }
  }

  async function enter() {
    await asPlayer(`/tournaments/${id}/entries`, { body: { names } });
    [text.value, reading] = ["", ""];
    draft.remove();
    asked++;
    show();
    entered?.();
  }

  assign(text, {
    oninput() {
      keep();
      asked++;
      send.disabled = true;
      clearTimeout(timer);
      timer = window.setTimeout(read, TYPING_PAUSE);
    },
  });
  const buttons = h("div", { class: "buttons" }, send, open);
  opensFile(open, ".txt,.csv,.tsv,text/plain,text/csv", async (file) => {
    reading = "";
    // Its text is put where it can be mended. A file reader heeds a byte-order mark, which `text()` does not.
    const reader = new FileReader();
    reader.onload = () => ((text.value = String(reader.result)), keep());
    if (await read(file)) reader.readAsText(file);
  });
  show();
  if (text.value) read();
  return h("div", { class: "name-entry" }, text, remarks, preview, buttons);
}
