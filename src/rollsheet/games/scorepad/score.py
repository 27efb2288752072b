"""Scoring a filled-in pad. Every result is worked out again from the boxes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rollsheet.games.interface import Contest, Context, Score, Standing, State
from rollsheet.games.scorepad import words
from rollsheet.games.scorepad.layout import ScorePadLayout
from rollsheet.games.scorepad.pad import Line, Pad, pad_of
from rollsheet.games.scorepad.rules import TOO_LARGE, cell_of, leaders, points_in, worked_out
from rollsheet.locale.language import Language, Plural
from rollsheet.playing.values import Remark, Values
from rollsheet.wording.phrases import shown

_LONGEST_NAME = 24


@dataclass(frozen=True)
class ScoreDetails:
    """Players are counted from 1."""

    players: list[str | None]
    totals: list[int | None]
    winners: list[int]  # until the pad is finished, those who lead


class _Column(NamedTuple):
    player: int
    name: str | None
    called: str
    used: list[bool]  # of each box
    results: dict[Line, int | None]  # empty once a box holds what it may not
    problems: list[Remark]

    @property
    def is_playing(self) -> bool:
        return bool(self.name) or any(self.used)


def score(layout: ScorePadLayout, context: Context, values: Values) -> Score[ScoreDetails]:
    pad, language = pad_of(layout.rows), context.language
    columns = [_column(pad, n, values, language) for n in range(1, context.players + 1)]
    playing = [column for column in columns if column.is_playing]
    problems = [problem for column in columns for problem in column.problems]
    state: State = "finished" if all(all(column.used) for column in playing) else "playing"
    state = "invalid" if problems else state if any(any(c.used) for c in columns) else "empty"

    totals = {c.player: c.results.get(pad.total) if pad.total else None for c in columns}
    # A player with only a name has no total yet, and must not lead with 0.
    in_play = {column.player: totals[column.player] for column in columns if any(column.used)}
    winners = leaders(in_play, layout.winner)
    ahead = [column.called for column in columns if column.player in winners]
    each = ", ".join(
        f"{c.called} {totals[c.player]}" for c in playing if in_play.get(c.player) is not None
    )
    # Translators: the heading over the results of some score pads.
    heading = language.say("{title}, not ranked", title=layout.title or language.say(words.TITLE))
    return Score(
        state=state,
        contest=Contest((layout.game, layout.title), heading, is_ranked=False),
        standings=[Standing(column.name) for column in columns],
        details=ScoreDetails([column.name for column in columns], [*totals.values()], winners),
        result=_result(ahead, each, state, language) if ahead and playing[1:] else each,
        explanation=[*_table(pad, playing, values)],
        problems=problems,
        notes=[note for column in columns for note in _notes(column, values, language)],
        totals={
            line.field(column.player): TOO_LARGE if value is None else value
            for column in columns
            for line, value in column.results.items()
            if any(column.used)
        },
        csv_cells={"totals": each, "winners": ", ".join(ahead)},
    )


def _column(pad: Pad, player: int, values: Values, language: Language) -> _Column:
    name = values.text(f"player{player}") or None
    called = shown(name, _LONGEST_NAME) if name else language.say(words.PLAYER, number=player)
    cells, used, problems = {}, [], []
    for line in (each for each in pad.lines if each.formula is None):
        field = line.field(player)
        values.require(field, f"row {line.number} of player {player}")
        used.append(bool(values.text(field)))
        if cell := cell_of(values.text(field), line):
            cells[line.id] = cell
            continue
        # Translators: {rule} is a sentence, such as "Only 25 goes here."
        text = language.say(
            '{player} has "{text}" for {row}. {rule}',
            player=called,
            text=values.shown(field),
            row=words.name_of(line, language),
            rule=words.rule_of(line, language, is_short=True),
        )
        problems.append(Remark("bad-value", [field], text))
    whole = () if problems else zip(pad.lines, worked_out(pad.lines, cells), strict=True)
    results = {line: cell.value for line, cell in whole if line.formula is not None}
    return _Column(player, name, called, used, results, problems)


def _notes(column: _Column, values: Values, language: Language) -> Iterator[Remark]:
    for line, value in column.results.items():
        field = line.field(column.player)
        about = {"row": words.name_of(line, language), "player": column.called}
        if value is None and column.is_playing:
            yield Remark("too-large", [field], language.say(words.STATUS["too_large"], **about))
        elif value is not None and values.text(field) and points_in(values.text(field)) != value:
            # Translators: in a report. {text} is what was written, and {value} is right.
            text = language.say(
                '{player} has "{text}" for {row}; it is {value}.',
                text=values.shown(field),
                value=value,
                **about,
            )
            yield Remark("wrong-total", [field], text)


def _result(ahead: Sequence[str], totals: str, state: State, language: Language) -> str:
    # Translators: counted by the players, of any gender. {totals} is such as "Ann 12, Ben 9".
    won = Plural("{players} wins ({totals})", "{players} share the win ({totals})")
    # Translators: the same, before the end of the game.
    leading = Plural("{players} leads ({totals})", "{players} share the lead ({totals})")
    text = won if state == "finished" else leading
    return language.say(text, count=len(ahead), players=language.listed(ahead), totals=totals)


def _table(pad: Pad, playing: Sequence[_Column], values: Values) -> Iterator[str]:
    """The pad for the terminal."""

    def shown_in(column: _Column, line: Line) -> str:
        if line.formula is None:
            return values.shown(line.field(column.player))
        value = column.results.get(line, "")
        return TOO_LARGE if value is None else str(value)

    rows = [["", *(shown(column.called, 12) for column in playing)]]
    rows += [[shown(line.label, 28), *(shown_in(c, line) for c in playing)] for line in pad.lines]
    first, *widths = (max(map(len, cells)) for cells in zip(*rows, strict=True))
    for label, *cells in rows:
        padded = (cell.rjust(width) for cell, width in zip(cells, widths, strict=True))
        yield "  ".join([label.ljust(first), *padded]).rstrip()
