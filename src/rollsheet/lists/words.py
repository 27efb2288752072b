"""What a cell's words say, in any of our languages: a heading, a sum, or what may be a name.

A heading's word counts only where a table starts. A word that people are called too, such as Max,
never makes a row a sum by itself.
"""

import re
from functools import lru_cache
from typing import Literal

from rollsheet import limits
from rollsheet.lists.spelling import plain_words

Kind = Literal["full", "first", "middle", "last", "name", "person"]
Figure = Literal["sum", "mean", "max", "min"]

NO_RESULT_STORED = "#FORMULA!"  # stands for a formula that no spreadsheet has worked out

_LONGEST = 60
_HEADING_WORDS = {
    # Alone it is the whole name. Beside a first name it is the last, and the other way round.
    "name": "name names namen nom noms nombre nombres nome nomes naam nazwa имя имена ім'я "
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
    "person": "player players pupil pupils student students learner learners child children kid "
    "kids member members participant participants spieler spielerin schüler schülers schülerin "
    "kind kindes kinder teilnehmer jugador jugadora jugadores alumno alumna alumnos estudiante "
    "estudiantes participante joueur joueuse joueurs élève élèves enfant giocatore giocatori "
    "alunno alunna alunni studente speler spelers leerling leerlingen deelnemer gracz gracza "
    "gracze uczeń ucznia uczniowie jogador jogadores aluno aluna alunos игрок игрока игроки ученик "
    "ученика ученики учащегося участник гравець гравця гравці учень учня учні учасник",
    "detail": "legal preferred s primer segundo paterno materno отчество батькові",
    "joining": "of the and des der und in del de y a du l la et dell di e van en i do da и та і по",
}
_KINDS = {word: kind for kind, words in _HEADING_WORDS.items() for word in plain_words(words)}

# German and Dutch join such words to others, so for those a part of a word is enough.
_SUMS = re.compile(
    r"\b((sub|sous|tussen)?tota(l|ls|le|li|les|al|ux)|averages?|avg|median[ae]?|maximum|minimum|"
    r"highest|lowest|overall|points|scores?|punkte|puntos|punten|punkty|pontos|promedio|moyennes?|"
    r"razem|ogołem|srednia|итого?|всего|сумма|средн(ее|ии|яя)|разом|усього|всього|сума|"
    r"середн(є|іи|я))\b|summe\b|gesamt|\wschnitt|mittelwert|punktzahl|gemiddeld"
)
_MAY_BE_SUMS = r"^(max|min) (marks?|grade|possible)$"
# People are called these too, so such a row is a sum only if its figures bear that out.
_NAMES_OR_FIGURES: dict[str, Figure] = {
    **dict.fromkeys(["sum", "suma", "soma", "somma", "somme", "som", "all"], "sum"),
    **dict.fromkeys(["mean", "media", "schnitt"], "mean"),
    **dict.fromkeys(["max", "best", "top"], "max"),
    "min": "min",
}
# These speak of the class or its book, if a label has no other words.
_BOOKKEEPING = frozenset(
    plain_words(
        "grand class group room page week term year count number date due test sample preview "
        "weight possible out marks grade klasse gruppe seite woche anzahl datum clase grupo página "
        "semana fecha classe groupe semaine gruppo settimana klas groep klasa grupa strona tydzień "
        "turma класс группа страница неделя клас група сторінка тиждень"
    )
)
_IDENTIFIERS = frozenset(plain_words("id email mail login username identifiant"))


@lru_cache(maxsize=2 * limits.LIST_ROWS)
def _words(cell: str) -> tuple[str, ...]:
    """The result is cached, as each name is asked several questions."""
    return tuple(plain_words(cell[:_LONGEST]))


def heading_kind(cell: str) -> Kind | None:
    """Tell which part of a name stands under this heading, if every word of it is known."""
    words = plain_words(re.sub(r"(?i)(?<=apellido) ?[12]", "", cell[:_LONGEST]))
    if len(words) == 1 and len(words[0]) > 3 and cell.endswith("."):  # cut short, as "Vorn." is
        words = [next((known for known in _KINDS if known.startswith(words[0])), "")]
    kinds = [_KINDS.get(word) for word in words]
    # "E. Child" and "Van Kind" are people.
    if not kinds or None in kinds or "joining" in (kinds[0], kinds[-1]):
        return None
    is_first = "first" in kinds or "says first" in kinds
    is_last = "last" in kinds or "says last" in kinds
    names_both = "name" in kinds and ("first" in kinds or "last" in kinds)
    if "full" in kinds or (is_first and is_last) or names_both:
        return "full"
    if is_first or is_last:
        return "first" if is_first else "last"
    others: tuple[Kind, ...] = ("middle", "name", "person")
    return next((kind for kind in others if kind in kinds), None)


def is_surely_a_heading(cell: str) -> bool:
    """Some single words for a name or a pupil, such as Nome and Kind, are people's names too."""
    kind, words = heading_kind(cell), _words(cell)
    if kind in ("name", "person"):
        return len(words) > 1 or words[0] in ("name", "names")
    return kind is not None


def speaks_of_a_name(heading: str) -> bool:
    """Look for a word for a name, even among unknown ones, as in "Teacher's name" or "longName"."""
    words = plain_words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:_LONGEST]))
    return any(_KINDS.get(word) in ("name", "first", "last") for word in words)


def speaks_of_an_identifier(heading: str) -> bool:
    return not _IDENTIFIERS.isdisjoint(_words(heading))


def is_a_label(text: str) -> bool:
    """A label, such as "Class average" or "Test Student", is surely nobody's name."""
    words = _words(text)
    if not all(map(_is_a_tables_word, words)):
        return False
    if _SUMS.search(" ".join(words)):
        return True
    if len(words) < 2 or words[0] in _NAMES_OR_FIGURES:  # Max Page is a pupil
        return False
    counts_people = words[0].isdecimal() and _KINDS.get(words[1]) == "person"  # "24 pupils"
    return counts_people or not _BOOKKEEPING.isdisjoint(words)


def _is_a_tables_word(word: str) -> bool:
    is_known = word in _KINDS or word in _BOOKKEEPING or word in _NAMES_OR_FIGURES
    return is_known or not is_words(word) or bool(_SUMS.search(word))


def speaks_of_a_sum(text: str) -> bool:
    """Look for a word for a sum, even in what may be a name, such as Total Chaos or Max Marks."""
    return bool(re.search(f"{_SUMS.pattern}|{_MAY_BE_SUMS}", " ".join(_words(text))))


def is_bookkeeping(text: str) -> bool:
    """Tell whether all its words are like "Date". One such word may still be a last name."""
    return _BOOKKEEPING.issuperset(_words(text))


def figure_called(text: str) -> Figure | None:
    return _NAMES_OR_FIGURES.get(text.casefold().replace("é", "e").strip(".: "))


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def has_digits(text: str) -> bool:
    return any(map(str.isdecimal, text))


def is_words(text: str) -> bool:
    """Tell words from a number, a date, a code such as 3B, an address, or a grade such as A."""
    is_a_mark = len(text) == 1 and text.isascii()
    return has_letters(text) and not (is_a_mark or has_digits(text) or "@" in text)


def is_a_remark(text: str) -> bool:
    """A remark is a line such as "Teacher: Ms Fox", "Page 1 of 2" or "Printed on 4 March 2026"."""
    return ":" in text or "©" in text or len(re.findall(r"\b\d+\b(?!\))", text)) > 1


def is_an_error(cell: str) -> bool:
    """Recognize a formula's error, such as #VALUE!, #N/A or Err:502, in any language."""
    return bool(re.fullmatch(r"#[¡¿]?[^\W\d]\S*[!?]|#(N/?[ADVB]|Н/Д)|Err:\d+", cell))
