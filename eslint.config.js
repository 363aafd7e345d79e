import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

export default defineConfig([
  globalIgnores(["target", "dist", "test-results", "**/.venv"]),
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 300],
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
    },
  },
  {
    files: ["crates/web/assets/**", "crates/games/src/*/web/**"],
    ignores: [
      "crates/web/assets/lib/{address,transport}.js",
      "crates/web/assets/online/{link,tunnel}.js",
    ],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["assign", "replace", "origin", "pathname"].map((property) => ({
          object: "location",
          property,
          message: "The static site may be in any folder: use lib/address.js.",
        })),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: [
            "AssignmentExpression[left.property.name=/^(href|src)$/]",
            "ImportExpression > Literal[value=/^\\u002F/]",
            "ImportExpression TemplateElement:first-child[value.raw=/^\\u002F/]",
          ].join(),
          message:
            "The static site may be in any folder: set an address with h or assign, and import by a relative path.",
        },
      ],
    },
  },
  {
    files: ["crates/games/src/*/web/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              regex:
                "^(?!\\./[\\w-]+\\.js$|\\.\\./\\.\\./assets/skin-api\\.js$)",
              message: "A game imports only its own files and skin-api.js.",
            },
          ],
        },
      ],
      "no-restricted-syntax": ["error", "ImportExpression"],
    },
  },
  {
    ignores: ["crates/web/assets/**", "crates/games/src/**"],
    languageOptions: { globals: globals.node },
  },
]);
