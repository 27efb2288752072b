"""The ids of a pad's rows and parts, and what each of them means in a formula."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from string import ascii_lowercase
from typing import NamedTuple

from rollsheet.errors import nearest
from rollsheet.formulas.scope import NO_NAMES, Names, Scope
from rollsheet.formulas.tokens import FormulaError, Token
from rollsheet.formulas.tree import Cells
from rollsheet.layout.messages import Finding, Key
from rollsheet.pads.rows import Part, Row, rounds_of
from rollsheet.wording.phrases import listed, shown

_MOST_OFFERED = 12
# A shared field has no p1_ in front, so it could take the name of one of the sheet's own.
_SHEETS_OWN = re.compile(
    r"date|name|layout|state|status|undo|new|roll|constructor|__\w+|(player|die)[0-9_]+|p[0-9]_\w*"
)


class Series(NamedTuple):
    """A row without parts, or one part of a row, through all of its rounds."""

    id: str
    row: int
    part: int
    key: Key
    keys: Row | Part
    places: dict[int | None, int]  # by round

    def id_in(self, round: int | None) -> str:
        return self.id if round is None else f"{self.id}{round}"

    @property
    def all_ids(self) -> list[str]:
        return list(dict.fromkeys([self.id, *map(self.id_in, self.places)]))


class Ids:
    """Gives each cell its id and its place. editor/ids.js makes up the same ids."""

    def __init__(self, rows: Sequence[Row], names: Names = NO_NAMES) -> None:
        self.rows, self.names = rows, names
        self.faults: list[Finding] = []
        self.series = self._named(list(_unnamed_series(rows)))
        self.at = {place: each for each in self.series for place in each.places.values()}
        # An id leads to its series, and to one place unless it stands for all rounds.
        self.meanings: dict[str, tuple[Series, int | None]] = {}
        for each in self.series:
            for round, place in each.places.items():
                self.meanings.setdefault(each.id_in(round), (each, place))
            self.meanings.setdefault(each.id, (each, None))

    def _named(self, unnamed: list[Series]) -> list[Series]:
        named, taken = [], set[str]()
        # Ids that were given come first, so that a layout is never refused for one that is made up.
        for each in sorted(unnamed, key=lambda each: (not each.keys.id, None not in each.places)):
            while not each.keys.id and taken.intersection(each.all_ids):
                each = each._replace(id=f"{each.id}_")
            if name := next((n for n in each.all_ids if n in self.names.supplied), None):
                problem = f"the id {name} already stands for something else in formulas"
                self.faults.append(Finding(f"{problem}. Give this row another.", (*each.key, "id")))
            elif clash := _clash(each, taken):
                self.faults.append(Finding(f"{clash}. Give this one another.", (*each.key, "id")))
            taken.update(each.all_ids)
            named.append(each)
        return sorted(named, key=lambda each: (each.row, each.part))


def _unnamed_series(rows: Sequence[Row]) -> Iterator[Series]:
    """Places go line by line, and within a line part by part."""
    start = 0
    for index, row in enumerate(rows):
        if row.heading is not None:
            continue
        parts: Sequence[Row | Part] = row.parts or [row]
        rounds = rounds_of(row)
        for part, keys in enumerate(parts):
            key: Key = (index, "parts", part) if row.parts else (index,)
            made_up = f"row{index + 1}{ascii_lowercase[part] if row.parts else ''}"
            places = {round: start + n * len(parts) + part for n, round in enumerate(rounds)}
            yield Series(keys.id or made_up, index, part, key, keys, places)
        start += len(rounds) * len(parts)


def _clash(series: Series, taken: set[str]) -> str | None:
    for name in series.all_ids:
        if name in taken:
            which = "two rows" if isinstance(series.keys, Row) else "two parts or rows"
            why = "" if name == series.id else ", as a repeated row's are numbered"
            return f"{which} have the id {name}{why}"
    for name in map(series.id_in, series.places):
        if series.keys.shared and _SHEETS_OWN.fullmatch(name):
            return f"the sheet needs the name {name} for itself, so nothing shared can have it"
    return None


@dataclass(frozen=True)
class PadScope(Scope):
    """What a formula sees from one round of one row, or from above the whole pad."""

    ids: Ids
    row: int | None = None
    round: int | None = None
    sees_all: bool = False  # or else only its own row and those above

    @property
    def names(self) -> Names:
        return self.ids.names

    def has(self, name: str) -> bool:
        return name in self.ids.meanings

    def is_box(self, place: int) -> bool:
        return self.ids.at[place].keys.formula is None

    def later(self, rounds: int) -> "PadScope | None":
        if self.round is None or self.round + rounds not in self._rounds:
            return None
        return replace(self, round=self.round + rounds)

    def cells(self, first: Token, last: Token, is_list: bool) -> Cells:
        if first is last:
            written, places = first.text, self._single(first, is_list)
        else:
            written, places = f"{first.text}:{last.text}", self._range(first, last)
        if len(places) > 1 and not is_list:
            raise FormulaError(
                f"{written} stands for {len(places)} rows, but one number goes here. To add them "
                f"up, write sum({written}). For the latest one, write last({written}).",
                first,
                last,
            )
        return Cells(tuple(places))

    @property
    def _rounds(self) -> list[int | None]:
        return [None] if self.row is None else rounds_of(self.ids.rows[self.row])

    def _single(self, word: Token, is_list: bool) -> list[int]:
        series, places = self._meaning(word)
        if len(places) == 1 or list(series.places) != self._rounds:
            return places
        # Another row has the same rounds. Where one number goes, only this round's can be meant.
        return places if is_list else [series.places[self.round]]

    def _range(self, first: Token, last: Token) -> list[int]:
        (one, from_places), (other, to_places) = self._meaning(first), self._meaning(last)
        if one is other and len(from_places) != len(to_places):  # as in points1:points
            from_places, to_places = (self._single(end, is_list=False) for end in (first, last))
        places = range(min(*from_places, *to_places), max(*from_places, *to_places) + 1)
        passed = [self.ids.at[place] for place in places]
        if one is other:
            return [place for place in places if self.ids.at[place] is one]
        is_in_one_line = one.row == other.row and len(places) == abs(one.part - other.part) + 1
        if is_in_one_line or not any(isinstance(each.keys, Part) for each in passed):
            return list(places)
        # Like a spreadsheet's column, it takes the same part of rows that are built alike.
        widths = {len(self.ids.rows[each.row].parts or []) for each in passed}
        if one.part == other.part and len(widths) == 1:
            return [place for place in places if self.ids.at[place].part == one.part]
        raise FormulaError(
            "this range runs over a row with parts, so it is not clear which of them count. "
            "List every row and part that you mean, with commas between them.",
            first,
            last,
        )

    def _meaning(self, word: Token) -> tuple[Series, list[int]]:
        if word.text not in self.ids.meanings:
            if self.names.offered:
                rows = tuple(each.id for each in self.ids.series if self._sees(each))
                raise self.names.unknown(word, rows)
            raise FormulaError(self._no_such_row(word.text), word)
        series, place = self.ids.meanings[word.text]
        if not self._sees(series):
            raise FormulaError(
                f"{word.text} is a row below this one, and a formula sees only the rows above it. "
                "Move this row under it. If that row needs this one, that would be a circle, so "
                "work this one out from something else.",
                word,
            )
        if place is not None:
            return series, [place]
        if series.row == self.row:
            return series, [series.places[self.round]]
        return series, list(series.places.values())

    def _sees(self, series: Series) -> bool:
        return self.sees_all or self.row is None or series.row <= self.row

    def _no_such_row(self, word: str) -> str:
        for index, row in enumerate(self.ids.rows):
            if row.parts and word == row.id:
                parts = [each.id for each in self.ids.series if each.row == index]
                return f"{word} is a row with parts. Name one of them: {listed(parts, 'or')}."
        others = [each for each in self.ids.series if each.key != (self.row,) or self.round]
        seen = [each for each in others if self._sees(each)]
        names = [each.id for each in seen]
        numbered = [name for each in seen for name in each.all_ids[1:]]
        labeled = (each for each in seen if word in (each.keys.label or "").lower().split())
        if word == "round" and self.round is not None:
            advice = "For the round's number, write n."
        elif series := next(labeled, None):
            label = shown(series.keys.label)
            advice = f'Did you mean {series.id}? That is the id of "{label}".'
            if not series.keys.id and word.isascii():
                advice += f' Or give it id = "{word}".'
        elif product := re.fullmatch(r"([0-9]+)(\w+)", word):
            advice = f"To multiply, write {product[1]} * {product[2]}."
        elif close := nearest(word, names + numbered) or nearest(word, [x.id for x in others]):
            advice = f"Did you mean {close}?"
        elif names:
            offered = (names + numbered)[:_MOST_OFFERED]
            ending = ", ..." if len(names + numbered) > _MOST_OFFERED else "."
            advice = f"Give a row that id, or choose from: {', '.join(offered)}{ending}"
        else:
            advice = "Give a row above this one that id."
        return f'there is no row with the id "{shown(word)}". {advice}'
