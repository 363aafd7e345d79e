// Finds the globals, members, attributes and selectors in a script that a supported browser lacks.
import { data, lackedBy, rule } from "./support.js";

const interfaces = { ...data.api, ...data.javascript.builtins };

/**
 * A linter knows no types, so a member is refused if every supported interface that has it got it too late.
 * An interface that is itself too new is caught at its global.
 */
const members = new Map();
for (const owner of Object.values(interfaces)) {
  if (lackedBy(owner)) continue;
  for (const [name, member] of Object.entries(owner))
    if (!members.has(name) || members.get(name))
      members.set(name, lackedBy(member));
}

function memberLackedBy(object, name) {
  const owner = interfaces[object.name];
  const known = owner?.[`${name}_static`] ?? owner?.[name];
  return known ? lackedBy(known) : members.get(name);
}

export default rule((check, source) => {
  function checkSelectors(node, text) {
    for (const [whole, name] of text.matchAll(/::?([a-z][a-z-]+)/g))
      check(node, whole, lackedBy(data.css.selectors[name]));
  }
  const selecting =
    "CallExpression:matches([callee.name=find], [callee.property.name=/^(querySelector|querySelectorAll|matches|closest)$/])";
  return {
    "MemberExpression[computed=false] > Identifier.property": (node) =>
      check(node, node.name, memberLackedBy(node.parent.object, node.name)),
    "CallExpression[callee.name=/^(h|assign)$/] > ObjectExpression > Property":
      ({ key }) => {
        const name = key.name ?? key.value;
        check(key, name, lackedBy(data.html.global_attributes[name]));
      },
    [`${selecting} Literal[raw=/:/]`]: (node) => checkSelectors(node, node.raw),
    [`${selecting} TemplateElement`]: (node) =>
      checkSelectors(node, node.value.raw),
    "Program:exit"() {
      const { variables } = source.scopeManager.globalScope;
      for (const { name, references } of variables) {
        const feature = interfaces[name] ?? data.api.Window[name];
        for (const { identifier } of references)
          check(identifier, name, lackedBy(feature));
      }
    },
  };
});
