// A record in a link's fragment, which reaches no server: `/open#KIND=RECORD&…`, with the record deflated and in base64url.
import { t } from "../lib/messages.js";

/** @typedef {"game" | "position" | "challenge"} Kind */

/** @type {Kind[]} */
const KINDS = ["game", "position", "challenge"];
const MAX_CHARACTERS = 100_000;
const MAX_BYTES = 4 * 2 ** 20;
const DAMAGED = t("share-broken.damaged");
const TOO_LONG = t("share-broken.too-long");

/** The record comes last, so that a link that is cut short cannot pass for a whole one. @param {Kind} kind @param {Blob} record @param {Record<string, string>} details */
export async function linkPath(kind, record, details, page = "open") {
  const deflated = record
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const packed = btoa(
    Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""),
  )
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  const fragment = String(new URLSearchParams({ ...details, [kind]: packed }));
  if (fragment.length > MAX_CHARACTERS)
    throw new Error(t("share-game-too-long"));
  return `/${page}#${fragment}`;
}

/** It stops at the largest record, since a short fragment can unpack to a great deal. @param {string} packed */
async function unpack(packed) {
  const text = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const reader = new Blob([Uint8Array.from(text, (byte) => byte.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const parts = [];
  for (let size = 0; size <= MAX_BYTES;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(parts);
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
  return undefined;
}

/** @param {string} fragment without its `#` */
export async function readLink(fragment) {
  if (fragment.length > MAX_CHARACTERS) throw new Error(TOO_LONG);
  const details = new URLSearchParams(fragment);
  const kind = KINDS.find((each) => details.has(each));
  if (!kind) throw new Error(DAMAGED);
  const record = await unpack(details.get(kind) ?? "").catch(() => {
    throw new Error(DAMAGED);
  });
  if (!record) throw new Error(TOO_LONG);
  return { kind, record, details };
}
