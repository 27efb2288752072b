"""Lists that could be misread. Each gives just its people, or a refusal that shows the way on."""

import sys

import pytest

import rollsheet
from rollsheet import RollsheetError
from rollsheet.limits import MEGABYTE
from rollsheet.lists.names import parse_names
from tests.support.leagues import ods_row, open_document, with_part, workbook, write, zipped
from tests.support.programs import FIXTURES, cli, process

FAULTS = FIXTURES / "faults"
BOTH = ["Anna Lee", "Tom Weller"]
CLASS = "Name,Class\nAnna Lee,3B\nTom Weller,3B\n"


def read(content, *columns, file="class.csv", sheet=None):
    is_a_fixture = isinstance(content, str) and content.endswith((".csv", ".txt", "xlsx", ".ods"))
    return parse_names(FAULTS / content if is_a_fixture else write(file, content), columns, sheet)


def names_in(content, *columns, **options):
    return [name.text for name in read(content, *columns, **options).names]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("nomi.txt", ["Anna", "Nomi", "Zoe", "Ed"]),
        ("child.txt", ["Anna Lee", "E. Child", "Zoe Hart"]),
        ("gradebook.csv", ["Okafor, Nia", "Brandt, Theo", "Ruiz, Inés"]),
        ("footer.csv", BOTH),
        ("attendance.csv", ["Nia Okafor", "Theo Brandt", "Inés Ruiz"]),
        ("head-unknown.csv", BOTH),
        ("id.csv", BOTH),
        ("filtered.xlsx", BOTH),
        ("hidden-row.ods", BOTH),
        ("hidden-col.xlsx", BOTH),
        ("merged.xlsx", BOTH),
        ("two-heading-rows.xlsx", ["Anna Lee", "Ben Hart"]),
        ("merged-surname.xlsx", ["Anna Lee", "Tom Lee", "Ben Hart"]),
        ("active.xlsx", ["Anna Lee"]),
        ("enc-pl2.csv", ["Anna Dębska", "Jan Kamiński"]),
        ("enc-cs.csv", ["Jiří Dvořák", "Anna Lee"]),
        ("enc-tr.csv", ["Ayşe Yıldız", "Çağla Doğan"]),
        ("far-cell.xlsx", ["Anna", "Tom"]),
        ("other-sheet.xlsx", ["Anna", "Tom"]),
    ],
)
def test_what_schools_and_spreadsheets_export(content, expected):
    assert names_in(content) == expected


@pytest.mark.parametrize(
    "lines",
    [
        "Nomi/Anna/Zoe", "Anna/Nome/Cy", "Anna/Ben/Kind/Cy", "E. Child/Anna Lee", "Anna/Suma/Max",
        "Anna Lee/Naam/Zoe Hart", "Cher/Anna Lee/Tom Weller", "Ann//Kind//Bo", "Ann/Bo//Cy/Di",
        "Anna/Anna 2/Player 3/Bo", "Kevin Sum/Max Kind/Mark Page", "Group 1/Group 2", "明/李",
        "Quiz Kids/Total Chaos/Above Average", "Ann Lee/Max Page/Max Marks/Max Klasse",
        "Group A/Group B", "King, Martin, Jr./Lee, Anna",
    ],
)  # fmt: skip
def test_a_plain_list_loses_nobody(lines):
    names = [*filter(None, lines.split("/"))]
    assert names_in(lines.replace("/", "\n"), file="class.txt") == names


@pytest.mark.parametrize(
    "content",
    [
        CLASS + "Page 1 of 1,\n",
        CLASS + "\nTeacher: Ms Fox,\n04/03/2026,\n",
        CLASS + "\nMarch 2026\n",
        CLASS + "2 pupils,\n",
        CLASS + "\nWaiting list\nName,Class\nEd Fox,4A\n",
        "Group A\nAnna Lee\nGroup B\nTom Weller",
        "[ ] Anna Lee <a@example.org>\n[x] Tom Weller <t@example.org>",
        "Nachn.;Vorn.\nLee;Anna\nWeller;Tom",
        CLASS + "\nTeachers\nSurname,Room,Phone\nFox,12,345\n",
        "Class 3B\nAnna Lee\nTom Weller\n2026-03-04\nTotal: 2",
        "Dice Club\nName\nAnna Lee\nTom Weller",
        "Name,Ms Fox\n\nName,Age\nAnna Lee,9\nTom Weller,8",
        "Last name,First name,Email,Quiz\nDate,,,4 March\nPoints,,,10\n"
        "Class average,,,8\nLee,Anna,a@example.org,9\nWeller,Tom,t@example.org,7",
        "Student,ID,Quiz\nMax Points,,10\nAnna Lee,1,9\nTom Weller,2,7\nTest Student,3,",
        "Schüler;Name\nS1041;Anna Lee\nS1042;Tom Weller",
        "Name,Role\nAnna Lee,Student\nTom Weller,Student",
        "No,Name,\n,First,Last\n1,Anna,Lee\n2,Tom,Weller",
        "Anna Lee, anna@example.org\nTom Weller, tom@example.org",
    ],
    ids=range(18),
)
def test_one_table_without_its_titles_sums_and_footers(content):
    assert names_in(content) == BOTH


@pytest.mark.parametrize(
    ("content", "columns", "expected"),
    [
        ("login.csv", ["foreName", "longname"], ["Lena Krüger", "Emre Yilmaz", "Jonas Vogt"]),
        ("starred-headings.csv", ["premier prenom", "E"], ["Élise Marchand", "Noé Boulanger"]),
        ("known.csv", ["B", "A"], BOTH),
        ("christian.csv", ["Christian name", "Surname"], BOTH),
        ("pupil-surname.csv", ["a", "b"], [*BOTH, "Mia Lee"]),
        ("role.csv", ["A"], ["Nia Okafor", "Theo Brandt", "Ines Ruiz"]),
        ("no-headings.csv", ["A", "B"], ["MARCHAND Élise", "BOULANGER Noé", "DA SILVA Inès"]),
        ("Etunimi,Sukunimi\nAnna,Lee\nTom,Weller", ["Etunimi", "Sukunimi"], BOTH),
        ("Who,Class\nAnna Lee,3B\nTom Weller,3B", ["A"], BOTH),
        ("Scholar\nAnna Lee\nTom Weller", ["Scholar"], BOTH),
        ("Cher\nAnna Lee\nTom Weller", ["A"], ["Cher", *BOTH]),
        ("Jo,Child\nAnna,Lee\nTom,Weller", ["A", "B"], ["Jo Child", *BOTH]),
        ("Anna,Lee\nJo,Child\nTom,Weller", ["A", "B"], ["Anna Lee", "Jo Child", "Tom Weller"]),
        ("Who,Job\nAnna Lee,CLERK\nTom Weller,STUDENT", ["Who"], BOTH),
        ("Name,Age,Name\nAnna Lee,9,Eva\nTom Weller,8,Jo", ["A"], BOTH),
        ("Name,Rufname\nAnna Lee,Annie\nTom Weller,Tommy", ["Name"], BOTH),
        ("First name,Clan\nAnna,Lee\nTom,Weller", ["A", "B"], BOTH),
        (CLASS + "\nMia Fox,", ["A"], [*BOTH, "Mia Fox"]),
        ("Name,ID,Quiz\nMia Fox,,10\nAnna Lee,1,9\nTom Weller,2,7", ["Name"], ["Mia Fox", *BOTH]),
        (CLASS + "\nName,Class\nMia Fox,4A", ["Name"], [*BOTH, "Mia Fox"]),
        (CLASS + "Page 1 of 2\nName,Class\nMia Fox,4A", ["Name"], [*BOTH, "Mia Fox"]),
        ("Name,Name of your son\nEva Lee,Anna Lee\nJo Fox,Tom Weller", ["B"], BOTH),
        (
            "Name,Date\nClub,1/9/24\n\nFirst name,Last name\nAnna,Lee\nTom,Weller\nMia,Fox",
            ["First name", "Last name"],
            [*BOTH, "Mia Fox"],
        ),
        (
            workbook(["Name", None, 5], ["Anna Lee"], ["Mia Fox", None, "=SUM(C1:C2)"], BOTH[1:]),
            ["Name"],
            ["Anna Lee", "Mia Fox", "Tom Weller"],
        ),
        ("Mark\n3\n4", ["Mark"], ["3", "4"]),
        ("Anna, Tom, Zoë\nOmar, Mia, Ben", ["A"], ["Anna", "Omar"]),
    ],
    ids=range(26),
)
def test_what_could_mean_two_things_is_asked_and_then_read(content, columns, expected):
    with pytest.raises(RollsheetError, match=r"(?s)Column A: .*Choose with `column`"):
        read(content)
    assert names_in(content, *columns) == expected


def test_the_refusal_shows_a_sample_of_each_column():
    write("class.csv", (FAULTS / "no-headings.csv").read_bytes())
    assert cli("build dicolumns --names class.csv").stderr.splitlines() == [
        "class.csv: it is unclear which columns have the names.",
        '  Column A: "MARCHAND", "BOULANGER", "DA SILVA"',
        '  Column B: "Élise", "Noé", "Inès"',
        "Choose with --column, by the heading or by the letter, as in --column A. If the first "
        "row has headings, a heading is the safer way.",
        "Several are joined into one name in the order given, as in --column B --column A. If "
        "people stand side by side, put them in one column.",
    ]


@pytest.mark.parametrize(
    "line",
    [
        "build dicolumns -o {name}.html",
        "maze --level easy -o a.pdf",
        "book dicolumns -o {name}.pdf",
        "table dicolumns",
    ],
)
def test_every_command_takes_the_columns_and_the_sheet_and_says_what_it_read(line):
    write("a.xlsx", workbook(["Ed"], Mine=[["Lee", "Anna"], ["Weller", "Tom"]]))
    said = cli(f"{line} --names a.xlsx --sheet mine --column B --column A").stderr
    assert (
        'Read 2 names from a.xlsx, sheet "Mine", columns B and A: from "Anna Lee" to "Tom' in said
    )


def test_each_row_that_is_left_out_is_named():
    def hide(sheet):
        sheet.row_dimensions.group(5, 6, hidden=True)

    rows = [["3B"], ["Name", "Age"], ["Anna", 9], [None, 8], ["Ed"], ["Flo"], ["x" * 101], ["Ben"]]
    assert read(workbook(*rows, ["Total", 2], change=hide), file="a.xlsx").notes == [
        'Read 2 names from a.xlsx, sheet "Open", column A (Name): from "Anna" to "Ben".',
        "a.xlsx: left out rows 5 to 6: hidden.",
        'a.xlsx: left out row 1, "3B": above the headings.',
        'a.xlsx: left out row 4, "8": without a name.',
        f'a.xlsx: left out row 7, "{"x" * 37}...": over 100 characters long.',
        'a.xlsx: left out row 9, "Total": a sum or a label, not a name.',
    ]


def test_a_workbooks_own_formulas_and_banners_are_nobodys_in_any_language():
    rows = [["Name", "Quiz"], ["Red table"], ["Anna Lee", 9], ["Tom Weller", 7]]
    book = workbook(*rows, ["Hajonta", "=STDEV(B3:B4)"], change=lambda x: x.merge_cells("A2:B2"))
    spread = '<table:table-cell table:formula="of:=STDEV([.B2:.B3])"/>'
    rows = [("Name", "Quiz"), ("Anna Lee", "9"), ("Tom Weller", "7"), ("Hajonta", spread)]
    document = open_document({"a": "".join(ods_row(*row) for row in rows)})
    numbered = [["No", "Name"], [1, "Anna Lee"], ["=MAX(A$1:A2)+1", "Tom Weller"]]
    assert names_in(book) == names_in(document) == names_in(workbook(*numbered)) == BOTH


def test_merged_titles_names_and_hidden_groups_of_columns():
    def change(sheet):
        for cells in ("A1:E1", "A3:A4", "D5:E5"):
            sheet.merge_cells(cells)
        sheet.merge_cells("D3:D4")
        sheet.merge_cells("E3:E4")
        sheet.column_dimensions.group("B", "C", hidden=True)

    rows = [["Class list"], ["No", "Name", "Full name", "First name", "Last name"]]
    rows += [[1, "x", "y", "Anna", "Lee"], [None, "z"], [2, "x", "y", "Tom Weller"]]
    assert names_in(workbook(*rows, change=change)) == BOTH


def test_rows_that_are_hidden_or_on_other_sheets_are_not_over_the_limit():
    hidden = 'table:visibility="filter" table:number-rows-repeated="9000"'
    log = ods_row("Ed", attributes='table:number-rows-repeated="900000"')
    own = ods_row("Anna") + ods_row("Ed", attributes=hidden)
    assert names_in(open_document({"Log": log, "3B": own, "More": log}, "3B")) == ["Anna"]


def test_an_open_document_is_read_as_it_shows():
    merged = (
        '<table:table-cell table:number-rows-spanned="2"><text:p>Lee</text:p></table:table-cell>'
    )
    shown = (
        '<table:table-column table:visibility="collapse"/>'
        + ods_row("Full name", "First name", "Last name")
        + ods_row("Secret", "Anna", merged)
        + ods_row("Secret", "Tom", "<table:covered-table-cell/>")
        + ods_row("Secret", "Ed", "Fox", attributes='table:visibility="filter"')
    )
    book = open_document({"3A": ods_row("Flo"), "3B": shown}, open_sheet="3B")
    assert (names_in(book), names_in(book, sheet="3a")) == (["Anna Lee", "Tom Lee"], ["Flo"])


@pytest.mark.parametrize(
    ("content", "options", "words"),
    [
        (workbook(Mine=[["Anna"]]), {}, 'the sheet "Open" has no names. Choose "Mine" with'),
        (workbook(["Anna"]), {"sheet": "3C"}, 'there is no sheet "3C". Choose "Open"'),
        (workbook(["Anna"], ["=A1"]), {}, "row 2, .* never worked out"),
        (workbook(["Anna"], ["#N/A"]), {}, "row 2, .* a formula's error"),
        (workbook(["Anna"]), {"column": "B"}, 'there is no column "B"'),
        ("Name,Age,Name\nAnna,9,Eva", {"column": "Name"}, 'several columns are headed "Name"'),
        ("Anna", {"sheet": "3B"}, "a text file, with no sheets"),
        (b"\xd0\xcf\x11\xe0", {}, "an old .xls"),
        (zipped({"word/document.xml": ""}), {}, "can't be read as a spreadsheet"),
        (zipped({"content.xml": '<!DOCTYPE a [<!ENTITY a "b">]><a/>'}), {}, "can't be read as a"),
    ],
    ids=range(10),
)
def test_what_cannot_be_read_says_why(content, options, words):
    with pytest.raises(RollsheetError, match=words):
        rollsheet.build("dicolumns", "a.pdf", names=write("class.csv", content), **options)


def test_a_column_needs_a_file():
    assert "--column is for a list's file" in cli("build --column A").stderr
    with pytest.raises(TypeError, match="column takes"):
        rollsheet.build("dicolumns", "a.pdf", names="a.csv", column=1)


def with_rows(xml):
    def change(part):
        return part.replace(b"</sheetData>", xml + b"</sheetData>")

    return with_part(workbook(["Name"]), "xl/worksheets/sheet1.xml", change)


CELL = b'<c t="inlineStr"><is><t>Ann</t></is></c>'
REPEATED = '<table:table-cell table:number-columns-repeated="999999999"><text:p>A</text:p>'
PAST_THE_LIMITS = {
    "one long line": lambda: b"a," * (5 * MEGABYTE // 2),
    "many lines": lambda: b"a\n" * (5 * MEGABYTE // 2),
    "many accents": lambda: "é\n".encode() * MEGABYTE,
    "many cells": lambda: (b"a," * 499 + b"a\n") * 5000,
    "open quotes": lambda: b'a","b\n' * 800_000,
    "a repeated row": (FAULTS / "repeated-row.ods").read_bytes,
    "a repeated cell": lambda: open_document({"a": ods_row(REPEATED + "</table:table-cell>")}),
    "many rows": lambda: with_rows((b"<row>" + CELL + b"</row>") * 900_000),
    "one long row": lambda: with_rows(b"<row>" + b'<c s="1"/>' * 4_000_000 + b"</row>"),
    "a far cell": lambda: with_rows(b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
    "a far row": lambda: with_rows(b'<row r="999999999">' + CELL + b"</row>"),
    "much to unpack": lambda: with_rows(b" " * 60 * MEGABYTE),
}


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
@pytest.mark.parametrize("case", PAST_THE_LIMITS)
def test_a_list_past_its_limits_is_refused_without_the_work(case):
    import resource

    def capped():
        resource.setrlimit(resource.RLIMIT_DATA, (200 * MEGABYTE,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (3, 3))  # CPU time, so a busy machine can't fail it

    write("class.csv", PAST_THE_LIMITS[case]())
    done = process("build dicolumns --names class.csv", preexec_fn=capped)
    assert done.stderr.decode().startswith("class.csv: this list is over the limit of")


def test_a_row_may_have_as_many_empty_cells_as_a_spreadsheet_has_columns():
    def with_empty_cells(count):
        return with_rows(b"<row>" + CELL + b'<c s="1"/>' * count + b"</row>")

    assert names_in(with_empty_cells(16_383)) == ["Ann"]
    with pytest.raises(RollsheetError, match="over the limit of 1,000 columns"):
        read(with_empty_cells(16_384))


def test_empty_cells_in_many_rows_have_a_limit_too(monkeypatch):
    monkeypatch.setattr("rollsheet.lists.workbook._MOST_ELEMENTS", 3000)
    row = b"<row>" + b'<c s="1"/>' * 1000 + b"</row>"
    with pytest.raises(RollsheetError, match="1,000 cells, counting the empty ones"):
        read(with_rows(row * 3))
