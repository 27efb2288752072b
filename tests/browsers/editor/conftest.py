from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.editor_browsers import browser
from tests.support.forked_editor import forked_editor


@pytest.fixture
def edit():
    """Starts the editor on a.toml with this content, or on no file yet, and gives its tab."""
    with ExitStack() as stack:

        def start(content=None, name="chromium", **window):
            if content is not None:
                is_bytes = isinstance(content, bytes)
                Path("a.toml").write_bytes(content if is_bytes else content.encode())
            address = stack.enter_context(forked_editor("a.toml"))
            open_tab = stack.enter_context(browser(name, **window))
            tab = open_tab(address)
            tab.another = lambda: open_tab(address)
            return tab

        yield start
