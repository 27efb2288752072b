"""What `score` has to say about the boxes and results in a pad's rows."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from rollsheet.locale.language import Language, Message
from rollsheet.pads import words
from rollsheet.pads.entries import points_in, written
from rollsheet.pads.pad import Cell
from rollsheet.pads.tally import Tally, Trouble
from rollsheet.playing.values import Remark, Values


class Sentences(NamedTuple):
    """The messages that differ by whether a sheet has several players. Each may name {player}."""

    bad_value: str  # with {text}, {row} and {rule}
    wrong_result: str  # with {text}, {row} and {value}
    too_large: Message  # with {row}
    after_a_check: Message = ""


def for_python(number: Fraction | None, decimals: int) -> int | float | None:
    if number is None:
        return None
    return float(number) if decimals else int(number)


class Remarks:
    def __init__(
        self,
        tally: Tally,
        values: Values,
        language: Language,
        sentences: Sentences,
        name: Callable[[int], str] = str,
    ) -> None:
        """`name` says what a player is called."""
        self._tally, self._pad, self._values = tally, tally.pad, values
        self._language, self._sentences, self._name = language, sentences, name
        self._point = words.decimal_point(language)

    def fields(self) -> Iterator[tuple[Cell, int]]:
        """Yield each field as its cell and its player. A shared one counts as the first's."""
        for player in self._tally.players:
            for cell in self._pad.cells:
                if cell.has_field and (player == 1 or not cell.is_shared):
                    yield cell, player

    def require_boxes(self) -> None:
        for cell, player in self.fields():
            if cell.is_box:
                self._values.require(cell.field(player), f"row {cell.line + 1} of player {player}")

    def number(self, cell: Cell, player: int) -> str:
        return written(self._tally.number(cell, player), cell.decimals, self._point)

    def text(self, cell: Cell, player: int) -> str:
        """Give what stands in a box, or what a result should be."""
        if cell.is_box:
            return self._values.shown(cell.field(player))
        is_known = cell.printed is not None or self._tally.has_result(cell, player)
        return self.number(cell, player) if is_known else ""

    def results(self) -> dict[str, str]:
        """Give the right results, by their fields."""
        shown = (pair for pair in self.fields() if self._tally.is_shown(*pair))
        return {cell.field(player): self.number(cell, player) for cell, player in shown}

    def problems(self) -> list[Remark]:
        return [self._problem(trouble) for trouble in self._tally.troubles]

    def _problem(self, trouble: Trouble) -> Remark:
        say, cell, sentences = self._language.say, trouble.cells[0], self._sentences
        players = self._tally.taking_part or [1] if trouble.player is None else [trouble.player]
        fields = list(dict.fromkeys(each.field(n) for n in players for each in trouble.cells))
        if trouble.check:
            row = words.name_of_line(self._pad.lines[trouble.check.line], self._language)
            rule = words.failure_of(trouble.check, self._language)
        else:
            row = words.name_of(self._pad, cell, self._language)
            rule = words.rule_of(cell, self._language, is_short=True)
        if trouble.kind == "closed-box":
            rule = say(words.CLOSED)

        text = say(words.STATUS["refused"], row=row, rule=rule)
        if trouble.player is not None and not trouble.check:
            player, typed = self._name(trouble.player), self._values.shown(fields[0])
            text = say(sentences.bad_value, player=player, text=typed, row=row, rule=rule)
        elif trouble.player is not None and sentences.after_a_check:
            text += " " + say(sentences.after_a_check, player=self._name(trouble.player))
        return Remark(trouble.kind, fields, text)

    def wrong_results(self) -> Iterator[Remark]:
        tally, say, sentences = self._tally, self._language.say, self._sentences
        for cell, player in self.fields():
            if not tally.has_result(cell, player):
                continue
            field, number = cell.field(player), tally.number(cell, player)
            # Translators: stands for a player's name, where all of them share a box.
            name = say("The table") if cell.is_shared else self._name(player)
            about = {"row": words.name_of(self._pad, cell, self._language), "player": name}
            typed = self._values.text(field)
            if number is None and player in tally.taking_part:
                yield Remark("too-large", [field], say(sentences.too_large, **about))
            elif number is not None and typed and points_in(typed, cell) != number:
                about |= {"text": self._values.shown(field), "value": self.number(cell, player)}
                yield Remark("wrong-total", [field], say(sentences.wrong_result, **about))
