// Finds what a style sheet uses, outside `@supports`, that a supported browser lacks.
import { data, lackedBy, rule } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;
const WEBKIT = "-webkit-";

/** MDN files a function or a unit under its type, at any depth. */
function findType(name, within = types) {
  if (within[name]) return within[name];
  return Object.entries(within)
    .filter(([key]) => key !== "__compat")
    .map(([, inner]) => findType(name, inner))
    .find(Boolean);
}

export default rule((report, source) => {
  const around = (node, test) => source.getAncestors(node).findLast(test);
  function check(node, name, browser) {
    const isGuarded = around(node, (outer) => outer.name === "supports");
    if (!isGuarded) report(node, name, browser);
  }
  const checkSelector = (colons) => (node) =>
    check(node, colons + node.name, lackedBy(selectors[node.name]));
  return {
    Atrule: (node) =>
      check(node, `@${node.name}`, lackedBy(atRules[node.name])),
    Feature: (node) =>
      check(node, node.name, lackedBy(atRules.media[node.name])),
    "Rule :matches(Rule, Atrule)": (node) =>
      check(node, "nesting", lackedBy(selectors.nesting)),
    PseudoClassSelector: checkSelector(":"),
    PseudoElementSelector: checkSelector("::"),
    Declaration(node) {
      const { property } = node;
      const hasPrefixedTwin = source
        .getParent(node)
        .children?.some((other) => other.property === WEBKIT + property);
      const prefix = hasPrefixedTwin ? WEBKIT : undefined;
      check(node, property, lackedBy(properties[property], prefix));
    },
    "Declaration Identifier"(node) {
      const { property } = around(node, ({ type }) => type === "Declaration");
      const feature = properties[property];
      if (!lackedBy(feature))
        check(
          node,
          `${property}: ${node.name}`,
          lackedBy(feature?.[node.name]),
        );
    },
    Function: (node) =>
      check(node, `${node.name}()`, lackedBy(findType(node.name))),
    Dimension: (node) =>
      check(node, node.unit, lackedBy(types.length[node.unit])),
  };
});
