// The languages that tests are repeated in.
import { readdirSync } from "node:fs";
import { SMALL_PHONE } from "./screens.js";

export const PSEUDO = "en-XA";
/** Every real one's tag. */
export const LANGUAGES = readdirSync("crates/words/languages");
/** Those that are hardest on a layout: the longest words, another alphabet, and no spaces. `CARDFRAY_LANGUAGES` names others. */
export const HARDEST = process.env.CARDFRAY_LANGUAGES?.split(",") ?? [
  "de",
  "uk",
  "zh-Hans",
];

/** @param {string} locale */
export const phoneIn = (locale) => ({
  ...SMALL_PHONE,
  locale,
  reducedMotion: "reduce",
});

/**
 * Declares tests for the smallest phone in the pseudo-language, and again as long ones in the hardest languages.
 * @param {import("@playwright/test").TestType<any, any>} test
 * @param {() => void} declare
 */
export function inEachLanguage(test, declare) {
  for (const locale of [PSEUDO, ...HARDEST])
    test.describe(`in ${locale} @server${locale === PSEUDO ? "" : " @long"}`, () => {
      test.use(phoneIn(locale));
      declare();
    });
}
