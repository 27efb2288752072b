"""Save from an insecure address, as with `play --share`, where Chromium blocks some downloads."""

import json
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import rollsheet
from tests.support.editor_browsers import ChromiumTab
from tests.support.layouts import columns
from tests.support.phone import Thumbs
from tests.support.programs import need
from tests.support.running_browsers import chromium_launcher, chromium_options, until

HOST = "teachers-laptop.test"


@contextmanager
def served_here():
    handler = partial(SimpleHTTPRequestHandler, directory=Path.cwd())
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://{HOST}:{server.server_port}"
        server.shutdown()


@contextmanager
def chromium_that_downloads_by_itself(downloads):
    """Playwright would take each download before Chromium has judged it."""
    need("chromium")
    settings = Path("profile/Default/Preferences")
    settings.parent.mkdir(parents=True)
    settings.write_text(json.dumps({"download": {"default_directory": str(downloads)}}))
    options = chromium_options()
    options["args"] = [
        flag.replace("MAP *", f"MAP {HOST} 127.0.0.1, MAP *") for flag in options["args"]
    ]
    options |= {"viewport": {"width": 360, "height": 640}, "has_touch": True}
    with chromium_launcher().launch_persistent_context("profile", **options) as window:
        tab = ChromiumTab(window.new_page(), downloads)
        tab.devtools.send("Browser.setDownloadBehavior", {"behavior": "default"})
        yield tab


def test_the_file_arrives_and_counts_in_a_league():
    downloads = Path("week1").resolve()
    downloads.mkdir()
    rollsheet.build(columns({2: 10}, columns=2, rows=1), "a.html", dice=12, names=["Łucja"])
    with served_here() as address, chromium_that_downloads_by_itself(downloads) as tab:
        tab.page.goto(f"{address}/a.html")
        assert tab.run("() => isSecureContext") is False
        thumbs = Thumbs(tab)
        thumbs.tap("roll", "start1", "roll", "start2", "#save")
        (saved,) = until(
            lambda: [each for each in downloads.glob("DiColumns*") if each.suffix != ".crdownload"],
            "the download",
        )
        assert thumbs.status.startswith(f"Look for {saved.name} in your downloads.")
    (board,) = rollsheet.score(saved).boards
    assert (board.player, board.state, board.score, board.dice) == ("Łucja", "finished", 10, 12)
    assert [each.player for each in rollsheet.league(downloads).players] == ["Łucja"]
