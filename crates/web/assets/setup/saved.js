// The positions that are kept on this device.
/** @import { Draft } from "./draft.js" */
import { openDialog, toast } from "../lib/dialog.js";
import { button, fill, h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { field } from "../lib/forms.js";
import { iconOnly } from "../lib/icons.js";
import { t } from "../lib/messages.js";
import { stored } from "../lib/storage.js";

const MAX_NAME = 60;

/** @param {string} game @param {string} name */
const allBut = (game, name) =>
  stored.positions
    .of(game)
    .get()
    .filter((position) => position.name !== name);

/** @param {Draft} draft @param {Blob} record */
export function openSave(draft, record) {
  const { game } = draft;
  const kept = stored.positions.of(game);
  const taken = kept.get().map(({ name }) => name);
  const usual = [...taken, ""]
    .map((_, index) => t("setup-name.usual", { number: index + 1 }))
    .find((name) => !taken.includes(name));
  const name = h("input", {
    type: "text",
    required: true,
    pattern: ".*\\S.*",
    maxlength: MAX_NAME,
    value: usual,
  });
  const form = h(
    "form",
    {},
    field(t("setup-name"), name, t("setup-name.about")),
    h(
      "div",
      { class: "actions" },
      button(t("setup-download"), () =>
        download(record, `${game}-position.fray`),
      ),
      h("button", { class: "button primary" }, t("setup-save")),
    ),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const position = { name: name.value.trim(), fragment: draft.fragment() };
    const lasts = kept.set([position, ...allBut(game, position.name)]);
    dialog.close();
    dialog.remove();
    toast(lasts ? t("setup-kept") : t("setup-kept.briefly"));
  });
  const dialog = openDialog(t("setup-save.title"), form);
  name.select();
}

/** @param {string} game */
export function openSaved(game) {
  const kept = stored.positions.of(game);
  const list = h("div");
  /** @param {{ name: string, fragment: string }} position */
  const line = ({ name, fragment }) =>
    h(
      "li",
      {},
      h("a", { href: `#${fragment}`, onclick: () => dialog.close() }, name),
      iconOnly("close", t("setup-delete", { name }), () => {
        kept.set(allBut(game, name));
        draw();
      }),
    );
  const draw = () =>
    fill(
      list,
      kept.get().length
        ? h("ul", { class: "saved" }, kept.get().map(line))
        : h("p", { class: "muted" }, t("setup-saved.none")),
    );
  const dialog = openDialog(t("setup-saved.title"), draw());
}
