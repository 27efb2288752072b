// Runs precompile.py in Pyodide, because only that version of Python can compile for itself.
// Usage: node precompile.mjs PYODIDE PACKAGES OUTPUT

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [pyodide, packages, output] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`));
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/pyodide", pyodide);
python.mountNodeFS("/packages", packages);
python.mountNodeFS("/output", output);
try {
  python.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message); // Node would print all of Pyodide's code with it.
  process.exitCode = 1;
}
