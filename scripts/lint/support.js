// The oldest browsers that the pages support, and what MDN's data says that they lack.
import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const OLDEST = {
  safari: "16.4",
  safari_ios: "16.4",
  chrome: "111",
  chrome_android: "111",
  edge: "111",
  firefox: "121",
  firefox_android: "121",
};

const isNoLater = (version, than) =>
  typeof version === "string" &&
  version.replace("≤", "").localeCompare(than, "en", { numeric: true }) <= 0;

function isSupported(statements, version, prefix) {
  return [statements ?? []]
    .flat()
    .some(
      (each) =>
        isNoLater(each.version_added, version) &&
        !isNoLater(each.version_removed, version) &&
        !each.flags &&
        !each.alternative_name &&
        (!each.prefix || each.prefix === prefix),
    );
}

/** The first of the oldest browsers to lack a feature, even under `prefix`. Nothing for one that MDN does not list. */
export function lackedBy(feature, prefix) {
  const support = feature?.__compat?.support;
  const [browser, version] =
    Object.entries(support ? OLDEST : {}).find(
      ([name, oldest]) => !isSupported(support[name], oldest, prefix),
    ) ?? [];
  return browser && `${data.browsers[browser].name} ${version}`;
}

/** An ESLint rule. Its option lists the names that may be used all the same. */
export function rule(listeners) {
  return {
    meta: {
      type: "problem",
      schema: [{ type: "array", items: { type: "string" } }],
      messages: {
        missing:
          "{{browser}} lacks {{name}}. If that does no harm, list it in eslint.config.js.",
      },
    },
    create(context) {
      const [allowed = []] = context.options;
      function check(node, name, browser) {
        if (browser && !allowed.includes(name.split(": ")[0]))
          context.report({
            loc: node.loc,
            messageId: "missing",
            data: { browser, name },
          });
      }
      return listeners(check, context.sourceCode);
    },
  };
}
