import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from rollsheet.games.registry import GAMES
from tests.support.pdfs import forget_latest_pdf
from tests.support.programs import ROOT

# At Python's own threshold of 700, collecting garbage takes a tenth of the tests' time.
gc.set_threshold(50_000)

_COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=100, derandomize=True, **_COMMON)
settings.register_profile("long", max_examples=5000, derandomize=False, **_COMMON)


def pytest_configure(config):
    settings.load_profile(config.getoption("hypothesis_profile") or "quick")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"browsers", "desktop"} & set(item.path.relative_to(ROOT).parts):
            item.add_marker("slow")


def pytest_collection_finish():
    """Modules and tests stay to the end, so the garbage collector need not go through them."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("ROLLSHEET_PAPER", raising=False)
    monkeypatch.delenv("ROLLSHEET_LANG", raising=False)


@pytest.fixture(autouse=True)
def on_no_network(monkeypatch):
    """So that no `play --share`, as in a manual's example, can listen beyond this computer."""
    monkeypatch.setattr("ifaddr.get_adapters", list)
    monkeypatch.setattr("rollsheet.web.sharing._ELSEWHERE", ("127.0.0.1", 9))


@pytest.fixture(autouse=True)
def with_no_pdf_in_memory():
    """Some tests count pypdf's objects."""
    forget_latest_pdf()


@pytest.fixture
def register(monkeypatch):
    """Register a game for one test."""
    monkeypatch.setattr(GAMES, "_modules", dict(GAMES._modules))
    return GAMES.register


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI every tool is installed, so a skip means that something went untested."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skip fails in CI. {report.longrepr[-1]}"
    return report


@pytest.fixture(autouse=True)
def with_nothing_else_installed(request, monkeypatch):
    """A quick test finds no outside program or font, so it passes on any computer or on none."""
    if not request.node.get_closest_marker("slow"):
        nowhere = str(ROOT / "nowhere")
        for variable in ("PATH", "XDG_DATA_DIRS", "XDG_DATA_HOME"):
            monkeypatch.setenv(variable, nowhere)
        monkeypatch.setattr("tests.support.fonts._FOLDER", ROOT / "nowhere")
