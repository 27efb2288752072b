"""JavaScript engines for a sheet's script. Code finds its arguments in the global `given`."""

import json
import subprocess
import weakref

import dukpy

from tests.support.programs import need

# A new context for each start would make every use of a global slow, so the one there is is wiped.
_NODE = """(() => {
const vm = require("vm"), compiled = new Map();
const nodesOwn = new Set(Object.keys(globalThis));
const wipe = (name) => nodesOwn.has(name) || (globalThis[name] = undefined);
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const [code, given] = JSON.parse(line);
  if (code === null) return Object.keys(globalThis).forEach(wipe);
  if (!compiled.has(code)) compiled.set(code, new vm.Script(code));
  try {
    globalThis.given = given;
    console.log(JSON.stringify({ result: compiled.get(code).runInThisContext() ?? null }));
  } catch (error) {
    console.log(JSON.stringify({ error: String(error?.stack ?? error) }));
  }
});
})()"""


class Duktape:
    """It knows only ES5, as the oldest readers do."""

    def start_afresh(self):
        self._interpreter = dukpy.JSInterpreter()

    def run(self, code, **given):
        return self._interpreter.evaljs(f"var given = dukpy; {code}", **given)


class Node:
    """Many times faster, for games by the hundred."""

    def __init__(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        # Each game loads the script anew, so optimizing it costs more than it wins.
        command = [need("node"), "--no-opt", "-e", _NODE]
        self._process = subprocess.Popen(command, encoding="utf-8", **pipes)
        weakref.finalize(self, _end, self._process)

    def start_afresh(self):
        self._send(None, None)

    def run(self, code, **given):
        self._send(code, given)
        answer = json.loads(self._process.stdout.readline())
        assert "error" not in answer, answer["error"]
        return answer["result"]

    def _send(self, code, given):
        print(json.dumps([code, given]), file=self._process.stdin, flush=True)


def _end(process):
    with process:
        process.kill()
