"""A PDF in MuPDF's own engine, through `mutool run`, with the events that its viewer sends."""

import json
import subprocess
from pathlib import Path

from tests.support.programs import need

_SCRIPT = Path(__file__).with_name("mupdf.js")


class MuPdf:
    def __init__(self, pdf, stack):
        self._saved = Path(pdf).with_name("mupdf-saved.pdf")
        command = [need("stdbuf"), "-oL", need("mutool"), "run", _SCRIPT, pdf, self._saved]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self._process = stack.enter_context(subprocess.Popen(command, **pipes))
        self._text = None

    def _send(self, *words):
        print(json.dumps(words), file=self._process.stdin, flush=True)
        assert self._process.stdout.readline() == "done\n"

    def click(self, across, down, times=1):
        self.press("\n")
        for _ in range(times):
            self._send("click", across, down)

    def press(self, key, control=False):
        """Its viewer collects the keys in a dialog, which Enter closes."""
        if control or key == "\b":
            self._text = ""
        elif key != "\n":
            self._text = (self._text or "") + key
        elif self._text is not None:
            self._send("enter", self._text)
            self._text = None

    def save(self):
        self._send("save")
        return self._saved.read_bytes()
