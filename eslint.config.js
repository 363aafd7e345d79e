import css from "@eslint/css";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import messages from "./scripts/lint/messages.js";
import scripts from "./scripts/lint/scripts.js";
import styles from "./scripts/lint/styles.js";

const oldest = { rules: { scripts, styles } };
/** Members of our own that only share a name with something new. */
const OWN_NAMES = ["actions", "delay", "drop", "hand", "side", "tag", "take"];
/** Used only after asking whether the browser has them, or harmless where it has not. */
const DETECTED = [
  "autocapitalize",
  "getCoalescedEvents",
  "notification",
  "playsInline",
  "readText",
  "share",
  "vibrate",
  "wakeLock",
];
/** A browser that ignores these still shows a whole page. */
const OPTIONAL_STYLES = [
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
  "@page",
  "break-after",
  "cursor",
  "forced-color-adjust",
  "resize",
  "scrollbar-color",
  "scrollbar-width",
  "text-wrap",
];
const SCRIPTS = ["**/*.{js,cjs}"];

export default defineConfig([
  globalIgnores(["target", "dist", "test-results", "**/.venv"]),
  {
    files: SCRIPTS,
    extends: [js.configs.recommended],
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 300],
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
    },
  },
  {
    files: ["crates/web/assets/**/*.js", "crates/games/src/*/web/**/*.js"],
    ignores: [
      "crates/web/assets/lib/{address,history-entry,network}.js",
      "crates/web/assets/online/{link,paste-link,subscription,tunnel}.js",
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
            "MetaProperty",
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
    files: ["crates/web/assets/**/*.js", "crates/games/src/*/web/**/*.js"],
    ignores: ["crates/web/assets/lib/storage.js"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...["localStorage", "sessionStorage"].map((name) => ({
          name,
          message: "Name the value in lib/storage.js.",
        })),
      ],
    },
  },
  {
    files: ["crates/games/src/*/web/**/*.js"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              regex:
                "^(?!\\./[\\w-]+\\.js$|\\.\\./\\.\\./assets/(skin|effects)-api\\.js$)",
              message:
                "A game imports only its own files, skin-api.js and effects-api.js.",
            },
          ],
        },
      ],
      "no-restricted-syntax": ["error", "ImportExpression", "MetaProperty"],
    },
  },
  {
    files: ["crates/web/assets/effects/*.js"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              regex: "^\\.\\./(?!motion-api\\.js$)",
              message: "The static site shares only motion-api.js with these.",
            },
          ],
        },
      ],
    },
  },
  {
    files: ["crates/web/assets/**/*.js", "crates/games/src/*/web/**/*.js"],
    plugins: { oldest, catalogues: { rules: { messages } } },
    // The last edition whose syntax Safari 16.4 reads.
    languageOptions: { ecmaVersion: 2023 },
    rules: {
      "oldest/scripts": ["error", [...OWN_NAMES, ...DETECTED]],
      "catalogues/messages": "error",
    },
  },
  {
    files: ["crates/**/*.css"],
    plugins: { css, oldest },
    language: "css/css",
    rules: { "oldest/styles": ["error", OPTIONAL_STYLES] },
  },
  {
    files: SCRIPTS,
    ignores: ["crates/web/assets/**", "crates/games/src/**"],
    languageOptions: { globals: globals.node },
  },
  {
    files: ["crates/web/edge/*.js"],
    languageOptions: {
      globals: {
        WebSocketPair: "readonly",
        WebSocketRequestResponsePair: "readonly",
      },
    },
  },
]);
