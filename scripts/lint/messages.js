// Holds the id and the arguments of each message in a script to the catalogues of every language.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Visitor, parse } from "@fluent/syntax";

const CRATES = join(import.meta.dirname, "../../crates");
/** Those that pages are sent. `crates/web/src/words.rs` chooses the same. */
const FOR_PAGES = /(^|\/)(common|table|pages\/[\w-]+)\.ftl$/;
const GAMES_OWN = /^games\/src\/\w+\/table\.ftl$/;

/** The variables of a pattern, and the entries that it refers to. */
class Uses extends Visitor {
  names = [];
  references = [];

  visitVariableReference({ id }) {
    this.names.push(id.name.split("-")[0]);
  }

  visitMessageReference({ id, attribute }) {
    this.references.push(attribute ? `${id.name}.${attribute.name}` : id.name);
  }
}

const catalogues = (folder) =>
  readdirSync(join(CRATES, folder), { recursive: true })
    .map((path) => `${folder}/${path}`)
    .filter((path) => FOR_PAGES.test(path));

/** By language and then by id, what each entry uses. */
const languages = new Map();
for (const path of [
  ...catalogues("words/languages"),
  ...catalogues("games/src").filter((own) => GAMES_OWN.test(own)),
]) {
  const [, tag = "en"] = path.match(/^words\/languages\/([^/]+)/) ?? [];
  const entries = languages.get(tag) ?? new Map();
  languages.set(tag, entries);
  const { body } = parse(readFileSync(join(CRATES, path), "utf8"), {});
  for (const { type, id, value, attributes } of body) {
    if (type !== "Message") continue;
    const own = attributes.map((each) => [
      `${id.name}.${each.id.name}`,
      each.value,
    ]);
    for (const [name, pattern] of [[id.name, value], ...own]) {
      if (pattern && !entries.has(name)) entries.set(name, new Uses());
      if (pattern) entries.get(name).visit(pattern);
    }
  }
}

function needsIn(entries, id) {
  const { names, references } = entries.get(id) ?? new Uses();
  return [...names, ...references.flatMap((own) => needsIn(entries, own))];
}

const needs = (id) =>
  [...languages.values()].flatMap((entries) => needsIn(entries, id));

export default {
  create: (context) => ({
    "CallExpression[callee.name=/^(t|rich|message)$/]"(node) {
      const [id, given] = node.arguments;
      const report = (message) => context.report({ node, message });
      const names = given?.properties?.map(({ key }) => key?.name);
      if (
        typeof id?.value !== "string" ||
        (given && (!names || names.includes(undefined)))
      )
        return report(
          "Spell out a message's id and the names of its arguments.",
        );
      if (!languages.get("en").has(id.value))
        return report(`No catalogue of the pages has "${id.value}".`);
      for (const name of new Set(needs(id.value)))
        if (!names?.includes(name))
          report(`"${id.value}" needs the argument ${name}.`);
    },
  }),
};
