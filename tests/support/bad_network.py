"""An evening on a bad network: the phones' own scripts in Node, and the room's own routes.

Nothing here uses a socket or a clock, so a seed always gives the same evening.
"""

import json
import random
import re
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from tests.support.rooms import LocalRoom

TABS_SCRIPT = Path(__file__).with_name("room_tabs.js").read_text()

_EXPORTS = "return {Link, PageStorage, RoomGame, mergedPad}"


def page_for_node(html):
    """Give a room's page as room_tabs.js takes it. Its script starts nothing."""
    data = dict(re.findall(r'<script[^>]* id="([\w-]+)"[^>]*>(.*?)</script>', html, re.DOTALL))
    code = re.search(r"<script>(\(function\(\).*?)</script>", html, re.DOTALL)[1]
    start, _, end = code.rpartition("startRoom()")
    return {
        "code": start + _EXPORTS + end,
        "file": json.loads(data["rollsheet-games"]),
        "boards": json.loads(data["rollsheet-boards"]),
        "room": json.loads(data["rollsheet-room"]),
    }


@dataclass(eq=False)
class Tab:
    phone: str
    key: int
    is_open: bool = False
    awaited: dict | None = None  # the request whose answer it still waits for


@dataclass
class Log:
    """What happened, in order. Each event names its phone and its round."""

    moves: list = field(default_factory=list)
    losses: list = field(default_factory=list)
    taken: list = field(default_factory=list)  # changes, with the host's entries before and after
    refused: list = field(default_factory=list)  # changes that the game's `may_move` turned down


class Evening:
    """`hand` names one of `hands` in room_tabs.js. The last phone is switched on late."""

    def __init__(self, node, seed, layout, hand, phones, **options):
        self._node, self._hand, self._random = node, hand, random.Random(seed)
        self._open_room = lambda: LocalRoom(layout, **options)
        self.host, self.log = self._open_room(), Log()
        self.tabs = [Tab(phone, key) for key, phone in enumerate(phones)]
        self._offline, self._pages, self._clock = set(), set(), count(1)
        self._requests, self._answers, self._delayed = [], [], []
        node.start_afresh()
        node.run(f"{TABS_SCRIPT}; null", seed=seed)

    def play(self, steps, eagerness):
        """The host is reopened once, and the second round begins while a phone is offline.

        `eagerness` says how often players tap, beside the weights in `_step`.
        """
        self._eagerness = eagerness
        late = self.tabs[-1].phone
        restart = self._random.randrange(steps)
        next_round = self._random.randrange(steps // 4, steps // 2)
        for step in range(steps):
            if step == restart:
                self.host = self._open_room()
            if step == next_round:
                self._press_next_round()
            awake = [tab for tab in self.tabs if tab.phone != late or step > steps // 6]
            self._step(self._random.choice(awake))
        self._calm_down()

    def play_on(self, steps):
        for _ in range(steps):
            self._step(self._random.choice(self.tabs))
        self._calm_down()

    def seen_by(self, tab):
        return self._node.run("tabs[given.key].seen()", key=tab.key)

    def kept_by(self, tab):
        return self._node.run("tabs[given.key].link.copies()", key=tab.key)

    def state_on_disk(self, phone, number):
        table = self.host.room.table_of(phone, number)
        if not table or not table.path.exists():
            return ""
        return json.loads(table.path.read_text())["boards"][0]["values"]["state"]

    def entries_on_disk(self, phone, number):
        return json.loads(self.state_on_disk(phone, number) or '{"entries": {}}')["entries"]

    def _step(self, tab):
        weights = {
            self._tap: self._eagerness,
            self._ask: 25,
            self._carry_a_request: 25,
            self._carry_an_answer: 25,
            self._carry_a_delayed_request: 3,
            self._give_up: 1,
            self._switch_network: 2,
            self._reload: 0.5,
        }
        self._random.choices(list(weights), list(weights.values()))[0](tab)

    def _tap(self, tab):
        for _ in range(self._random.choice([1, 1, 2, 4]) if tab.is_open else 0):
            self._run(tab, "tap(given.hand, given.number)", hand=self._hand, number=self._now())

    def _ask(self, tab):
        if not tab.is_open:
            self._reload(tab)
        if tab.is_open and not tab.awaited:
            self._run(tab, "ask()")

    def _carry_a_request(self, _):
        if not self._requests:
            return
        tab, request = self._take_any(self._requests)
        fate = self._random.choices(["fine", "twice", "late", "lost"], [14, 3, 2, 1])[0]
        if fate in ("twice", "late"):
            self._delayed.append((tab, request))
        is_through = fate in ("fine", "twice") and tab.phone not in self._offline
        self._answers.append((tab, request, self._deliver(tab, request) if is_through else None))

    def _carry_a_delayed_request(self, _):
        if self._delayed:
            self._deliver(*self._take_any(self._delayed))

    def _carry_an_answer(self, _):
        if self._answers:
            tab, request, answer = self._take_any(self._answers)
            is_lost = tab.phone in self._offline or self._random.random() < 0.15
            self._hear(tab, request, None if is_lost else answer)

    def _give_up(self, tab):
        """The tab stops waiting, while its request may still be on its way."""
        self._hear(tab, tab.awaited, None)

    def _switch_network(self, tab):
        self._offline = set() if self._offline else {tab.phone}

    def _reload(self, tab):
        """A tab that is reloaded with no network stays blank until there is one."""
        tab.awaited, tab.is_open = None, tab.phone not in self._offline
        if not tab.is_open:
            return
        page = self.host.room.page.id
        if page not in self._pages:
            html = self.host.client.get(self.host.path).text
            self._node.run("pages[given.id] = given.page; null", id=page, page=page_for_node(html))
            self._pages.add(page)
        code = "tabs[given.key] = new Tab(given.phone, given.page); null"
        self._node.run(code, key=tab.key, phone=tab.phone, page=page)
        self._run(tab, "show()")

    def _press_next_round(self):
        tab = self._random.choice(self.tabs)
        self._offline = {tab.phone}
        assert self.host.press("next").status_code == 200
        self._tap(tab)

    def _calm_down(self):
        """The network mends, and what it still held arrives among the phones' last requests."""
        self._offline = set()
        for _ in range(8):
            for tab in self.tabs:
                self._ask(tab)
                while self._requests or self._answers:
                    if self._requests:
                        sender, request = self._take_any(self._requests)
                        self._hear(sender, request, self._deliver(sender, request))
                    else:
                        self._hear(*self._take_any(self._answers))
            while self._delayed:
                self._carry_a_delayed_request(None)

    def _deliver(self, tab, request):
        body, headers = request.get("body"), {"Authorization": f"Bearer {request['secret']}"}
        change = body and body.get("change")
        before = change and self.entries_on_disk(tab.phone, body["round"])
        path, method = self.host.path + request["route"], "POST" if body else "GET"
        answer = self.host.client.open(path, method=method, json=body, headers=headers)
        assert answer.status_code == 200, answer.json
        if change and answer.json["game"]:
            after = self.entries_on_disk(tab.phone, body["round"])
            event = {"phone": tab.phone, "round": body["round"], "time": self._now()}
            if answer.json["game"]["isRefused"]:
                self.log.refused.append(event | {"before": before, "state": change["state"]})
            elif after != before:
                self.log.taken.append(event | {"before": before, "entries": after})
        return answer.json

    def _hear(self, tab, request, answer):
        if request and tab.awaited is request:
            tab.awaited = None
            self._run(tab, "hear(given.answer)", answer=answer)

    def _run(self, tab, call, **given):
        # Node settles promises between two runs, so the news is fetched by a second one.
        self._node.run(f"tabs[given.key].{call}; null", key=tab.key, **given)
        for news in self._node.run("tabs[given.key].news.splice(0)", key=tab.key):
            event = news | {"phone": tab.phone, "time": self._now()}
            match news["kind"]:
                case "request":
                    tab.awaited = news
                    self._requests.append((tab, news))
                case "move":
                    self.log.moves.append(event)
                case "loss":
                    self.log.losses.append(event)
                case "leaving":
                    tab.is_open = False
                case "damaged":  # only a page that lacks a new column can't show the game
                    assert news["page"] != self.host.room.page.id
                case _:
                    raise AssertionError(news["stack"])

    def _take_any(self, held):
        return held.pop(self._random.randrange(len(held)))

    def _now(self):
        return next(self._clock)
