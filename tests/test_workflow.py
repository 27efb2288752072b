"""The workflow that publishes the website. Only GitHub can run it, so it is only checked."""

import subprocess

import pytest

from tests.support.programs import ROOT, need


@pytest.mark.slow
def test_actionlint_finds_no_fault():
    command = [need("actionlint"), ROOT / ".github" / "workflows" / "pages.yml"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
