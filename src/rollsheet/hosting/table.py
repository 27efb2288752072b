"""One board of a round: who sits at it, the game so far, and its file."""

import json
import threading
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field, ValidationError

from rollsheet import limits
from rollsheet.errors import RollsheetError
from rollsheet.games.interface import Game
from rollsheet.games.registry import GAMES
from rollsheet.hosting.evening import Round
from rollsheet.lists.names import in_file_name
from rollsheet.locale.language import ENGLISH
from rollsheet.playing.values import Values
from rollsheet.results.played_board import Setup
from rollsheet.system.files import exists, read_limited, write_whole
from rollsheet.web.stored import FORMAT

Entries = dict[str, Annotated[str, Field(max_length=limits.TEXT_LENGTH)]]


class BadStateError(ValueError):
    """A phone sent something that its page can't have written."""


class _Step(BaseModel):
    entries: Entries
    memory: dict[str, Any]


class _State(_Step):
    """The hidden state of a board, as runtime/board.js describes it."""

    history: list[_Step]


class Change(BaseModel):
    """A phone's moves since it last heard from the host, as the state that they led to."""

    id: Annotated[str, Field(pattern="^[0-9a-f]{1,32}$")]
    state: str


class _Kept(BaseModel):
    """The game as the room knows it. Its file has the state among the values, as `score` needs."""

    version: str = ""  # the id of the latest change
    taken: dict[str, str] = {}  # that of each player's latest, as its answer may have been lost
    state: str = ""


class _Board(BaseModel):
    values: dict[str, str]


class _File(BaseModel):
    boards: tuple[_Board]
    room: _Kept


class Answer(NamedTuple):
    version: str
    state: str
    taken: str | None
    is_refused: bool


class Table:
    """A change is taken only if it was made from the latest version. Phones merge the others.

    It is on disk before its phone is answered, so a host that is killed loses nothing.
    """

    def __init__(self, results: Path, round_: Round, number: int) -> None:
        self._folder, self._round, self._number = results / round_.folder, round_, number
        self.lock = threading.RLock()
        self._kept = self._read() if exists(self.path) else _Kept()

    @property
    def names(self) -> list[str]:
        return self._round.tables[self._number - 1]

    @property
    def is_shared(self) -> bool:
        return len(self.names) > 1

    @property
    def path(self) -> Path:
        # The number keeps apart two names that a file system would take for one.
        name = "table" if self.is_shared else in_file_name(self.names[0])
        return self._folder / f"{self._number}-{name}.json"

    @property
    def is_begun(self) -> bool:
        return bool(self._kept.version)

    @property
    def lacks_players(self) -> bool:
        """Where turns are taken, a game can't get past an empty place."""
        return "" in self.names and self._game.takes_turns

    def is_finished(self) -> bool:
        round_, fields = self._round, self._round.blank.fields.split()
        setup = Setup.of(round_.blank.stored_layout, round_.players, round_.dice, ENGLISH)
        values = Values(dict.fromkeys(fields, "") | self._values(self._kept))
        return setup.score(values, None).state == "finished"

    def has_played(self, name: str) -> bool:
        """Say whether this player has moved, or someone else has kept their score."""
        layout, values = self._round.blank.stored_layout, Values(self._values(self._kept))
        has_entries = self._game.has_entries(layout, self._player(name), values)
        return has_entries or name in self._kept.taken

    def change_names(self, names: list[str]) -> None:
        with self.lock:
            self.names[:] = names
            if self.is_begun:
                self._write(self._kept)

    def clear(self) -> None:
        """Set the game aside under a hidden name, which `score` and `league` pass over."""
        with self.lock:
            if self.is_begun:
                aside = self.path.with_name(f".cleared-{self._kept.version}-{self.path.name}")
                write_whole(aside, self._as_file(self._kept))
                self.path.unlink(missing_ok=True)
                self._kept = _Kept()

    def exchange(self, name: str, version: str, change: Change | None) -> Answer:
        with self.lock:
            is_refused = False
            if change and version == self._kept.version:
                is_refused = not self._may_move(name, change)
                if not is_refused:
                    taken = self._kept.taken | {name: change.id}
                    self._write(_Kept(version=change.id, taken=taken, state=change.state))
            kept = self._kept
            return Answer(kept.version, kept.state, kept.taken.get(name), is_refused)

    def _may_move(self, name: str, change: Change) -> bool:
        if name not in self.names:  # the seat was freed a moment ago
            return False
        if not self.is_shared:
            return True
        layout, players = self._round.blank.stored_layout, self._round.players
        before, after = (Values(self._entries(each.state)) for each in (self._kept, change))
        return self._game.may_move(layout, players, self._player(name), before, after)

    @property
    def _game(self) -> Game[Any]:
        return GAMES[self._round.blank.stored_layout.game]

    def _player(self, name: str) -> int:
        """Give a player's number on the board. Partners have the same."""
        team = len(self.names) // self._round.players
        return self.names.index(name) // team + 1

    def _entries(self, state: str) -> dict[str, str]:
        """Read what is written. No name and no result can come from a phone."""
        if not state:
            return {}
        try:
            parsed = _State.model_validate_json(state)
        except ValidationError:
            raise BadStateError("This is not the state of a game.") from None
        known = {*self._round.blank.spaces, *self._round.blank.other_entries}
        if not all(step.entries.keys() <= known for step in (parsed, *parsed.history)):
            raise BadStateError("This board has no such space.")
        return parsed.entries

    def _values(self, kept: _Kept) -> dict[str, str]:
        names = dict(zip(self._round.blank.name_fields, self.names, strict=True))
        day = self._round.day.isoformat()
        return self._entries(kept.state) | names | {"date": day, "state": kept.state}

    def _write(self, kept: _Kept) -> None:
        write_whole(self.path, self._as_file(kept))
        self._kept = kept

    def _as_file(self, kept: _Kept) -> bytes:
        """Write the game as a page's Save button would. docs/formats.md describes that."""
        blank = self._round.blank
        games = {
            "rollsheet": "games",
            "format": FORMAT,
            "kinds": [{"layout": blank.layout, "fields": blank.fields}],
            "boards": [{"kind": 0, "values": self._values(kept)}],
            "room": kept.model_dump(exclude={"state"}),
        }
        return json.dumps(games, separators=(",", ":")).encode()

    def _read(self) -> _Kept:
        data = read_limited(self.path, limits.PAGE_GAMES_BYTES, "a game")
        try:
            file = _File.model_validate_json(data)
            return file.room.model_copy(update={"state": file.boards[0].values["state"]})
        except (ValidationError, KeyError):
            raise RollsheetError(
                f"{self.path}: the room can't go on with this file, as it is damaged or was "
                "replaced. Move it out of its folder to go on without it."
            ) from None
