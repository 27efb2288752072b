"""A room on this computer alone: as the command, or as its routes in this process."""

import json
import secrets
import signal
import subprocess
import threading
from contextlib import contextmanager
from pathlib import Path
from random import Random

from werkzeug.serving import make_server

import rollsheet
from rollsheet.api.load import open_layouts
from rollsheet.hosting.app import create_app
from rollsheet.hosting.evening import ResultsFolder
from rollsheet.hosting.program import Program
from rollsheet.hosting.room import Room
from rollsheet.hosting.scoreboard import Scoreboard
from rollsheet.options import SheetOptions
from tests.support.legal_games import legal_game
from tests.support.playing_server import hearing_ctrl_c
from tests.support.programs import ROLLSHEET


class Host:
    """`rollsheet host`. `address` is the players', and `screen` the host's own."""

    def __init__(self, arguments):
        assert "--share" not in arguments
        self.command = [*ROLLSHEET, "host", "--no-browser", "--port", "0", *arguments.split()]
        self.start()

    def start(self):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        self.process = subprocess.Popen(self.command, preexec_fn=hearing_ctrl_c, **pipes)
        lines = [self.process.stdout.readline() for _ in range(2)]
        assert all(lines), self.process.communicate()
        self.address, self.screen = (line.split()[-1] for line in lines)

    def stop(self, how=signal.SIGKILL):
        """Gives what it said. That ends only once its worker has ended too."""
        self.process.send_signal(how)
        said = self.process.communicate()[1]
        assert "Traceback" not in said, said
        return said


@contextmanager
def hosting(arguments):
    """Ctrl-C must end it cleanly."""
    host = Host(arguments)
    try:
        yield host
    finally:
        if host.process.returncode is None:
            host.stop(signal.SIGINT)
            assert host.process.returncode == 130


class LocalRoom:
    """A room's routes, with no server. Opening it again is like starting the same command again."""

    def __init__(self, *layouts, command="the same", port=8742, **options):
        Path("results").mkdir(exist_ok=True)
        program = Program(open_layouts(layouts), SheetOptions.parse(**options))
        self.room = Room(program, ResultsFolder(Path("results"), command))
        self.room.listen_at("127.0.0.1", port)
        self.scoreboard = Scoreboard(self.room)
        self.app = create_app(self.room, self.scoreboard)
        self.client = self.app.test_client()

    @property
    def path(self):
        return f"/{self.room.evening.code}/"

    @property
    def screen_path(self):
        return f"/host/{self.room.evening.key}/"

    def view(self):
        """What the host's screen shows, once all is scored."""
        self.scoreboard.refresh()
        return self.client.get(f"{self.screen_path}view").json

    def press(self, button, **body):
        return self.client.post(self.screen_path + button, json=body or {"round": self.room.number})

    def join(self, name):
        phone = Caller(self)
        answer = phone.post("join", name=name)
        assert answer.status_code == 200, answer.json
        return phone


@contextmanager
def served(room):
    """Let a browser see a `LocalRoom`."""
    with make_server("127.0.0.1", 0, room.app, threaded=True) as server:
        room.room.evening.port = server.port
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield room
        server.shutdown()


class Caller:
    """Makes a phone's requests, without its scripts."""

    def __init__(self, room):
        self.room, self.secret = room, secrets.token_hex(16)

    def get(self, route):
        return self.room.client.get(self.room.path + route, headers=self._headers())

    def post(self, route, **body):
        return self.room.client.post(self.room.path + route, json=body, headers=self._headers())

    def look(self, number=None):
        return self.post("sync", round=number or self.room.room.number, version="").json

    def write(self, entries, number=None):
        """Add these entries to the latest version of the board. A blank one erases."""
        number = number or self.room.room.number
        game = self.look(number)["game"]
        written = json.loads(game["state"] or '{"entries": {}}')["entries"] | entries
        state = state_with({name: text for name, text in written.items() if text})
        change = {"id": secrets.token_hex(8), "state": state}
        return self.post("sync", round=number, version=game["version"], change=change)

    def _headers(self):
        return {"Authorization": f"Bearer {self.secret}"}


def state_with(entries):
    return json.dumps({"entries": entries, "memory": {}, "history": []})


def play_alone(phone, layout, seed, turns=100_000):
    """Play the round's board with its own dice, to its end or for so many turns."""
    dice = phone.room.room.round.dice
    values = legal_game(rollsheet.load(layout), dice, Random(seed), turns=turns)
    assert phone.write(values).json["game"]["taken"]
