"""`--lang my.po`."""

import gettext
import re
from pathlib import Path

import dukpy
import pytest

import rollsheet
from rollsheet.drawing.characters import starts_right_to_left
from rollsheet.layout.translate import translated
from rollsheet.locale.catalogs import TEMPLATE, read_own
from rollsheet.locale.language import ENGLISH
from rollsheet.locale.plural_rules import parse_plural_rule
from tests.support.books import book
from tests.support.catalogs import made_up_catalog, small_catalog
from tests.support.fonts import font
from tests.support.layouts import FORK, columns, maze
from tests.support.pdfs import EXAMPLE, built, played, reader, text_of, values_in, widgets
from tests.support.programs import ROOT, cli
from tests.support.scripts import ScriptedBoard
from tests.support.tag_tree import tag_tree

GOAL = 'msgid "The goal"\nmsgstr "Målet"\n'
DIE = 'msgid "You rolled {die}."\n'
TURNS = 'msgid "{count} turn"\nmsgid_plural "{count} turns"\n'
ARABIC = "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5"


def english_in(pdf):
    """The Latin words that anyone sees or hears, less Rollsheet, games, tags and fields."""
    document = reader(pdf)
    heard = re.sub(r"(?m)^ *\w+ ?(\w+\d\.\w+:)?", "", tag_tree(pdf))
    shown = [
        each for name, each in widgets(document).items() if not re.search("layout|state", name)
    ]
    texts = [
        re.sub(r"\\(n|xa0)", " ", heard),
        *(page.extract_text() for page in document.pages),
        *(f"{each.get('/V', '')} {each.get('/MK', {}).get('/CA', '')}" for each in shown),
        *(each.title for each in document.outline if not isinstance(each, list)),
        *document.page_labels,
        document.metadata.title,
        document.metadata.subject,
    ]
    return set(re.findall("[A-Za-z]+", " ".join(texts))) - {"DiColumns", "DomiDice", "Rollsheet"}


def test_a_made_up_language_leaves_no_english_in_a_book():
    pdf = book(
        ["dicolumns", "domidice", "yacht"], easy=1, seed=1, fold=True, lang=made_up_catalog()
    )
    assert english_in(pdf) <= {"rollsheet", "book", "seed", "easy"}  # of the command in the credits


@pytest.mark.parametrize("options", [{}, {"players": 3, "theme": "large-print", "paper": "a3"}])
def test_a_made_up_language_leaves_no_english_on_a_sheet(options):
    layouts = [
        "dicolumns",
        columns({9: 1}, rerolls=0),
        "domidice-twin",
        "rounds",
        "categories",
        maze("S.S.S.S.S..\n^.^.^.^.^..\nv.v.v.v.v..\n<><><><><>F"),
    ]
    pdf = built(layouts, lang=made_up_catalog(), boards=1, rules=True, **options)
    assert english_in(pdf) == set()
    assert {"Roll", "Rules", "Joins"} <= english_in(built("domidice", boards=1, rules=True))


@pytest.mark.parametrize("name", ["dicolumns", "domidice", "yacht"])
def test_nor_in_its_script(name):
    board = ScriptedBoard(name, lang=made_up_catalog(), players=2)
    (words,) = board.script_data()["words"]
    forms = [each if isinstance(each, str) else " ".join(each["forms"]) for each in words.values()]
    assert not re.findall("[A-Za-z]", re.sub(r"\{[a-z]+\}", "", " ".join(forms)))
    for script in (ROOT / "src" / "rollsheet").glob("[rg]*/**/*.js"):
        code = re.sub("//.*", "", script.read_text()) * ("editor" not in script.parts)
        assert not [text for text in re.findall(r'"(.*?)"', code) if re.search(r"\w \w", text)]


def test_nor_in_a_report():
    played("dicolumns", EXAMPLE, "1/1.pdf", total=1, count3=9, points4=7)
    played(columns(die=8), "9... 1...", "1/2.pdf", reroll1="0")
    played(maze(FORK, par=3), ".122223.", "1/3.pdf", passes="?", turns=1, dominoes=1)
    played(maze(FORK), ".123456. ...1", "1/4.pdf")
    played(maze(FORK), ".01..23.", "1/5.pdf", passes="0")
    owners = {f"owner_r1c{n}": 1 for n in (2, 4, 6)}
    played(maze(FORK), ".122223.", "1/6.pdf", 2, winner=1, tolls2=9, **owners)
    played(maze(FORK), ".122223.", "1/7.pdf", 2)
    result = cli(f"score 1 --report report.pdf --lang {made_up_catalog()}")
    assert "DiColumns, by score" in result.stdout
    assert english_in("report.pdf") == {"pdf"}


def test_what_is_missing_stays_english_with_a_note():
    fuzzy = '\n#, fuzzy\nmsgid "Lines"\nmsgstr "Fel"\n\nmsgid "Points"\nmsgstr ""\n'
    result = rollsheet.build("dicolumns", "a.pdf", rules=True, lang=small_catalog(GOAL + fuzzy))
    assert all(words in text_of("a.pdf", 1) for words in ("Målet", "Lines", "Points"))
    (note,) = result.notes
    assert re.match(r'my\.po: "Name" has no translation.* stays English, and so do \d+ more', note)
    assert reader("a.pdf").root_object["/Lang"] == "sv"
    assert '"language"' not in values_in("a.pdf")["b1.layout"]


def test_the_template_itself_builds_and_asks_for_a_code():
    notes = rollsheet.build("dicolumns", "a.pdf", lang=TEMPLATE).notes
    assert "has no code" in notes[0]
    assert re.search(r"rollsheet\.pot:\d+: ", notes[1])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_notepads_encodings(encoding):
    path = Path(small_catalog(GOAL))
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    assert "Målet" in text_of(built("dicolumns", rules=True, lang=path), 1)


def test_comments_and_spacing_as_people_type_them():
    unused = '#, fuzzy\n#~ msgid "Lines"\n#~ msgstr "Fel"\n#~not an entry\n'
    fuzzy = '#,fuzzy\nmsgid "Points"\nmsgstr "Fel"\n'
    goal = 'msgid"The goal"\n#msgstr "Fel"\n  msgstr\t"Ma\u030alet"\n#.'
    language = read_own(Path(small_catalog(fuzzy + unused + goal)))
    assert language.translations == {("", "The goal"): (("Målet",), 15)}


def test_too_many_lines():
    with pytest.raises(rollsheet.RollsheetError, match="over the limit of 20,000 lines"):
        read_own(Path(small_catalog(GOAL + '"a"\n' * 200_000)))


def test_a_catalog_that_holds_a_files_name_does_not_open_that_file():
    Path("name.po").write_text(small_catalog(GOAL))
    with pytest.raises(rollsheet.RollsheetError, match=r"^name\.po:1: this is no line"):
        read_own(Path("name.po"))


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        (DIE + 'msgstr "{dado}"', "7: {dado} can't be filled in here. This message takes {die}."),
        (DIE + 'msgstr "Du slog."', "7: {die} is missing"),
        (DIE + 'msgstr "{die} {die.__class__}"', "7: a brace here belongs to no placeholder"),
        (DIE + 'msgstr "{die} {die:>99999}"', "7: a brace"),
        (DIE + 'msgstr "{die}\x1b[2J"', "7: this text holds a control character (U+001B)"),
        (DIE + f'msgstr "{{die}}{"a" * 1000}"', "7: this text is over the limit"),
        (DIE + 'msgstr "{die} "sa" han"', "7: this line can't be read"),
        (DIE + "msgstr “{die}”", "7: this line can't be read"),
        (DIE + 'msgstr "{die}\\q"', "7: this line can't be read"),
        (DIE + 'msgstr "{die}!', "7: this line can't be read"),
        (DIE + "msgstr ({die})", "7: this line can't be read"),
        (DIE + GOAL, "7: this line is out of order"),
        (DIE, "6: the file ends before a msgstr"),
        (GOAL + GOAL, "8: this message is translated on line 6 too"),
        (TURNS + 'msgstr[0] "a"', "8: this message needs 2 forms"),
        (TURNS + 'msgstr[1] "a"', "8: this line is out of order"),
        (TURNS + 'msgstr[0] "a"\nmsgstr[1] "{n}"', "9: {n} can't be filled in"),
        ('roll = "Slå"', "6: this is no line of a .po file"),
        ('msgid "The goal"\nmsgstr "目标"', '7: no font here has the character "目"'),
    ],
)
def test_a_mistake_names_its_line(entries, expected):
    with pytest.raises(rollsheet.RollsheetError, match="^" + re.escape(f"my.po:{expected}")):
        built("dicolumns", lang=small_catalog(entries))


@pytest.mark.parametrize(
    ("content", "expected"),
    [(b"", "is empty"), (b"\xde\x12\x04\x95", "compiled"), (b"\n\nm\xe5l", "3: this is not UTF-8")],
)
def test_a_file_that_is_no_catalog(content, expected):
    Path("my.po").write_bytes(content)
    result = cli("build --lang my.po")
    assert (result.exit_code, expected in result.stderr) == (1, True)


@pytest.mark.parametrize(
    "plural",
    [
        *("open('ran', 'w')", "app.alert(1)", "(n", "n >", "", "n == !1", "n \x1b[2J"),
        *("n", "0 - 1", "n == 5000 ? 2 : 0", "n % 0", "1 % n", "1 / (n - 7) > 0"),
        *("(" * 480 + "n" + ")" * 480, "!" * 5000 + "n", "n ? 1 : " * 120 + "2", "n*" * 480 + "n"),
        " " * 900_000 + ";;",
    ],
    ids=lambda plural: ascii(plural[:20]),
)
def test_a_wrong_plural_rule_names_its_line_and_is_not_run(plural):
    with pytest.raises(rollsheet.RollsheetError, match=r"^my\.po:4: this plural rule is wrong"):
        built("dicolumns", lang=small_catalog(GOAL, f"nplurals=2; plural={plural};"))
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    "plural",
    ["0", "n>1", "!(n==1)", "n==1||n%10==1&&n<50?0:1", ARABIC, "n%100==1", "n<750", "n==2000"],
)
def test_python_the_script_and_gettext_agree_on_plurals(plural):
    rule, expected = parse_plural_rule(f"nplurals=6; plural={plural};"), gettext.c2py(plural)
    script = (ROOT / "src" / "rollsheet" / "runtime" / "words.js").read_text()
    counts = [*range(2200), *range(9900, 10_200), 123_401, 999_999_999]
    in_the_script = dukpy.evaljs(
        f"var Rollsheet = {{}}; {script} dukpy.counts.map(function (count) {{"
        "return Number(Rollsheet.say(dukpy.words, { count: count })); })",
        words={"table": rule.table, "forms": list("012345")},
        counts=counts,
    )
    assert in_the_script == [*map(rule.form_for, counts)] == [*map(expected, counts)]


def test_a_catalogs_words_stay_text_in_the_script():
    words = '</script> \\"); throw 1; // \\\\ $& {die}'
    board = ScriptedBoard("dicolumns", lang=small_catalog(f'{DIE}msgstr "{words}"'))
    board.roll(4)
    assert board["status"].startswith('</script> "); throw 1; // \\ $& 4')


@pytest.mark.slow
def test_a_catalog_in_another_script_takes_a_font():
    catalog = small_catalog('msgid "The goal"\nmsgstr "המטרה"', code="he")
    assert "המטרה" in tag_tree(built("dicolumns", rules=True, lang=catalog, font=font("hebrew")))


def test_a_sentence_runs_its_languages_way_whatever_it_starts_with():
    hebrew = read_own(Path(small_catalog('msgid "{PASSES} and zeros"\nmsgstr "{PASSES} ואפסים"')))
    for language, label, expected in (hebrew, "Skips", True), (ENGLISH, "ויתורים", False):
        _, language = translated(maze(FORK, labels={"passes": label}), language)
        assert starts_right_to_left(language.say("{PASSES} and zeros")) == expected
    own, _ = translated(maze(FORK, labels={"reminder": "DomiDice הוא משחק!"}), hebrew)
    assert starts_right_to_left(own.labels.reminder)


def test_a_changed_msgid_is_named():
    catalog = small_catalog(GOAL + 'msgid "Roll"\nmsgstr "Slå"')
    assert (
        rollsheet.build("dicolumns", "a.pdf", lang=catalog)
        .notes[0]
        .startswith('my.po:8: "Roll" is no message')
    )


@pytest.mark.parametrize(
    ("written", "code"),
    [
        ("sr@latin", "sr-Latn"),
        ("sr_RS@latin", "sr-Latn-RS"),
        ("uz@cyrillic", "uz-Cyrl"),
        ("ca@valencia", "ca-valencia"),
        ("sv_FI.UTF-8@euro", "sv-FI"),
        ("sr_Latn", "sr-Latn"),
    ],
)
def test_gettexts_name_for_a_language_becomes_its_standard_code(written, code):
    result = rollsheet.build("dicolumns", "a.pdf", lang=small_catalog(GOAL, code=written))
    assert reader("a.pdf").root_object["/Lang"] == code
    assert not any("has no code" in note for note in result.notes)
