"""Rollsheet installed outside its checkout. The libraries are those that the tests run with."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.support.pdfs import built, reader
from tests.support.programs import ROOT, need


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def install_and_build(source):
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", "installed", source)
    environment = os.environ | {"PYTHONPATH": str(Path("installed").resolve())}
    code = "from rollsheet.system.resources import FONTS; print(FONTS)"
    fonts = run(sys.executable, "-c", code, env=environment)
    assert Path(fonts.strip()) == Path("installed/rollsheet/fonts").resolve()
    run(sys.executable, "installed/bin/rollsheet", "build", env=environment)


@pytest.mark.slow
def test_the_wheel():
    run(sys.executable, "-m", "build", "--outdir", "dist", ROOT)  # by way of the sdist
    install_and_build(*Path("dist").glob("*.whl"))
    assert Path("rollsheet.pdf").read_bytes() == built(None)
    for folder in ("layouts", "fonts", "src/rollsheet"):
        shipped = Path("installed/rollsheet", folder.removeprefix("src/rollsheet").strip("/"))
        files = (each for each in (ROOT / folder).rglob("*.*") if each.suffix != ".pyc")
        assert [
            each for each in files if not (shipped / each.relative_to(ROOT / folder)).exists()
        ] == []


@pytest.mark.slow
def test_the_repository_by_its_url():
    need("git")
    if not (ROOT / ".git").exists():
        pytest.skip("needs a git clone")
    install_and_build(f"git+{ROOT.as_uri()}")
    assert len(reader("rollsheet.pdf").pages) == 7


@pytest.mark.slow
@pytest.mark.parametrize(
    "platforms",
    [
        "win_amd64",
        "macosx_13_0_x86_64",
        "macosx_13_0_arm64",
        "manylinux2014_x86_64 manylinux_2_28_x86_64",
        "manylinux2014_aarch64 manylinux_2_28_aarch64",
    ],
)
def test_every_library_has_a_wheel_for_other_computers(platforms):
    """The versions are pinned, or pip would hide a missing wheel by taking an older release."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    run(
        *(sys.executable, "-m", "pip", "download", "--quiet", "--only-binary=:all:"),
        *(f"--platform={each}" for each in platforms.split()),
        "--python-version=3.11",
        f"--constraint={ROOT / 'constraints.txt'}",
        *project["dependencies"],
    )
    assert len([*Path().glob("*.whl")]) >= len(project["dependencies"])
