"""Answers that a phone seldom gets, given one by one to its own scripts."""

import pytest

from tests.support.bad_network import TABS_SCRIPT, page_for_node
from tests.support.engines import Node
from tests.support.rooms import LocalRoom

pytestmark = pytest.mark.slow


class Phone:
    """Has two tabs, 0 and 1, that show Ann's game."""

    def __init__(self, layout="dicolumns", **options):
        self.host, self.node = LocalRoom(layout, **options), Node()
        page = page_for_node(self.host.client.get(self.host.path).text)
        self.node.run(f"{TABS_SCRIPT}; pages.only = given.page; null", seed=1, page=page)
        self.node.run("tabs[0] = new Tab('Ann', 'only'); null")
        self.caller = self.host.join("Ann")
        self.run(0, "link.sitAs('Ann')")
        self.exchange(0)
        self.node.run("tabs[1] = new Tab('Ann', 'only'); tabs[1].show(); null")

    def run(self, tab, call, **given):
        """Gives the tab's news."""
        self.node.run(f"tabs[{tab}].{call}; null", **given)
        return self.node.run(f"tabs[{tab}].news.splice(0)")

    def move(self, tab):
        self.run(tab, f"game.act(placingOrRolling(tabs[{tab}].game).move)")
        return self.copy["mine"]

    def ask(self, tab):
        """Gives the host's answer, which the tab has yet to hear."""
        (request,) = self.run(tab, "ask()")
        return self.caller.post("sync", **request["body"]).json

    def hear(self, tab, answer):
        return self.run(tab, "hear(given.answer)", answer=answer)

    def exchange(self, tab):
        return self.hear(tab, self.ask(tab))

    @property
    def copy(self):
        return self.node.run("tabs[0].link.copy()")


def test_an_answer_that_another_tab_has_overtaken_changes_nothing():
    phone = Phone()
    phone.move(0)
    late = phone.ask(1)
    phone.exchange(0)
    placed = phone.move(0)
    phone.exchange(0)
    rolled = phone.move(0)
    assert phone.hear(1, late) == []
    assert (phone.copy["base"], phone.copy["mine"]) == (placed, rolled)


@pytest.mark.parametrize("status", [400, 413])
def test_a_change_that_the_host_cannot_read_is_given_up_and_the_player_is_told(status):
    phone = Phone()
    rolled = phone.move(0)
    phone.exchange(0)
    phone.move(0)
    phone.run(0, "ask()")
    news = phone.run(0, "waiting.reject(given)", status=status)
    assert news == [{"kind": "loss", "round": 1, "why": "move_refused"}]
    assert (phone.copy["sent"], phone.copy["mine"]) == (None, rolled)
    placed = phone.move(0)
    assert phone.exchange(0) == []
    assert phone.caller.look()["game"]["state"] == placed


@pytest.mark.parametrize("status", [0, 429, 503])
def test_after_any_other_failure_the_change_is_sent_again(status):
    phone = Phone()
    rolled = phone.move(0)
    phone.run(0, "ask()")
    phone.run(0, "waiting.reject(given)", status=status)
    assert phone.exchange(0) == []
    assert phone.caller.look()["game"]["state"] == rolled


def test_a_shared_maze_takes_no_move_once_another_tab_has_cleared_its_round_away():
    phone = Phone("domidice-easy", players=2)
    phone.run(1, "link.room = {...tabs[1].link.room, round: 2}")
    phone.run(1, "link.forgetOldCopies()")
    phone.run(0, "game.catchUp()")
    assert phone.move(0) == ""
