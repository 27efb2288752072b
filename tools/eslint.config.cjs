// What `make lint` asks of every JavaScript file that is not listed in unchecked_scripts.txt.

const fs = require("node:fs");
const path = require("node:path");
const js = require("@eslint/js");

const unchecked = fs
  .readFileSync(path.join(__dirname, "unchecked_scripts.txt"), "utf8")
  .split("\n")
  .filter((line) => line && !line.startsWith("#"));

// tsc reads all scripts, as new ones use the old ones. It checks only those that ask for it.
const asksForTypeCheck = {
  create: (context) => ({
    Program(node) {
      if (!context.sourceCode.text.startsWith("// @ts-check\n")) {
        context.report({ node, message: "Start the file with the line // @ts-check" });
      }
    },
  }),
};

module.exports = [
  { ignores: [...unchecked, ".*/", "build/", "dist/"] },
  js.configs.recommended,
  // Scripts share their global names, so only tsc can tell whether a name is defined.
  { rules: { eqeqeq: "error", "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] } },
  {
    files: ["src/**/*.{js,cjs,mjs}", "website/site/*.js"],
    plugins: { rollsheet: { rules: { "ts-check": asksForTypeCheck } } },
    rules: { "rollsheet/ts-check": "error" },
  },
  {
    files: ["src/rollsheet/{runtime/browser,hosting/phone}/*.js"],
    languageOptions: { sourceType: "script" },
  },
  {
    // These run in PDF readers too, and some of those know only ES5.
    files: ["src/rollsheet/{runtime,formulas,pads,dice}/*.js", "src/rollsheet/games/**/*.js"],
    ignores: ["**/editor/**"],
    languageOptions: { sourceType: "script", ecmaVersion: 5 },
  },
  {
    // Only a web page gets these.
    files: ["src/rollsheet/games/*/{hint,review}*.js", "src/rollsheet/games/*/coach/*.js"],
    languageOptions: { sourceType: "script", ecmaVersion: 2022 },
  },
];
