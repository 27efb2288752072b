// @ts-check
// Runs Python, away from the page, so that the page never freezes.
//
// It is sent one request at a time. Its messages to the page are { isReady }, { progress },
// { response } and { failure }. After a failure it is of no more use.

import { copyChangedFonts } from "./font_store.js";

const PYTHON = new URL("../python/", import.meta.url);
const UNPACK = `
import io, sys, tarfile
with tarfile.open(fileobj=io.BytesIO(archive.to_bytes())) as unpacking:
    unpacking.extractall("/packages")
sys.path.append("/packages")
`;

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(new URL(name, PYTHON));
  if (!response.ok) throw new Error(`the host answered with error ${response.status}`);
  return response;
}

async function startPyodide() {
  if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is switched off in this browser");
  // If Pyodide can't get or compile its code, it never answers. So that is tried here first.
  const compiled = WebAssembly.compileStreaming(fetched("pyodide.asm.wasm")).catch((error) => {
    throw error instanceof WebAssembly.CompileError ? new Error("Python's code is damaged, or this browser is too old for it") : error;
  });
  await Promise.all([compiled, fetched("python_stdlib.zip")]);
  const { loadPyodide } = await import(new URL("pyodide.mjs", PYTHON).href);
  return loadPyodide({ indexURL: PYTHON.href }).catch(() => {
    throw new Error("Python did not start, as one of its files is damaged or memory is short");
  });
}

async function start() {
  const packages = fetched("packages.tar.xz").then((response) => response.arrayBuffer());
  const [python, archive] = await Promise.all([startPyodide(), packages]);
  const globals = python.toPy({});
  globals.set("archive", archive);
  python.runPython(UNPACK, { globals });
  globals.destroy();
  const { answer } = python.pyimport("answering");

  /** @param {[string, ArrayBuffer][]} fonts */
  function takeFonts(fonts) {
    const given = python.toPy(fonts);
    python.pyimport("chosen_fonts").replace_copies(given);
    given.destroy();
  }

  /** @type {(done: number, count: number, what: string) => void} */
  const tellProgress = (done, count, what) => postMessage({ progress: { done, count, what } });
  onmessage = async ({ data: { method, path, type, body } }) => {
    try {
      await copyChangedFonts(takeFonts);
      const given = python.toPy(body);
      const answered = answer(method, path, type, given, tellProgress);
      postMessage({ response: answered.toJs() });
      for (const each of [given, answered]) each.destroy();
    } catch (error) {
      fail(error);
    }
  };
  postMessage({ isReady: true });
}

/** @param {unknown} error */
function fail(error) {
  // The last line of a Python traceback has its cause.
  const message = error instanceof Error ? error.message : String(error);
  postMessage({ failure: message.trim().split("\n").at(-1) });
}

start().catch(fail);
