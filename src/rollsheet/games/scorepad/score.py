"""Scoring a filled-in pad. Every result is worked out again from the boxes."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise, product

from rollsheet.games.interface import Contest, Context, Score, Standing, State
from rollsheet.games.scorepad import words
from rollsheet.games.scorepad.layout import ScorePadLayout, has_teams, tally_of
from rollsheet.locale.language import Plural
from rollsheet.pads import words as pad_words
from rollsheet.pads.entries import points_in, written
from rollsheet.pads.pad import Cell, Line
from rollsheet.pads.tally import Tally, Trouble
from rollsheet.playing.values import Remark, Values
from rollsheet.wording.phrases import shown

_LONGEST_NAME = 24
_LONGEST_CAPTION = 8


@dataclass(frozen=True)
class ScoreDetails:
    """Players are counted from 1."""

    players: list[str | None]
    totals: list[int | float | None]
    winners: list[int]  # until the pad is finished, those who lead


def score(layout: ScorePadLayout, context: Context, values: Values) -> Score[ScoreDetails]:
    tally, language = tally_of(layout, context.players, values), context.language
    pad, told = tally.pad, _Telling(layout, context, tally, values)
    for cell, player in told.fields():
        if cell.is_box:
            values.require(cell.field(player), f"row {cell.line + 1} of player {player}")
    state: State = "empty" if tally.is_blank else "playing"
    if tally.troubles:
        state = "invalid"
    elif tally.is_finished:
        state = "finished"

    names = [words.BETWEEN_PARTNERS.join(tally.names[player]) or None for player in tally.players]
    decimals = pad.total.decimals if pad.total else 0
    totals = [_for_python(tally.total(player), decimals) for player in tally.players]
    # Translators: the heading over the results of some score pads.
    heading = language.say("{title}, not ranked", title=layout.title or language.say(words.TITLE))
    return Score(
        state=state,
        contest=Contest((layout.game, layout.title), heading, is_ranked=False),
        standings=[Standing(name) for name in names],
        details=ScoreDetails(names, totals, tally.leaders),
        result=told.result(),
        explanation=told.table(),
        problems=[told.problem(trouble) for trouble in tally.troubles],
        notes=list(told.notes()),
        totals={
            cell.field(player): told.number(cell, player)
            for cell, player in told.fields()
            if tally.is_shown(cell, player)
        },
        csv_cells={"totals": told.totals(), "winners": ", ".join(map(told.name, tally.leaders))},
    )


def _for_python(total: Fraction | None, decimals: int) -> int | float | None:
    if total is None:
        return None
    return float(total) if decimals else int(total)


def _with_captions(lines: list[Line]) -> Iterator[tuple[bool, Line]]:
    """Yield each line. Where the parts change, yield it first as a caption, for their labels."""
    captions: list[str] = []
    for line in lines:
        labels = [cell.label for cell in line.cells]
        if any(labels) and labels != captions:
            yield True, line
            captions = labels
        yield False, line


class _Telling:
    """Puts a tally into words."""

    def __init__(
        self, layout: ScorePadLayout, context: Context, tally: Tally, values: Values
    ) -> None:
        self._tally, self._pad, self._values = tally, tally.pad, values
        self._language, self._point = context.language, pad_words.decimal_point(context.language)
        self._layout, self._has_teams = layout, has_teams(layout)

    def fields(self) -> Iterator[tuple[Cell, int]]:
        """Yield each field as its cell and its player. A shared one counts as the first's."""
        for player in self._tally.players:
            for cell in self._pad.cells:
                if cell.has_field and (player == 1 or not cell.is_shared):
                    yield cell, player

    def name(self, player: int) -> str:
        names = [shown(name, _LONGEST_NAME) for name in self._tally.names[player]]
        unnamed = self._language.say(words.TEAM if self._has_teams else words.PLAYER, number=player)
        return words.BETWEEN_PARTNERS.join(names) or unnamed

    def number(self, cell: Cell, player: int) -> str:
        return written(self._tally.number(cell, player), cell.decimals, self._point)

    def totals(self) -> str:
        total, tally = self._pad.total, self._tally
        if total is None:
            return ""
        known = [player for player in tally.scoring if tally.total(player) is not None]
        between = "; " if total.decimals and self._point == "," else ", "
        return between.join(f"{self.name(n)} {self.number(total, n)}" for n in known)

    def result(self) -> str:
        tally, language = self._tally, self._language
        if not tally.leaders or len(tally.taking_part) < 2:
            return self.totals()
        # Translators: counted by the players, of any gender. {totals} is such as "Ann 12, Ben 9".
        won = Plural("{players} wins ({totals})", "{players} share the win ({totals})")
        # Translators: the same, before the end of the game.
        leading = Plural("{players} leads ({totals})", "{players} share the lead ({totals})")
        if self._has_teams:
            # Translators: counted by the teams. A team is such as "Ann & Bo" or "Team 1".
            won = Plural("A win for {players} ({totals})", "A shared win: {players} ({totals})")
            # Translators: the same, before the end of the game.
            leading = Plural("In the lead: {players} ({totals})", "Tied: {players} ({totals})")
        text = language.say(
            won if tally.is_finished else leading,
            count=len(tally.leaders),
            players=language.listed([self.name(player) for player in tally.leaders]),
            totals=self.totals(),
        )
        if tally.leaders == tally.best_totals:
            return text
        return f"{text}. {language.say(words.STATUS['tiebreak'])}"

    def problem(self, trouble: Trouble) -> Remark:
        say, cell = self._language.say, trouble.cells[0]
        players = self._tally.taking_part or [1] if trouble.player is None else [trouble.player]
        fields = list(dict.fromkeys(each.field(n) for n in players for each in trouble.cells))
        if trouble.check:
            row = pad_words.name_of_line(self._pad.lines[trouble.check.line], self._language)
            rule = pad_words.failure_of(trouble.check, self._language)
        else:
            row = pad_words.name_of(self._pad, cell, self._language)
            rule = pad_words.rule_of(cell, self._language, is_short=True)
        if trouble.kind == "closed-box":
            rule = say(pad_words.CLOSED)

        text = say(words.STATUS["refused"], row=row, rule=rule)
        if trouble.player is not None and trouble.check:
            text += " " + say(words.STATUS["correct"], player=self.name(trouble.player))
        elif trouble.player is not None:
            # Translators: {rule} is a sentence, such as "Only 25 goes here."
            text = say(
                '{player} has "{text}" for {row}. {rule}',
                player=self.name(trouble.player),
                text=self._values.shown(fields[0]),
                row=row,
                rule=rule,
            )
        return Remark(trouble.kind, fields, text)

    def notes(self) -> Iterator[Remark]:
        yield from self._skipped()
        yield from self._played_on()
        yield from self._wrong_results()

    def _skipped(self) -> Iterator[Remark]:
        if self._tally.skipped is None:
            return
        say, (cell, player) = self._language.say, self._tally.skipped
        row = pad_words.name_of(self._pad, cell, self._language)
        text = say(words.STATUS["skipped"], row=row, player=self.name(player))
        if cell.is_shared:
            text = say(words.STATUS["refused"], row=row, rule=say(words.STATUS["still_blank"]))
        yield Remark("blank-box", [cell.field(player)], text)

    def _played_on(self) -> Iterator[Remark]:
        """Take back round after round, for as long as the game would still be over."""
        if self._pad.ends is None:
            return
        typed, last = self._values.typed(), None
        rounds = [self._pad.lines[index] for index in sorted(self._tally.begun_lines)]
        rounds = [line for line in rounds if line.round is not None]
        for line, before in pairwise(reversed(rounds)):
            later = [cell for cell in self._pad.cells if cell.line >= line.number - 1]
            for cell, player in product(later, self._tally.players):
                typed.pop(cell.field(player), None)
            earlier = tally_of(self._layout, len(self._tally.players), Values(typed))
            if line.source != before.source or not earlier.is_finished:
                break
            last = before
        if last:
            # Translators: in a report. {row} is such as "Hand 5".
            text = self._language.say(
                "The game was over after {row}. The later rounds are counted too.",
                row=pad_words.name_of_line(last, self._language),
            )
            yield Remark("played-on", [], text)

    def _wrong_results(self) -> Iterator[Remark]:
        tally, say = self._tally, self._language.say
        for cell, player in self.fields():
            if not tally.has_result(cell, player):
                continue
            field, number = cell.field(player), tally.number(cell, player)
            # Translators: stands for a player's name, where all of them share a box.
            name = say("The table") if cell.is_shared else self.name(player)
            about = {"row": pad_words.name_of(self._pad, cell, self._language), "player": name}
            typed = self._values.text(field)
            if number is None and player in tally.taking_part:
                yield Remark("too-large", [field], say(words.STATUS["too_large"], **about))
            elif number is not None and typed and points_in(typed, cell) != number:
                # Translators: in a report. {text} is what was written, and {value} is right.
                text = say(
                    '{player} has "{text}" for {row}; it is {value}.',
                    text=self._values.shown(field),
                    value=self.number(cell, player),
                    **about,
                )
                yield Remark("wrong-total", [field], text)

    def table(self) -> list[str]:
        """Lay out the pad as lines of text, for the terminal. A line's parts stand side by side."""
        labels, lines = [""], []
        for is_caption, line in _with_captions(self._pad.lines):
            labels.append("" if is_caption else shown(line.label, 28))
            lines.append((is_caption, line))
        columns = [[label.ljust(max(map(len, labels))) for label in labels]]
        if any(cell.is_shared for cell in self._pad.cells):
            columns.append(self._column("", lines, player=None))
        longest = 25 if self._has_teams else 12
        for player in self._tally.taking_part:
            columns.append(self._column(shown(self.name(player), longest), lines, player))
        between = " | " if any(line.has_parts for line in self._pad.lines) else "  "
        return [between.join(row).rstrip(" |") for row in zip(*columns, strict=True)]

    def _column(self, head: str, lines: list[tuple[bool, Line]], player: int | None) -> list[str]:
        """Write a player's cells, or else the shared ones."""
        texts = []
        for is_caption, line in lines:
            cells = [cell for cell in line.cells if cell.is_shared == (player is None)]
            if is_caption:
                texts.append([shown(cell.label, _LONGEST_CAPTION) for cell in cells])
            else:
                texts.append([self._text(cell, player or 1) for cell in cells])
        widest = max((len(text) for line in texts if len(line) > 1 for text in line), default=0)
        column = [head, *(" ".join(text.rjust(widest) for text in line) for line in texts)]
        return [text.rjust(max(map(len, column))) for text in column]

    def _text(self, cell: Cell, player: int) -> str:
        if cell.is_box:
            return self._values.shown(cell.field(player))
        is_known = cell.printed is not None or self._tally.has_result(cell, player)
        return self.number(cell, player) if is_known else ""
