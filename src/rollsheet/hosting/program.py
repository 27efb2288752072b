"""What a room plays: its layouts, who shares a board, and each round's dice and page."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rollsheet import limits
from rollsheet.document.hidden_layout import read_hidden_layout, write_hidden_layout
from rollsheet.document.players import count_players
from rollsheet.document.screen import Screen, checked_editions, compose_screen
from rollsheet.drawing.fields import Role
from rollsheet.errors import RollsheetError
from rollsheet.games.registry import GAMES
from rollsheet.hosting.evening import Blank
from rollsheet.layout.source import LoadedLayout
from rollsheet.options import SheetOptions
from rollsheet.web.write import stored_kind

_RANDOM_SERIES = range(100_000, 1_000_000)  # short enough to read out


class Seating(NamedTuple):
    """Says how many share a board. A team counts as one player."""

    players: int
    most_players: int  # a pad gains columns as more people join
    names: Sequence[str] = ()  # if the whole list is on one board from the start


class Program:
    """Rounds are counted from 1, and take the layouts in turn."""

    def __init__(self, loaded: Sequence[LoadedLayout], options: SheetOptions) -> None:
        self._loaded, self._options = loaded, options
        self.names = list(options.player_names)
        self.language = options.language_for(loaded[0].layout.language)
        _, self.notes = checked_editions(loaded, replace(options, names=None))
        if options.names:
            self.names = [name.text for name in options.names.names]
            self.notes += options.names.notes
        if len(self.names) > limits.SEATS:
            raise RollsheetError(
                f"This list has {len(self.names):,} names; the limit for a room is {limits.SEATS}."
            )
        # A layout that can't be played is refused now, and not in the middle of the evening.
        for number in range(2, len(loaded) + 1):
            self.screen(number, self.seating(number).players, dice=None)

    def seating(self, number: int) -> Seating:
        layout, options, names = self._layout(number).layout, self._options, self.names
        game = GAMES[layout.game]
        team = len(game.name_fields(layout, 1))
        players = most = count_players(layout, options)
        is_left_to_us = players > 1 and options.players is None
        fits_one_board = len(names) <= game.most_players * team and len(names) % team == 0
        if is_left_to_us and names and fits_one_board:
            players = most = len(names) // team
        elif is_left_to_us and not names and team == 1:
            most = game.most_players
        return Seating(players, most, names if len(names) == players * team else ())

    def fresh_dice(self, number: int) -> int | None:
        layout = self._layout(number).layout
        if not GAMES[layout.game].has_series(layout):
            return None
        if self._options.dice is None:
            return secrets.choice(_RANDOM_SERIES)
        return (self._options.dice + number - 1) % (limits.DICE + 1)

    def screen(self, number: int, players: int, dice: int | None) -> Screen:
        """Compose a round's board. It has no names, as all tables get the same page."""
        options = replace(self._options, names=None, player_names=(), players=players, dice=dice)
        return compose_screen([self._layout(number)], options)

    def still_plays(self, number: int, blank: Blank) -> bool:
        """Say whether a stored round's board is played as its layout's file now has it."""
        # A stored layout lacks the text of its rules, so the two are compared as they are stored.
        stored = write_hidden_layout(self._layout(number).layout, players=1, dice=None)
        now, then = read_hidden_layout(stored).layout, blank.stored_layout
        game = GAMES[now.game]
        return now.game == then.game and game.board_key(now) == game.board_key(then)

    def _layout(self, number: int) -> LoadedLayout:
        return self._loaded[(number - 1) % len(self._loaded)]


def blank_of(screen: Screen) -> Blank:
    sheet = screen.boards[0].sheet

    def names_of(*roles: Role) -> list[str]:
        return [field.name for field in sheet.fields if field.role in roles]

    kind = stored_kind(sheet)
    return Blank(
        title=screen.title,
        layout=kind["layout"],
        fields=kind["fields"],
        name_fields=names_of(Role.PLAYER_NAME) or ["name"],
        spaces=names_of(Role.SPACE),
        other_entries=names_of(Role.MARK, Role.DIE),
    )
