"""What a room keeps beside its games, so that it can go on after a stop."""

import hashlib
import json
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import Literal

from filelock import FileLock, Timeout
from pydantic import BaseModel, Field, ValidationError

from rollsheet import limits
from rollsheet.api.league import has_games
from rollsheet.document.hidden_layout import read_hidden_layout
from rollsheet.errors import RollsheetError
from rollsheet.layout.model import Layout
from rollsheet.results.find_files import entries_of, games_in
from rollsheet.system.files import exists, read_limited, reason, write_whole

_RECORDS = ".rooms"  # hidden, so that `league` doesn't take it for a round
_ROUND_FOLDER = re.compile(r"round-([0-9]{1,9})", re.IGNORECASE)
# An address may have to be typed, so no two of these look alike. Sixteen of them make 79 bits.
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_CODE_LENGTH = 16

_hidden_layout = lru_cache(maxsize=8)(read_hidden_layout)


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


class Seat(BaseModel):
    name: str
    secret_digest: str | None = None  # of its phone's secret
    is_free: bool = False  # any phone may take it


class Blank(BaseModel):
    """Describes a round's empty board, so that late moves need no layout's file."""

    title: str
    layout: str  # the hidden layout
    fields: str  # as a saved page lists them
    name_fields: list[str]  # one for each place at a table
    spaces: list[str]
    other_entries: list[str]  # that moves write, such as the dice

    @property
    def stored_layout(self) -> Layout:
        return _hidden_layout(self.layout).layout


class Round(BaseModel):
    folder: str
    day: date = Field(default_factory=date.today)
    dice: int | None
    players: int
    blank: Blank
    tables: list[list[str]] = []  # the names at each board, with "" for an empty place


class Evening(BaseModel):
    format: Literal[1] = 1
    code: str = Field(default_factory=new_code)  # in the players' address
    key: str = Field(default_factory=new_code)  # in the address of the host's screen
    ip: str = ""
    port: int | None = None
    is_over: bool = False
    seats: list[Seat] = []
    rounds: list[Round] = []


class ResultsFolder:
    """Holds a folder for each round, and a record for each command that has opened a room here."""

    def __init__(self, path: Path, command: object) -> None:
        self.path = path
        self._record = path / _RECORDS / f"{digest(json.dumps(command))[:16]}.json"

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep a second host out. The system lifts the lock even if this one is killed."""
        self._refuse_loose_games()
        lock = FileLock(self._record.with_name("lock"), blocking=False)
        try:
            self._record.parent.mkdir(parents=True, exist_ok=True)
            lock.acquire()
        except Timeout:
            raise RollsheetError(
                f"{self.path}: another room is open with this folder. Stop that one, or choose "
                "another folder with --results."
            ) from None
        except OSError as error:
            raise self._not_writable(error) from None
        try:
            yield
        finally:
            lock.release()

    def stored_evening(self) -> Evening | None:
        """Give this command's evening, unless it ended before today or all its rounds are gone."""
        if not exists(self._record):
            return None
        evening = _read(self._record)
        is_past = evening.is_over and evening.rounds[-1].day != date.today()
        is_here = any(exists(self.path / each.folder) for each in evening.rounds)
        return evening if is_here and not is_past else None

    def has_other_rounds(self, evening: Evening) -> bool:
        own = {each.folder for each in evening.rounds}
        return any(each.is_dir() and each.name not in own for each in entries_of(self.path))

    def save(self, evening: Evening) -> None:
        write_whole(self._record, evening.model_dump_json().encode())

    def clear_unused(self) -> None:
        """Rooms that nobody joined would otherwise leave empty rounds in the league."""
        for record, evening in self._evenings():
            if not evening.seats:
                record.unlink()
                for each in evening.rounds:
                    with suppress(OSError):
                        (self.path / each.folder).rmdir()  # only an empty one goes

    def new_round_folder(self) -> str:
        """Make a folder that no evening has had, even if that evening's folder was moved away."""
        names = [each.folder for _, evening in self._evenings() for each in evening.rounds]
        try:
            names += [each.name for each in self.path.iterdir()]
            numbers = [int(found[1]) for found in map(_ROUND_FOLDER.fullmatch, names) if found]
            name = f"round-{max(numbers, default=0) + 1}"
            (self.path / name).mkdir()
        except OSError as error:
            raise self._not_writable(error) from None
        return name

    def _evenings(self) -> Iterator[tuple[Path, Evening]]:
        for record in self._record.parent.glob("[!.]*.json"):
            with suppress(RollsheetError):  # a damaged one matters only to its own command
                yield record, _read(record)

    def _refuse_loose_games(self) -> None:
        files = games_in(self.path, recursive=False) if self.path.is_dir() else []
        for file in files:
            if has_games(file):
                raise RollsheetError(
                    f"{file.name}: this game is in no round's folder, so `league` could not tell "
                    "the rounds apart. Move it into one, or choose another folder with --results."
                )

    def _not_writable(self, error: OSError) -> RollsheetError:
        return RollsheetError(
            f"{self.path}: can't write in this folder: {reason(error)}. Choose another with "
            "--results."
        )


def _read(record: Path) -> Evening:
    try:
        evening = Evening.model_validate_json(
            read_limited(record, limits.PAGE_GAMES_BYTES, "a room's record")
        )
    except ValidationError:
        evening = None
    if not evening or not evening.rounds:
        raise RollsheetError(
            f"{record}: this record of a room is damaged, or from a newer Rollsheet. Delete it to "
            "start a new evening. The games stay in their rounds' folders."
        )
    return evening
