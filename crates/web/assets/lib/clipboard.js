import { h } from "./dom.js";

/**
 * Copies text, also on plain HTTP, where there is no `navigator.clipboard`. Says whether it could.
 * @param {string} text
 */
export async function copyText(text) {
  if (
    await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    )
  )
    return true;
  const [focused, carrier] = [
    document.activeElement,
    h("textarea", { class: "unseen", readonly: true }, text),
  ];
  // Outside an open dialog nothing can be selected.
  (focused?.closest("dialog") ?? document.body).append(carrier);
  carrier.select();
  const copied = document.execCommand("copy");
  carrier.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
