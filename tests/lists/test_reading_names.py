"""A class list gives the same names however it was saved, or else says what is unclear."""

import unicodedata
from pathlib import Path

import pytest

from rollsheet import RollsheetError
from rollsheet.lists.names import parse_names, pasted_names
from tests.support.leagues import write
from tests.support.programs import FIXTURES

CLASS = ["Zoë Hart", "José Muñoz", "Sam O’Neil", "Anna Lee"]
TABLE = "No.,First name,Last name\n" + "".join(
    f"{number},{name.replace(' ', ',')}\n" for number, name in enumerate(CLASS, 1)
)
LINES = "\n".join(CLASS)


def read(content, file="class.csv"):
    return parse_names(write(file, content))


def names_in(content):
    return [name.text for name in read(content).names]


WAYS = {
    "lines": LINES,
    "a heading": f"Name\n{LINES}\n",
    "a table": TABLE,
    "semicolons": TABLE.replace(",", ";"),
    "tabs": TABLE.replace(",", "\t"),
    "bars": TABLE.replace(",", " | "),
    "spaces": TABLE.replace(",", " , ").replace("Anna", "\xa0Anna\u200b"),
    "quotes": "\n".join('"' + line.replace(",", '","') + '"' for line in TABLE.splitlines()),
    "a hint for Excel": "sep=;\n" + TABLE.replace(",", ";"),
    "Windows": TABLE.replace("\n", "\r\n"),
    "an old Mac": TABLE.replace("\n", "\r"),
    "a title": f"Pupils,,\nClass 3B, autumn\n\n{TABLE}",
    "a title over one column": f"Students\n\nName\n{LINES}",
    "empty rows": ",,\n" + TABLE.replace("\n", "\n,,\n\n"),
    "empty columns at the end": LINES.replace("\n", ";;\n") + ";;",
    "an empty column": "".join(f",{line}\n" for line in TABLE.splitlines()),
    "headings on each page": TABLE.replace("3,", "No.,First name,Last name\n3,"),
    "a teacher's name above": f"Name:,Ms Fox\n\n{TABLE}",
    "a second table": f"{TABLE}Waiting list\nNo.,First name,Last name\n1,Ed,Fox",
    "sums": f"{TABLE},Average,1.5\n,Total pupils: 4,\n",
    "a sum": f"{TABLE}4,Total,\n",
    "numbers and no heading": "".join(f"{n};{name}\n" for n, name in enumerate(CLASS)),
    "numbered": "".join(f"{n}. {name}\n" for n, name in enumerate(CLASS, 1)),
    "bullets": "".join(f"• {name}\n" for name in CLASS),
    "one line": ", ".join(CLASS),
    "accents apart": unicodedata.normalize("NFD", TABLE),
    **{
        encoding: TABLE.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "mac_roman")
    },
    **{kind: (FIXTURES / "lists" / f"class.{kind}").read_bytes() for kind in ("xlsx", "ods")},
}


@pytest.mark.parametrize("way", WAYS)
def test_every_way_to_save_a_list(way):
    assert names_in(WAYS[way]) == CLASS


@pytest.mark.parametrize(
    ("names", "encodings"),
    [
        ("Jürgen Müller,Sören Weiß,Anna Schäfer", "cp1252 mac_roman cp850"),
        ("Iñigo Pérez,Ana Ruiz,Álvaro Díaz", "cp1252 mac_roman"),
        ("Chloé Lefèvre,François Noël,Émile Côté", "cp1252 mac_roman cp850"),
        ("João Conceição,Inês Simões", "cp1252 mac_roman cp850"),
        ("Niccolò Rossi,Noè D’Amico", "cp1252 mac_roman"),
        ("Ann Lee,Zoë Hart", "cp1252 mac_roman"),
        ("Łukasz Wójcik,Małgorzata Zając,Paweł Wiśniewski", "cp1250 iso8859_2"),
        ("Иван Петров,Мария Смирнова,Пётр Волков", "cp1251 cp866 koi8_r"),
        ("Андрій Бойко,Євген Мельник,Софія Коваль", "cp1251 koi8_u"),
    ],
)
def test_old_encodings_are_told_apart_and_the_guess_is_said(names, encodings):
    for encoding in encodings.split():
        found = read(names.replace(",", "\r\n").encode(encoding))
        assert [name.text for name in found.names] == names.split(","), encoding
        assert found.notes[1].startswith("class.csv is not UTF-8, and was read as")


@pytest.mark.parametrize(
    "headings",
    [
        "First Name;Last Name", "first_name;SURNAME", "FirstName;LastName",
        "Preferred Forename;Legal Surname", "Vorname;Nachname",
        "Vorname;Name", "Nombre;Apellidos", "Prénom;Nom", "Prenom;Nom de famille", "Nome;Cognome",
        "Voornaam;Achternaam", "Imię;Nazwisko", "Nome;Sobrenome", "Имя;Фамилия", "Ім’я;Прізвище",
    ],
)  # fmt: skip
def test_first_and_last_names_in_each_language_and_order(headings):
    first, last = headings.split(";")
    assert names_in(f"{first};{last};Age\nAnna;Lee;9") == ["Anna Lee"]
    assert names_in(f"{last};Age;{first}\nLee;9;Anna") == ["Anna Lee"]


@pytest.mark.parametrize(
    "heading",
    [
        "Name:", "Student's name", "Player", "Name des Schülers", "Nombre y apellidos", "Alumno",
        "Nom de l’élève", "Nome e cognome", "Naam", "Imię i nazwisko", "Nome completo", "ФИО",
        "Фамилия, имя, отчество", "ПІБ", "Учень",
    ],
)  # fmt: skip
def test_one_column_in_each_language(heading):
    assert names_in(f"Teacher name;{heading};Class\nMs Fox;Anna Lee;3B") == ["Anna Lee"]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Lee, Anna\nCole, Ben", ["Lee, Anna", "Cole, Ben"]),
        ("Lee, Anna", ["Lee, Anna"]),
        ('Name\n"Lee, Anna"\nCole, Ben', ["Lee, Anna", "Cole, Ben"]),
        ('"Red" Baron\n"Anna\nBen\nCy "C" Day', ['"Red" Baron', '"Anna', "Ben", 'Cy "C" Day']),
        ('Name,Note\nAnna,"two\nlines"\nBen,', ["Anna", "Ben"]),
        ("Voornaam,Tussenvoegsel,Achternaam\nJan,de,Wit\nEls,,Bos", ["Jan de Wit", "Els Bos"]),
        ("Apellido 1;Apellido 2;Nombre\nGil;Sanz;Eva", ["Eva Gil Sanz"]),
        ("Name,First name\nAnna Lee,Anna\nThomas,Thomas", ["Anna Lee", "Thomas Thomas"]),
        ("Student,Name\n4711,Anna", ["Anna"]),
        ("Player 1\nPlayer 2", ["Player 1", "Player 2"]),
        ("7\n8", ["7", "8"]),
        ("An\x1b[2Jna\u202e\nBen", ["An[2Jna", "Ben"]),
    ],
)
def test_what_belongs_to_a_name(content, expected):
    assert names_in(content) == expected


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "has no names"),
        ("Name\n", "has no names"),
        ("Anna\n" * 5001, "5,001 names; the limit is 5,000"),
        ("Anna\n" * 20_000, "over the limit of 5,000 names"),
        (b" " * (5 * 1024 * 1024 + 1), "over 5 MB"),
        (b"{\\rtf1 Anna}", "rich text"),
        (b"%PDF-1.7", "a PDF, not a list"),
        (b"<html><table>", "a web page"),
        (b"GIF89a\1\0\0\1a", "not text"),
        (WAYS["xlsx"][:900], "can't be read as a spreadsheet"),
    ],
    ids=range(10),
)
def test_a_list_that_cant_be_used_says_why(content, words):
    with pytest.raises(RollsheetError) as refusal:
        read(content)
    assert str(refusal.value).startswith("class.csv: ")
    assert words in str(refusal.value)


def test_two_pupils_with_one_name_stay_two():
    found = parse_names(["Anna", "ANNA", "Anna (2)", "Anna"])
    assert [name.text for name in found.names] == ["Anna", "ANNA (3)", "Anna (2)", "Anna (4)"]
    assert 'names[1]: "ANNA" is in the list already' in found.notes[0]


def test_a_pasted_list_is_never_a_path():
    Path("class.csv").write_text(LINES, "utf-8")
    assert [name.text for name in pasted_names("class.csv").names] == ["class.csv"]
    assert [name.text for name in pasted_names(WAYS["tabs"]).names] == CLASS


@pytest.mark.parametrize("wrong", [3, b"Anna", ["Anna", None]])
def test_names_of_the_wrong_kind(wrong):
    with pytest.raises(TypeError, match="names takes the path of a list, or a list of names"):
        parse_names(wrong)
