// The linter refuses what the oldest supported browsers lack.
import { expect, test } from "@playwright/test";
import { ESLint } from "eslint";

const CASES = {
  js: [
    ["document.body.checkVisibility();", "checkVisibility"],
    ["document.body.showPopover();", "showPopover"],
    ['document.body.matches(":popover-open");', ":popover-open"],
    ["Promise.withResolvers();", "withResolvers"],
    ['URL.canParse("/");', "canParse"],
    ["requestIdleCallback(() => {});", "requestIdleCallback"],
    ["/a/v.test(document.title);", "Parsing error"],
    ["[].toSorted().findLast(structuredClone);"],
  ],
  css: [
    [".tip:not(:popover-open) { display: none }", ":popover-open"],
    ["a { b { top: 0 } }", "nesting"],
    ["a { color: light-dark(red, blue) }", "light-dark()"],
    ["a { backdrop-filter: blur(1px) }", "backdrop-filter"],
    ["@starting-style { a { top: 0 } }", "@starting-style"],
    ["@supports selector(:popover-open) { :popover-open { top: 0 } }"],
    ["a:has(b) { height: 100dvh }"],
  ],
};

test("scripts and styles are held to the oldest supported browsers", async () => {
  const eslint = new ESLint();
  for (const folder of ["web/assets", "games/src/superjack/web"])
    for (const [kind, cases] of Object.entries(CASES))
      for (const [code, fault] of cases) {
        const filePath = `crates/${folder}/sample.${kind}`;
        const [{ messages }] = await eslint.lintText(code, { filePath });
        expect(
          messages.map(({ message }) => message),
          code,
        ).toEqual(fault ? [expect.stringContaining(fault)] : []);
      }
});
