// The pages' own words. ESLint holds the id and the arguments of each `t`, `rich` and `message` to the catalogues.
/** @import { Arguments, Message, Seat } from "./catalogue.js" */
import { language, say, sayInParts } from "./catalogue.js";

export { language, numeral } from "./catalogue.js";

/** A message in words. */
export const t = say;

/** A sentence with links or other elements among its arguments, as children for `h`. */
export const rich = sayInParts;

/** One message as another's argument, where its gender or another attribute may matter. @param {string} id @param {Arguments} [args] @returns {Message} */
export const message = (id, args) => ({ id, args });

/** For a module that could not be fetched. @returns {never} */
export function notLoaded() {
  throw new Error(t("general-not-loaded"));
}

/** A person as an argument. @param {string} name as a view gives it @param {boolean} you @returns {Seat} */
export const person = (name, you) => ({
  seat: 0,
  you,
  name: message("plain", { value: name }),
});

/** @param {number} share 1 for 100% @param {number} [digits] */
export const percent = (share, digits = 0) =>
  t("plain", { value: { percent: share * 100, digits } });

/** The locale for dates: the reader's own region's, if their browser names one for this language. */
export const dateLocale = () =>
  navigator.languages.find((own) => own.startsWith(`${language.tag}-`)) ??
  language.formats;
