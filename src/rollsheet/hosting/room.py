"""A room: its seats, its rounds, and who sits at which board.

Whatever changes here is saved before the caller goes on. The games themselves are in `table.py`.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from rollsheet import limits
from rollsheet.errors import RollsheetError
from rollsheet.hosting import words
from rollsheet.hosting.evening import Evening, ResultsFolder, Round, Seat, digest
from rollsheet.hosting.phone_page import phone_page
from rollsheet.hosting.program import Program, blank_of
from rollsheet.hosting.table import Table
from rollsheet.lists.rows import cleaned
from rollsheet.lists.spelling import name_key

_AWAY_SECONDS = 6  # a phone that is awake asks every second


class RefusedError(RollsheetError):
    """Says why a wish can't be met, in the room's language."""


class Room:
    """Hold `lock` to read several things that must fit together. Rounds are counted from 1."""

    evening: Evening
    tables: list[list[Table]]  # those of each round

    def __init__(self, program: Program, folder: ResultsFolder) -> None:
        self.program, self.folder = program, folder
        self.lock = threading.RLock()
        self.notes: list[str] = []
        self.is_resumed = False
        self._is_saved = True
        self._last_heard: dict[str, float] = {}
        if stored := folder.stored_evening():
            self._resume(stored)
        else:
            folder.clear_unused()
            self._add_round(Evening())

    @property
    def number(self) -> int:
        return len(self.evening.rounds)

    @property
    def round(self) -> Round:
        return self.evening.rounds[-1]

    @property
    def joined(self) -> set[str]:
        """Give the names whose seats have a phone."""
        return {seat.name for seat in self.evening.seats if not seat.is_free}

    def listen_at(self, ip: str, port: int) -> None:
        """Browsers keep a seat's secret by the address, so at a new one all seats are free."""
        with self._changing():
            evening = self.evening
            if (ip, port) != (evening.ip, evening.port) and evening.seats:
                self.notes.append("The room has a new address, so the players must join again.")
                for seat in evening.seats:
                    seat.is_free = True
            evening.ip, evening.port = ip, port

    def require_saved(self) -> None:
        """After a save has failed, a game could be written for a table that a restart forgets."""
        with self.lock:
            if not self._is_saved:
                self.folder.save(self.evening)
                self._is_saved = True

    def seat_with(self, secret: str) -> Seat | None:
        wanted = digest(secret)
        with self.lock:
            seat = next((each for each in self.evening.seats if each.secret_digest == wanted), None)
            if not seat:
                return None
            self._last_heard[seat.name] = time.monotonic()
            if seat.is_free:  # the room is back at this phone's address
                self._take(seat, secret)
            return seat

    def is_away(self, name: str) -> bool:
        heard = self._last_heard.get(name)
        return heard is None or time.monotonic() - heard > _AWAY_SECONDS

    def table_of(self, name: str, number: int) -> Table | None:
        with self.lock:
            tables = self.tables[number - 1] if number <= self.number else []
            return next((table for table in tables if name in table.names), None)

    def join(self, secret: str, typed: str) -> Seat:
        """Give a phone its seat. A phone that asks twice gets the same one."""
        with self.lock:
            seat = self.seat_with(secret) or self._free_seat(cleaned(typed))
            self._last_heard[seat.name] = time.monotonic()
            self._take(seat, secret)
            return seat

    def free(self, name: str, clear: bool) -> None:
        """Let another phone go on with this seat's games. A seat that has none goes altogether.

        With `clear`, its board in this round is emptied first, unless others share that.
        """
        with self._changing():
            seat = self._seat_called(name)
            if not seat:
                return
            seat.secret_digest, seat.is_free = None, True
            tables = [self.table_of(seat.name, number) for number in range(1, self.number + 1)]
            if clear and tables[-1] and not tables[-1].is_shared:
                tables[-1].clear()
            if not any(table and table.has_played(seat.name) for table in tables):
                self.evening.seats.remove(seat)
            # Another player can have the place, unless the list says who sits there.
            table = tables[-1]
            if table and table.names != self.program.names:
                with table.lock:
                    if not table.has_played(seat.name):
                        table.change_names([n if n != seat.name else "" for n in table.names])

    def next_round(self) -> None:
        with self.lock:
            if self.number >= limits.ROUNDS:
                raise RefusedError(self._say(words.TOO_MANY_ROUNDS))
            self._add_round(self.evening)

    def end(self) -> None:
        with self._changing():
            self.evening.is_over = True

    def new_evening(self) -> None:
        """Start again with a new code and no seats. The host's screen keeps its address."""
        with self.lock:
            old = self.evening
            self.folder.clear_unused()
            self._add_round(Evening(key=old.key, ip=old.ip, port=old.port))
            self.is_resumed = False

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self.lock:
            self._is_saved = False
            yield
            self.require_saved()

    def _add_round(self, evening: Evening) -> None:
        """Begin an evening's next round. Until that is ready, the room stays as it was."""
        number = len(evening.rounds) + 1
        seating, dice = self.program.seating(number), self.program.fresh_dice(number)
        screen = self.program.screen(number, seating.players, dice)
        page = phone_page(screen, number, seating.players)
        folder = self.folder.new_round_folder()
        with self._changing():
            self.tables = [*self.tables, []] if evening.rounds else [[]]
            evening.rounds.append(
                Round(folder=folder, dice=dice, players=seating.players, blank=blank_of(screen))
            )
            evening.is_over = False
            self.evening, self.page = evening, page
            if seating.names:
                self._add_table(list(seating.names))
            for seat in evening.seats:
                if not seat.is_free:
                    self._find_a_place(seat.name)

    def _resume(self, evening: Evening) -> None:
        self.evening, self.is_resumed = evening, True
        self.tables = [
            [Table(self.folder.path, each, number) for number in range(1, len(each.tables) + 1)]
            for each in evening.rounds
        ]
        if self.program.still_plays(self.number, self.round.blank):
            self._draw_for(self.round.players)
        else:
            self.notes.append(f"The layout of round {self.number} has changed, so the next begins.")
            self.next_round()

    def _draw_for(self, players: int) -> None:
        screen = self.program.screen(self.number, players, self.round.dice)
        self.page = phone_page(screen, self.number, players)
        self.round.players, self.round.blank = players, blank_of(screen)

    def _seat_called(self, name: str) -> Seat | None:
        seats = self.evening.seats
        return next((seat for seat in seats if name_key(seat.name) == name_key(name)), None)

    def _free_seat(self, name: str) -> Seat:
        """Find the seat of this name, or add it."""
        if not name_key(name) or len(name) > limits.NAME_LENGTH:
            raise RefusedError(self._say(words.BAD_NAME, most=limits.NAME_LENGTH))
        if seat := self._seat_called(name):
            if not seat.is_free:
                raise RefusedError(self._say(words.NAME_TAKEN, name=seat.name))
            return seat
        if self.program.names:
            listed = [each for each in self.program.names if name_key(each) == name_key(name)]
            if not listed:
                raise RefusedError(self._say(words.NOT_LISTED, name=name))
            name = listed[0]
        if len(self.evening.seats) >= limits.SEATS:
            raise RefusedError(self._say(words.ROOM_FULL, most=limits.SEATS))
        self.evening.seats.append(Seat(name=name))
        return self.evening.seats[-1]

    def _take(self, seat: Seat, secret: str) -> None:
        with self._changing():
            seat.secret_digest, seat.is_free = digest(secret), False
            self._find_a_place(seat.name)

    def _find_a_place(self, name: str) -> None:
        """Fill the tables of this round in order. A pad gains a column before a second is begun."""
        if self.table_of(name, self.number):
            return
        tables = self.tables[-1]
        may_grow = len(tables) == 1 and self._may_add_a_column()
        # One more name on a pad that is finished would take its winner away.
        with_room = (each for each in tables if may_grow or "" in each.names)
        table = next((each for each in with_room if not each.is_finished()), None)
        if not table:
            self._add_table([name] + [""] * (len(self.round.blank.name_fields) - 1))
            return
        with table.lock:  # no move may be written while the board and its names don't fit
            names = list(table.names)
            if "" not in names:
                self._draw_for(self.round.players + 1)
                names.append("")
            names[names.index("")] = name
            table.change_names(names)

    def _may_add_a_column(self) -> bool:
        return self.round.players < self.program.seating(self.number).most_players

    def _add_table(self, names: list[str]) -> None:
        self.round.tables.append(names)
        self.tables[-1].append(Table(self.folder.path, self.round, len(self.round.tables)))

    def _say(self, text: str, **values: object) -> str:
        return self.program.language.say(text, **values)
