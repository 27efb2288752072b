"""The editor as a user starts it, and its page in real Chromium."""

import subprocess
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.programs import ROLLSHEET

_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@contextmanager
def serving(*layout, port=0):
    """The address of a running `rollsheet edit`."""
    command = [*ROLLSHEET, "edit", *layout, "--no-browser", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as server:
        try:
            yield server.stdout.readline().split()[-1].decode()
        finally:
            server.terminate()
        assert b"Traceback" not in server.stderr.read()


@contextmanager
def chromium_page(program, width=1400, height=900):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        yield browser.new_page(viewport={"width": width, "height": height}, has_touch=True)
        browser.close()


def point_at(page, row, column):
    """The middle of a space, counted from 1."""
    columns = int(page.locator("#map-columns").input_value())
    box = page.locator(".space").nth((row - 1) * columns + column - 1).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def draw(page, tool, first, *others):
    page.get_by_role("radio", name=tool).check()
    page.mouse.move(*point_at(page, *first))
    page.mouse.down()
    for space in others:
        page.mouse.move(*point_at(page, *space), steps=2)
    page.mouse.up()


def type_into(box, text):
    """Replace what a box holds, key by key."""
    box.click()
    box.page.keyboard.press("Control+a")
    box.page.keyboard.type(text)
