import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";

export default defineConfig(
  globalIgnores(["dist", "packages", "target", "test-results"]),
  js.configs.recommended,
  // tsc checks every name, with the right globals for each folder.
  { rules: { "no-undef": "off" } },
  {
    files: ["{tests,tools}/**/*.ts", "*.ts"],
    extends: [ts.configs.recommended],
    languageOptions: { parserOptions: { projectService: true } },
    // A forgotten `await` is an assertion that cannot fail.
    rules: { "@typescript-eslint/no-floating-promises": "error" },
  },
  { files: ["static/**/*.d.ts"], extends: [ts.configs.recommended], rules: { "no-var": "off" } },
  { files: ["static/worker/*.js"], languageOptions: { sourceType: "script" } },
  // The shell has to parse in a browser too old for the game, in order to say so.
  { files: ["static/shell/*.js"], languageOptions: { sourceType: "script", ecmaVersion: 2017 } },
);
