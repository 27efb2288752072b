"""Python for the browser: Pyodide, and one archive of Rollsheet and its libraries."""

import shutil
import subprocess
import sys
import tarfile
import tempfile
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import rollsheet
from rollsheet.system.resources import FONTS, LAYOUTS

_HERE = Path(__file__).parent
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_FOR_PYODIDE = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14")

_WITHOUT_BROWSER_WHEELS = {"pillow", "python-bidi"}  # in_browser/ has a stand-in for each
_ONLY_FOR_COMMANDS = {"filelock", "ifaddr", "segno", "tabulate", "waitress"}
# It has no wheel for browsers either, but any other wheel works without its compiled part.
_MARKUPSAFE = "markupsafe"
# Nothing that Rollsheet runs reads these, and together they would add megabytes.
_UNUSED = (
    "bin",
    "charset_normalizer*",
    "markupsafe/_speedups*",
    "networkx/**/tests",
    "reportlab/fonts",
    "reportlab/graphics",
    "reportlab/platypus",
    "*.dist-info/RECORD",
    "*.dist-info/sboms",
    "rollsheet/cli",
    "rollsheet/editor/static",
    "rollsheet/games/*/editor/**/*.js",
    "rollsheet/hosting",
    "rollsheet/locale/*.pot",
    "**/__pycache__",
)


def write_python(pyodide: Path, folder: Path) -> None:
    folder.mkdir(parents=True)
    for name in _PYODIDE_FILES:
        shutil.copy(pyodide / name, folder)
    with tempfile.TemporaryDirectory() as scratch:
        packages = Path(scratch, "packages")
        _install_libraries(packages)
        _copy_our_code(packages)
        for pattern in _UNUSED:
            for path in list(packages.glob(pattern)):
                _remove(path)
        subprocess.run(["node", _HERE / "precompile.mjs", pyodide, packages, folder], check=True)
        # With gzip, a first visit would load a third more.
        with tarfile.open(folder / "packages.tar.xz", "w:xz") as archive:
            archive.add(packages, ".", filter=_without_time_or_owner)


def _libraries_of(name: str) -> set[str]:
    """Name all that a package needs in the browser, itself or through its libraries."""
    found = set()
    for requirement in map(Requirement, metadata.requires(name) or []):
        library = canonicalize_name(requirement.name)
        is_needed = not requirement.marker or requirement.marker.evaluate({"extra": ""})
        if is_needed and library not in _WITHOUT_BROWSER_WHEELS | _ONLY_FOR_COMMANDS:
            found |= {library, *_libraries_of(library)}
    return found


def _install_libraries(packages: Path) -> None:
    """Take the versions that are installed here, so that the site's PDFs equal the commands'."""

    def install(names: set[str], *options: str) -> None:
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
        versions = [f"{name}=={metadata.version(name)}" for name in sorted(names)]
        target = ["--only-binary=:all:", f"--target={packages}"]
        subprocess.run([*pip, *target, *options, *versions], check=True)

    install(_libraries_of("rollsheet") - {_MARKUPSAFE}, *_FOR_PYODIDE)
    install({_MARKUPSAFE})


def _copy_our_code(packages: Path) -> None:
    shutil.copytree(Path(rollsheet.__file__).parent, packages / "rollsheet")
    for folder in (FONTS, LAYOUTS):  # where a wheel has them
        shutil.copytree(folder, packages / "rollsheet" / folder.name, dirs_exist_ok=True)
    shutil.copy(_HERE.parent / "LICENSE", packages / "rollsheet")
    shutil.copytree(_HERE / "in_browser", packages, dirs_exist_ok=True)


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink()


def _without_time_or_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """Make two builds of the same code alike, so that browsers fetch no update for nothing."""
    member.mtime = member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
