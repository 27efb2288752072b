"""Random work in several tabs, with reloads, restarts and outside changes, loses nothing.

Each thing typed or put on disk is a word of its own, such as w12. After each step, what it replaced
must be one Undo away, and no other tab may have changed. At the end, in a browser and an editor
that were started afresh, every word must be in the file or in some tab's history.

`ROLLSHEET_SESSIONS=20` plays that many in each browser.
"""

import os
import random
import re
from contextlib import ExitStack
from itertools import count, product
from pathlib import Path

import pytest

from tests.support.editor import eventually, port_of, serving
from tests.support.editor_browsers import BROWSERS, browser
from tests.support.layouts import maze_file

FILE = Path("a.toml")
MOST_TABS = 3
SESSIONS = [*product(BROWSERS, range(int(os.environ.get("ROLLSHEET_SESSIONS", 1))))]

# What is on screen. Of the grid: the spaces in use, whether or not they have been tiled yet.
_LOOK = """() => {
  const boxes = "[data-key=title], [data-key=author], #text, [name=size]";
  const all = (selector) => [...document.querySelectorAll(selector)];
  const shown = (selector) => all(selector).filter((each) => each.checkVisibility());
  const pieces = all("#canvas :is(.corridor, .mark, .domino, .slid-from)");
  const used = (shown("#canvas").length ? pieces : []).flatMap((rect) => {
    const { x, y, width, height } = rect.getBBox();
    const corners = [[x, y], [x + width, y + height]];
    return corners.map((corner) => corner.map((each) => Math.floor(each / 10)).join());
  });
  return [...shown(boxes).map((box) => box.value), [...new Set(used)].sort().join(" ")];
}"""


def look(tab):
    return tab.run(_LOOK)


def words_in(anything):
    return set(re.findall(r"\bw\d+\b", str(anything).replace("\\n", " ")))


def can(tab, button):
    return tab.count(f"{button}:enabled") > 0


class Session:
    def __init__(self, name, seed, stack):
        self.name, self.chance, self.numbers = name, random.Random(f"{name} {seed}"), count()
        self.editor, self.browser = (
            stack.enter_context(ExitStack()),
            stack.enter_context(ExitStack()),
        )
        self.owed = set()  # the words that must not be lost
        self.given_up = set()
        FILE.write_text(self.some_layout())
        self.address = self.editor.enter_context(serving(str(FILE)))
        self.open_tabs(1)

    def word(self):
        return f"w{next(self.numbers)}"

    def some_layout(self):
        game = self.chance.choice(['game = "dicolumns"\n', maze_file("S<>F..\n" + "......\n" * 3)])
        quotes = self.chance.choice(['""', '""', "“”"])
        return f"title = {quotes[0]}{self.word()}{quotes[1]}\n{game}"

    def open_tabs(self, how_many):
        self.open_tab = self.browser.enter_context(browser(self.name, keeps_storage=True))
        self.tabs = [self.open_tab(self.address) for _ in range(how_many)]

    def play(self):
        steps = [self.edit] * 3 + [self.start_over, self.save, self.reload, self.write_outside]
        steps += [self.undo, self.switch_view, self.discard, self.second_tab]
        steps = [*steps * 3, *[self.close_and_reopen] * 2, self.restart_editor]
        for step in self.chance.sample(steps, len(steps)):
            tab = self.chance.choice(self.tabs)
            others = {other: look(other) for other in self.tabs if other is not tab}
            print(step.__name__, self.tabs.index(tab), look(tab)[:-1])  # shown if the test fails
            step(tab)
            assert {other: look(other) for other in others} == others

    def is_one_undo_away(self, tab, before):
        after = look(tab)
        tab.press("Undo")
        eventually(lambda: look(tab), before)
        tab.press("Redo")
        eventually(lambda: look(tab), after)

    def changes(self, tab, work):
        before = look(tab)
        work()
        eventually(lambda: look(tab) != before, True)
        self.is_one_undo_away(tab, before)
        self.owed |= words_in(look(tab))

    def edit(self, tab):
        empty = [
            (row + 1, column + 1)
            for row, line in enumerate(tab.grid() if tab.text("#keys") else [])
            for column, character in enumerate(line)
            if character == "." and f"{column},{row}" not in look(tab)[-1].split()
        ]
        if tab.text("#as-controls"):
            tab.click_on("#text")
            self.changes(tab, lambda: tab.keys("Control+Home", *f"# {self.word()}\n"))
        elif empty and self.chance.random() < 0.4:
            self.changes(tab, lambda: tab.draw("Corridor", *self.chance.choices(empty, k=2)))
        else:
            box = self.chance.choice(["Title", "Author"])
            self.changes(tab, lambda: tab.type_into(box, self.word()))

    def start_over(self, tab):
        self.edit(tab)  # so that what follows is bound to look different
        Path("upload.toml").write_text(self.some_layout(), "utf-8")

        def generate():
            tab.choose("Level", "easy")
            tab.type_into("Seed", str(next(self.numbers)))
            tab.press("Generate")

        def through_the_dialog():
            tab.press("Start from")
            self.chance.choice(ways)()
            tab.sees_nothing("dialog")

        ways = [generate, lambda: tab.upload("upload.toml"), lambda: tab.press("An empty grid")]
        self.changes(tab, through_the_dialog)

    def undo(self, tab):
        """What a person undoes, and then works on from, they have given up."""
        for button in self.chance.choice([["#undo"], ["#undo", "#undo", "#redo"]]):
            before = self.words_held(tab)
            if can(tab, button):
                tab.click_on(button)
                self.given_up |= before - self.words_held(tab)
                self.owed -= self.given_up

    def words_held(self, tab):
        return words_in(tab.download("Download layout").read_text("utf-8"))

    def switch_view(self, tab):
        if not tab.text("#as-controls"):
            tab.press("Edit the file as text")
            tab.find("#text")
        elif "“" not in look(tab)[0]:
            tab.press("Show the controls")
            tab.find("#as-text")

    def save(self, tab):
        def outcome():
            return tab.text("#replace-dialog") or ": saved" in tab.text("#file-state").replace(
                "\n", ""
            )

        self.edit(tab)
        on_disk, held, before = FILE.read_text("utf-8"), self.words_held(tab), look(tab)
        tab.press("Save")
        eventually(lambda: bool(outcome()), True)
        if outcome() is not True:
            assert FILE.read_text("utf-8") == on_disk
            if self.chance.random() < 0.3:
                return tab.press("Keep the file")
            tab.press("Replace it")
            tab.sees("#file-state", ": saved")
            tab.press("Undo")
            assert tab.download("Download layout").read_text("utf-8") == on_disk
            tab.press("Redo")
        self.owed |= words_in(on_disk) - self.given_up
        assert (words_in(FILE.read_text("utf-8")), look(tab)) == (held, before)
        return None

    def write_outside(self, _):
        FILE.write_text(self.some_layout(), "utf-8")

    def discard(self, tab):
        self.edit(tab)
        tab.reload()
        self.edit(tab)
        self.changes(tab, lambda: tab.click_on("#restored button"))

    def comes_back(self, tab, before):
        """As it was; or, if all was saved and the file has changed since, as the file is."""
        if look(tab) != before:
            assert self.words_held(tab) == words_in(FILE.read_text("utf-8"))
            assert not tab.text("#restored")
            self.is_one_undo_away(tab, before)

    def reload(self, tab):
        before = look(tab)
        tab.reload()
        self.comes_back(tab, before)

    def second_tab(self, _):
        if len(self.tabs) < MOST_TABS:
            self.tabs.append(tab := self.open_tab(self.address))
            assert self.words_held(tab) == words_in(FILE.read_text("utf-8"))

    def close_and_reopen(self, tab):
        before = look(tab)
        tab.close()
        self.tabs[self.tabs.index(tab)] = again = self.open_tab(self.address)
        self.comes_back(again, before)

    def restart_editor(self, tab):
        self.editor.close()
        self.edit(tab)
        self.editor.enter_context(serving(str(FILE), port=port_of(self.address)))
        for each in self.tabs:
            each.sees_nothing("#offline")

    def words_left(self):
        self.browser.close()
        self.editor.close()
        self.editor.enter_context(serving(str(FILE), port=port_of(self.address)))
        self.open_tabs(len(self.tabs))
        found = words_in(FILE.read_text("utf-8"))
        for tab in self.tabs:
            while can(tab, "#redo"):
                tab.press("Redo")
            found |= words_in(look(tab)) | self.words_held(tab)
            while can(tab, "#undo") and self.owed - found:
                tab.press("Undo")
                found |= self.words_held(tab)
        return found


@pytest.mark.parametrize(("name", "seed"), SESSIONS)
def test_nothing_is_lost(name, seed):
    with ExitStack() as stack:
        session = Session(name, seed, stack)
        session.play()
        assert len(session.owed) > 5
        assert session.owed - session.words_left() == set()
