// @ts-check
// Runs the built website's Python under Node, and answers requests as its worker would.
// Usage: node site_python.mjs FOLDER, with a request on each line of standard input.

import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import process from "node:process";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
const python = await loadPyodide({ indexURL: folder, stdout: console.error });
python.FS.writeFile("/packages.tar.xz", readFileSync(`${folder}/packages.tar.xz`));
python.runPython(`
import sys, tarfile
with tarfile.open("/packages.tar.xz") as archive:
    archive.extractall("/packages")
sys.path.append("/packages")
`);
const { answer } = python.pyimport("answering");

try {
  for await (const line of createInterface({ input: process.stdin })) {
    const { path, type, body } = JSON.parse(line);
    const given = python.toPy(new Uint8Array(Buffer.from(body, "base64")));
    const answered = answer("POST", path, type, given, () => {});
    const [status, , content] = answered.toJs();
    console.log(JSON.stringify({ status, body: Buffer.from(content).toString("base64") }));
    for (const each of [given, answered]) each.destroy();
  }
} catch (error) {
  console.error(String(error)); // Node would print all of Pyodide's code with it.
  process.exit(1);
}
