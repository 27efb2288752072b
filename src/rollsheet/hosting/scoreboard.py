"""How the evening stands, as the phones and the host's screen show it."""

import json
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from rollsheet.hosting import words
from rollsheet.hosting.evening import digest
from rollsheet.hosting.room import Room
from rollsheet.hosting.scoring import NO_SCORES, Result, RoundFolder, Scores, score_evening
from rollsheet.hosting.table import Table
from rollsheet.system.workers import lone_worker
from rollsheet.wording.phrases import in_one_line

_PAUSE_SECONDS = 0.5
_AT_AN_END = ("finished", "blocked")


class Scoreboard:
    def __init__(self, room: Room) -> None:
        self._room, self._language = room, room.program.language
        self._show(NO_SCORES, room.evening.code)

    @contextmanager
    def kept_up_to_date(self) -> Iterator[None]:
        """Score in another process, so that no phone's move waits for the scoring."""
        stop = threading.Event()
        thread = threading.Thread(target=self._keep_scoring, args=[stop])
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join()

    def refresh(self) -> None:
        """Score now, in this process."""
        code = self._room.evening.code
        self._show(self._scoring()(), code)

    @property
    def scores(self) -> Scores:
        return self._scores if self._code == self._room.evening.code else NO_SCORES

    @property
    def for_phones(self) -> dict[str, Any]:
        """Only games that have ended are in it, so it seldom has to be sent again."""
        if self._code != self._room.evening.code:  # no name of the last evening may reach this one
            self._show(NO_SCORES, self._room.evening.code)
        return self._for_phones

    def results_of(self, number: int) -> list[Result]:
        return self.scores.rounds.get(self._room.evening.rounds[number - 1].folder, [])

    def is_decided(self, number: int) -> bool:
        room = self._room
        if number < room.number or room.evening.is_over:
            return True
        ended = {each.file for each in self.results_of(number) if each.state in _AT_AN_END}
        awaited = [table for table in room.tables[-1] if _is_awaited(table)]
        return bool(awaited) and all(table.path.name in ended for table in awaited)

    def heading(self, number: int) -> str:
        return self._language.say(words.ROUND, number=number)

    def winner_of(self, number: int) -> str:
        """Say who has won a round that is decided. Several shared boards have no one winner."""
        results = self.results_of(number)
        if not results or not self.is_decided(number):
            return ""
        if not results[0].is_ranked:
            return results[0].words if len(results) == 1 else ""
        best = [each for each in results if each.rank == 1]
        return self._won([each.who for each in best], best[0].words) if best else ""

    def news(self) -> str:
        """Say who has won the evening, or else the latest round that is decided."""
        room = self._room
        best = [each for each in self.scores.standings if each.rank == 1 and each.points]
        if room.evening.is_over and best:
            points = self._language.say(words.POINTS, count=best[0].points)
            winners = self._won([each.player for each in best], points)
            return in_one_line(self._language.say(words.FINAL_STANDINGS), winners)
        for number in range(room.number, 0, -1):
            if winner := self.winner_of(number):
                return in_one_line(self.heading(number), winner)
        return ""

    def standings(self) -> list[tuple[int, str, int]]:
        """There are none until someone has a point."""
        rows = [(each.rank, each.player, each.points) for each in self.scores.standings]
        return rows if any(points for *_, points in rows) else []

    def _won(self, names: Sequence[str], totals: str) -> str:
        say, players = self._language.say, self._language.listed(names)
        return say(words.WON, count=len(names), players=players, totals=totals)

    def _keep_scoring(self, stop: threading.Event) -> None:
        while not stop.is_set():
            with lone_worker() as submit, suppress(BrokenExecutor):  # then another takes over
                while not stop.wait(_PAUSE_SECONDS):
                    code, task = self._room.evening.code, submit(self._scoring())
                    if error := task.exception():
                        failure = f"The results are out of date, as scoring failed: {error!r}"
                        self._show(self.scores._replace(errors=[failure]), code)
                    else:
                        self._show(task.result(), code)

    def _scoring(self) -> Callable[[], Scores]:
        room, language = self._room, self._language
        with room.lock:
            folders = [
                RoundFolder(room.folder.path / each.folder, each.dice, tuple(each.blank.spaces))
                for each in room.evening.rounds
            ]
        return partial(score_evening, folders, language.file or language.code)

    def _show(self, scores: Scores, code: str) -> None:
        with self._room.lock:
            self._scores, self._code = scores, code
            numbers = range(self._room.number, 0, -1)
            shown = {
                "news": self.news(),
                "isOver": self._room.evening.is_over,
                "standings": self.standings(),
                "rounds": [self._round_for_phones(number) for number in numbers],
            }
            self._for_phones = shown | {"id": digest(json.dumps(shown))[:16]}

    def _round_for_phones(self, number: int) -> dict[str, Any]:
        results = self.results_of(number)
        if not self.is_decided(number):
            results = [each for each in results if each.state in _AT_AN_END]
        title = self._room.evening.rounds[number - 1].blank.title
        return {
            "heading": in_one_line(self.heading(number), title),
            "games": [(each.rank, each.who, each.outcome) for each in results],
        }


def _is_awaited(table: Table) -> bool:
    """A round waits for no empty table, and for none at which a latecomer or an odd one sits."""
    if table.lacks_players or not any(table.names):
        return False
    return table.is_begun or "" not in table.names
