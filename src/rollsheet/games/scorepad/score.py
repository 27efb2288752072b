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
    shown_name: str  # such as "Player 2", if there is no name
    used: list[bool]  # for each box, whether it holds anything
    results: dict[Line, int | None]  # empty once a box holds what it may not
    total: int | None
    problems: list[Remark]

    @property
    def has_begun(self) -> bool:
        return any(self.used)

    @property
    def is_playing(self) -> bool:
        return bool(self.name) or self.has_begun


def score(layout: ScorePadLayout, context: Context, values: Values) -> Score[ScoreDetails]:
    pad, language = pad_of(layout.rows), context.language
    columns = [_column(pad, player, values, language) for player in range(1, context.players + 1)]
    playing = [column for column in columns if column.is_playing]
    # A player with only a name has no total yet, and must not lead with 0.
    begun = [column for column in columns if column.has_begun]
    problems = [problem for column in columns for problem in column.problems]
    state: State = "playing" if begun else "empty"
    if problems:
        state = "invalid"
    elif begun and all(all(column.used) for column in playing):
        state = "finished"

    winners = leaders({column.player: column.total for column in begun}, layout.winner)
    ahead = [column.shown_name for column in begun if column.player in winners]
    with_total = [column for column in begun if column.total is not None]
    totals = ", ".join(f"{column.shown_name} {column.total}" for column in with_total)
    names = [column.name for column in columns]
    # Translators: the heading over the results of some score pads.
    heading = language.say("{title}, not ranked", title=layout.title or language.say(words.TITLE))
    return Score(
        state=state,
        contest=Contest((layout.game, layout.title), heading, is_ranked=False),
        standings=[Standing(name) for name in names],
        details=ScoreDetails(names, [column.total for column in columns], winners),
        result=_result(ahead, totals, state, language) if ahead and len(playing) > 1 else totals,
        explanation=_table(pad, playing, values),
        problems=problems,
        notes=[note for column in columns for note in _notes(column, values, language)],
        totals={
            line.field(column.player): TOO_LARGE if value is None else value
            for column in begun
            for line, value in column.results.items()
        },
        csv_cells={"totals": totals, "winners": ", ".join(ahead)},
    )


def _column(pad: Pad, player: int, values: Values, language: Language) -> _Column:
    name = values.text(f"player{player}") or None
    shown_name = shown(name, _LONGEST_NAME) if name else language.say(words.PLAYER, number=player)
    cells, used, problems = {}, [], []
    for line in pad.lines:
        if line.formula is not None:
            continue
        field = line.field(player)
        values.require(field, f"row {line.number} of player {player}")
        used.append(bool(values.text(field)))
        if cell := cell_of(values.text(field), line):
            cells[line.id] = cell
            continue
        # Translators: {rule} is a sentence, such as "Only 25 goes here."
        text = language.say(
            '{player} has "{text}" for {row}. {rule}',
            player=shown_name,
            text=values.shown(field),
            row=words.name_of(line, language),
            rule=words.rule_of(line, language, is_short=True),
        )
        problems.append(Remark("bad-value", [field], text))
    results = {}
    if not problems:
        column = worked_out(pad.lines, cells)
        results = {line: column[line.place].value for line in pad.lines if line.formula is not None}
    total = results.get(pad.total) if pad.total else None
    return _Column(player, name, shown_name, used, results, total, problems)


def _notes(column: _Column, values: Values, language: Language) -> Iterator[Remark]:
    for line, value in column.results.items():
        field = line.field(column.player)
        about = {"row": words.name_of(line, language), "player": column.shown_name}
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


def _table(pad: Pad, playing: Sequence[_Column], values: Values) -> list[str]:
    """Lay out the pad as lines of text, for the terminal."""

    def shown_in(column: _Column, line: Line) -> str:
        if line.formula is None:
            return values.shown(line.field(column.player))
        value = column.results.get(line, "")
        return TOO_LARGE if value is None else str(value)

    labels = ["", *(shown(line.label, 28) for line in pad.lines)]
    width = max(len(label) for label in labels)
    table = [[label.ljust(width) for label in labels]]
    for column in playing:
        cells = [shown(column.shown_name, 12), *(shown_in(column, line) for line in pad.lines)]
        width = max(len(cell) for cell in cells)
        table.append([cell.rjust(width) for cell in cells])
    return ["  ".join(row).rstrip() for row in zip(*table, strict=True)]
