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
