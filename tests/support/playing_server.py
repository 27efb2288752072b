"""`rollsheet play` as a user starts it, on this computer alone."""

import signal
import subprocess
from contextlib import contextmanager

from tests.support.programs import ROLLSHEET


@contextmanager
def serving(arguments):
    """Its address. Ctrl-C must end it cleanly."""
    assert "--share" not in arguments
    command = [*ROLLSHEET, "play", "--no-browser", *arguments.split()]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, preexec_fn=hearing_ctrl_c, **pipes) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.send_signal(signal.SIGINT)
        assert "Traceback" not in server.stderr.read()
        assert server.wait() == 130


def hearing_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a job in the background inherits it as ignored
