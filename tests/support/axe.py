"""What axe-core finds in a part of a page in Chromium."""

import pytest

from tests.support.programs import ROOT

_AXE = ROOT / ".venv-node" / "node_modules" / "axe-core" / "axe.min.js"
# The rest of its report is long, and slow to bring out of the browser.
_VIOLATIONS = """async (part) =>
  (await axe.run(part, { resultTypes: ["violations"], preload: false })).violations"""


def violations(tab, selector):
    if not _AXE.exists():
        pytest.skip("needs axe-core: make node-tools")
    if not tab.run("() => Boolean(window.axe)"):
        tab.page.evaluate(_AXE.read_text("utf-8"))
    found = tab.run(_VIOLATIONS, selector)
    return [(each["id"], [node["html"] for node in each["nodes"]][:3]) for each in found]
