"""A list's row of headings, and the columns that hold its names, in any of our languages."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rollsheet.errors import RollsheetError
from rollsheet.lists.spelling import plain_words
from rollsheet.phrases import listed, shown

HEAD = 25  # the headings are among so many first rows

_MOST_LISTED = 12
_MOST_TITLE_ROWS = 4
_WORDS = {
    # Alone it is the whole name. Beside a first name it is the last, and the other way round.
    "name": "name names namen nom noms nombre nombres nome nomes nomi naam nazwa имя имена ім'я "
    "імена studentname playername schülername",
    "full": "full fullname complet completo volledige vollständiger voller полное повне фио фи піб",
    "first": "firstname forename forenames givenname vorname vornamen vor rufname prénom prénoms "
    "voornaam voornamen voor roepnaam imię imiona",
    "last": "surname surnames lastname familyname nachname nachnamen familienname zuname apellido "
    "apellidos cognome cognomi achternaam familienaam nazwisko sobrenome apelido apelidos фамилия "
    "прізвище",
    "says first": "first given pila próprio primeiro battesimo",
    "says last": "last family famille último família",
    "middle": "tussenvoegsel tussenvoegsels voorvoegsel",
    "person": "player players pupil pupils student students child children kid kids member "
    "members participant participants spieler spielerin schüler schülers schülerin kind kindes "
    "kinder teilnehmer jugador jugadora jugadores alumno alumna alumnos estudiante estudiantes "
    "participante joueur joueuse joueurs élève élèves enfant giocatore giocatori alunno alunna "
    "alunni studente speler spelers leerling leerlingen deelnemer gracz gracza gracze uczeń ucznia "
    "uczniowie jogador jogadores aluno aluna alunos игрок игрока игроки ученик ученика ученики "
    "учащегося участник гравець гравця гравці учень учня учні учасник",
    "filler": "legal preferred s of the and des der und in del de y a primer segundo paterno "
    "materno du l et dell di e van en i do da и та і отчество по батькові",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in plain_words(words)}
# What a spreadsheet's last rows may be called, which are nobody's.
_SUMS = {
    *plain_words(
        "grand total totals sum average mean count summe gesamt durchschnitt suma promedio moyenne "
        "totale totaal gemiddelde razem średnia итого всего разом усього"
    )
}
# The columns that make up a name. The first of these that a list has is taken.
_WAYS = (
    ("first", "middle", "last"),
    ("full",),
    ("name", "middle", "last"),
    ("first", "middle", "name"),
    ("name",),
    ("person",),
    ("first",),
    ("last",),
)


class Row(NamedTuple):
    number: int  # from 1, as an editor or a spreadsheet counts
    cells: list[str]

    @property
    def width(self) -> int:
        return sum(map(bool, self.cells))

    def cell(self, column: int | None) -> str:
        return "" if column is None or column >= len(self.cells) else self.cells[column]


class NamedRows(NamedTuple):
    heading: Row | None
    name_columns: Sequence[int]
    rows: Sequence[Row]
    doubts: Sequence[tuple[Row, str]] = ()  # where someone may have been left out, and why

    def name_in(self, row: Row) -> str:
        parts = [cell for cell in map(row.cell, self.name_columns) if cell]
        # A Name column beside a part of the name may hold all of it.
        whole = max(parts, key=len, default="")
        has_all = parts.count(whole) == 1 and all(f" {each} " in f" {whole} " for each in parts)
        return whole if has_all else " ".join(parts)

    def column(self, headings: Sequence[str]) -> int | None:
        """The one with any of these headings, of which the first is its own."""
        wanted = [plain_words(each) for each in headings]
        cells = enumerate(self.heading.cells if self.heading else [])
        found = [(wanted.index(x), n) for n, cell in cells if (x := plain_words(cell)) in wanted]
        if not found:
            return None
        (best, column), *others = sorted(found)
        if others and others[0][0] == best:
            raise RollsheetError(f"two columns are headed {headings[best]}. Rename one of them.")
        return column


def named_rows(rows: Sequence[Row]) -> NamedRows:
    """Those below the headings. An error doesn't name the file."""
    if not (heading := heading_row(rows)):
        return NamedRows(None, [_only_column(rows)], rows)
    place, below = rows.index(heading), list[Row]()
    for row in rows[place + 1 :]:
        if row.cells != heading.cells:
            below.append(row)
        elif below and below[-1].width == 1 < row.width:  # the title of a second list
            below.pop()
    doubts = []
    if place > _MOST_TITLE_ROWS or _looks_alike(rows[:place], heading):
        doubts.append(
            (heading, "this row is taken for the headings, and those above are left out.")
        )
    while below and _is_a_sum(below[-1]):
        doubts.append((below.pop(), "this row is taken for a sum, and is left out."))
    return NamedRows(heading, _name_columns(heading), below, doubts)


def _is_a_sum(row: Row) -> bool:
    words = [plain_words(cell) for cell in row.cells if any(map(str.isalpha, cell))]
    rest = {word for each in words for word in each if _KINDS.get(word) not in ("person", "filler")}
    return len(words) == 1 and bool(rest & _SUMS) and all(map(str.isdecimal, rest - _SUMS))


def heading_row(rows: Sequence[Row]) -> Row | None:
    """A title such as "Pupils" gives way to a row that says more."""

    def weight(row: Row) -> tuple[bool, bool, bool]:
        is_a_form = row.width == 2 and next(filter(None, row.cells)).endswith(":")  # Name: Ms Fox
        return _says_name(row), row.width > 1, not is_a_form

    # Below a row like it, "Jo, Child" is someone's name.
    found = (
        row
        for place, row in enumerate(rows[:HEAD])
        if _says_name(row) or (any(map(_kind, row.cells)) and not _looks_alike(rows[:place], row))
    )
    return max(found, key=weight, default=None)


def _says_name(row: Row) -> bool:
    return bool({*map(_kind, row.cells)} - {None, "person"})


def _looks_alike(above: Sequence[Row], row: Row) -> bool:
    """Whether the rows above might be of the same list, and no title."""
    last = above[-1] if above else None
    is_next = last and (last.number, last.width) == (row.number - 1, row.width)
    return bool(is_next and (row.width > 1 or above[1:]))


def _kind(heading: str) -> str | None:
    words = plain_words(re.sub(r"(?i)(?<=apellido) ?[12]", "", heading[:60]))
    kinds = {_KINDS.get(word) for word in words} - {"filler"}
    if None in kinds or not kinds:
        return None
    first, last = kinds & {"first", "says first"}, kinds & {"last", "says last"}
    if "full" in kinds or (first and last) or ("name" in kinds and kinds & {"first", "last"}):
        return "full"
    if first or last:
        return "first" if first else "last"
    return next(kind for kind in ("middle", "name", "person") if kind in kinds)


def _name_columns(heading: Row) -> list[int]:
    columns: dict[str | None, list[int]] = {"middle": []}
    for column, cell in enumerate(heading.cells):
        columns.setdefault(_kind(cell), []).append(column)
    way = next((way for way in _WAYS if columns.keys() >= set(way)), ())
    chosen = [column for kind in way for column in columns[kind]]
    # Spanish lists have a column for each of two last names.
    has_twins = any(columns[kind][1:] for kind in way if kind != "last")
    if not chosen or has_twins or len({heading.cells[each] for each in chosen}) < len(chosen):
        raise _unclear(heading)
    return chosen


def _only_column(rows: Sequence[Row]) -> int:
    """Without headings, the names must be all the words there are."""
    cells = [pair for row in rows for pair in enumerate(row.cells) if pair[1]]
    with_words = {column for column, cell in cells if any(map(str.isalpha, cell))}
    columns = with_words or {column for column, _ in cells} or {0}
    if len(columns) > 1:
        raise _unclear(max(rows[:HEAD], key=lambda row: row.width))
    return columns.pop()


def _unclear(row: Row) -> RollsheetError:
    cells = [f'"{shown(cell, 24)}"' for cell in row.cells if cell]
    cells[_MOST_LISTED:] = [f"{len(cells) - _MOST_LISTED} more"] * bool(cells[_MOST_LISTED:])
    return RollsheetError(
        f"it is unclear which column has the names: row {row.number} has {listed(cells)}. "
        "Head one column Name, or two columns First name and Last name."
    )
