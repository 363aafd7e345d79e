// Files to and from the player's device.
import { attempt } from "./dialog.js";
import { h } from "./dom.js";

/** @param {Blob} content @param {string} name */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/**
 * Makes a button ask for a file.
 * @param {HTMLElement} control
 * @param {string} accept
 * @param {(file: File) => Promise<unknown>} open its failure is reported in a toast
 */
export function opensFile(control, accept, open) {
  const picker = h("input", { type: "file", accept, hidden: true });
  picker.addEventListener(
    "change",
    attempt(async () => {
      const [file] = picker.files ?? [];
      picker.value = "";
      if (file) await open(file);
    }),
  );
  control.after(picker);
  control.addEventListener("click", () => picker.click());
}
