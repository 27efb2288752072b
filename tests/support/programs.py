"""Running Rollsheet, and the outside programs that the tests use."""

import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from rollsheet.cli import rollsheet

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
ROLLSHEET = [sys.executable, "-m", "rollsheet"]

_PACKAGES = {
    "firefox": "firefox-esr",
    "node": "nodejs",
    "gs": "ghostscript",
    "mutool": "mupdf-tools",
    "mupdf-gl": "mupdf",
    "Xvfb": "xvfb",
    "xvfb-run": "xvfb",
    "WebKitWebDriver": "webkit2gtk-driver",
    "dbus-run-session": "dbus-x11",
    **dict.fromkeys(
        (
            "pdffonts",
            "pdfimages",
            "pdfseparate",
            "pdftotext",
            "pdfunite",
            "pdftocairo",
            "pdftoppm",
            "pdftops",
        ),
        "poppler-utils",
    ),
}


def need(program):
    """The program's path, or else a skip that says how to get it."""
    package = _PACKAGES.get(program, program)
    if not (path := shutil.which(program) or shutil.which(package)):
        how = "sudo apt-get install"
        if program in ("actionlint", "verapdf"):
            how = "micromamba install -c conda-forge"
        pytest.skip(f"needs {program}: {how} {package}")
    return path


def tool(line):
    program, *arguments = shlex.split(line)
    return subprocess.run([need(program), *arguments], check=True, capture_output=True, text=True)


def cli(line, **options):
    """Run a command in this process. Any exception but an exit fails the test."""
    return CliRunner().invoke(rollsheet, shlex.split(line), catch_exceptions=False, **options)


def process(line, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 120, **options}
    return subprocess.run([*ROLLSHEET, *shlex.split(line)], check=False, **options)
