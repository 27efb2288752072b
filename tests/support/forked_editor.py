"""`rollsheet edit` in a new process, forked from one that has already loaded Rollsheet.

Loading takes as long as many a test. `serving` in editor.py starts the command from nothing.
"""

import multiprocessing
import os
import sys
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile

from rollsheet.__main__ import main
from tests.support.programs import ROOT

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "tests.support.loaded_editor"])


@contextmanager
def forked_editor(layout):
    """The address of the running editor. It keeps its backups in the current folder."""
    settings = str(Path("settings").resolve())
    environment = os.environ | {"XDG_CONFIG_HOME": settings, "APPDATA": settings}
    reading, writing = _FORKS.Pipe(duplex=False)
    with reading, NamedTemporaryFile() as errors:
        arguments = (layout, Path.cwd(), environment, writing, errors.name)
        editor = _FORKS.Process(target=_edit, args=arguments, daemon=True)
        with writing, chdir(ROOT):  # The fork server finds `tests` only in its current folder.
            editor.start()
        try:
            with open(reading.fileno(), closefd=False) as output:
                line = output.readline()
            assert line, errors.read().decode()
            yield line.split()[-1]
        finally:
            editor.terminate()
            editor.join()
        assert b"Traceback" not in errors.read()


def _edit(layout, folder, environment, output, errors):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.stdout = os.fdopen(output.fileno(), "w", closefd=False)
    os.dup2(os.open(errors, os.O_WRONLY), sys.stderr.fileno())
    sys.argv = ["rollsheet", "edit", layout, "--no-browser", "--port", "0"]
    main()
