// Every language's words, for an isolate that serves readers of them all.
/** @import { Arguments } from "../assets/lib/catalogue.js" */
import { language, say } from "../assets/lib/catalogue.js";
import { CATALOGUES } from "./built.js";

/** The best that there is for a tag, or for a whole `Accept-Language` header. @param {string} wishes */
export function languageFor(wishes) {
  const ranked = wishes.split(",").map((wish) => {
    const [tag = "", weight = "1"] = wish
      .trim()
      .toLowerCase()
      .split(/;\s*q=/);
    const known = Object.keys(CATALOGUES).find(
      (own) => own.split("-")[0] === tag.split("-")[0],
    );
    return { known, weight: Number(weight) };
  });
  return (
    ranked
      .filter(({ known, weight }) => known && weight > 0)
      .sort((a, b) => b.weight - a.weight)[0]?.known ?? "en"
  );
}

/** @param {string} tag @param {string} id @param {Arguments} [args] */
export function sayIn(tag, id, args) {
  Object.assign(language, CATALOGUES[tag]);
  return say(id, args);
}

/** @param {string} tag @param {string} id @param {{ until: number }} [bar] */
export function refusalBody(tag, id, bar) {
  const args = bar
    ? { hours: Math.ceil((bar.until - Date.now()) / 3_600_000) }
    : {};
  return { error: sayIn(tag, id, args), message: { id, args } };
}

/** @param {Request} request @param {number} status @param {string} id @param {{ until: number }} [bar] */
export function refusal(request, status, id, bar) {
  const body = refusalBody(
    languageFor(request.headers.get("accept-language") ?? ""),
    id,
    bar,
  );
  const headers = new Headers();
  if (bar)
    headers.set(
      "retry-after",
      String(Math.ceil((bar.until - Date.now()) / 1000)),
    );
  return Response.json(body, { status, headers });
}
