"""Faults, positions, writing and editing for [[tables]], which the toy game has."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rollsheet
from rollsheet.editor.drafts import draft_of, draft_text, mended
from rollsheet.editor.inspection import inspect, inspect_text
from rollsheet.layout.edit import update_toml
from rollsheet.layout.messages import Finding
from rollsheet.layout.source import Source
from rollsheet.playing.grid import Cell

APPLES = """# The best
[[rows]]
label = "Apples"  # red ones
times = 3
"""
PEARS = """[[rows]]
Label = "Pears"
examples = [1, 2]
"""
LABELS = """# In German
[labels]
name = "Wer"
"""
INLINE = """game = "toy"
rows = [
  { label = "Apples", times = 3 },  # red ones
  { label = "Pears", examples = [1, 2] },
]
"""


def file_of(*tables):
    return "\n".join(['game = "toy"\n', *tables])


TEXT = file_of(APPLES, PEARS, LABELS)
ROWS = [{"label": "Apples", "times": 3}, {"label": "Pears", "examples": [1, 2]}]


@pytest.fixture(autouse=True)
def with_the_toy_game(register):
    register("toy", "tests.games.toy.game")


def load(text):
    Path("a.toml").write_text(text, "utf-8")
    return rollsheet.load("a.toml")


def test_comments_inside_a_list_that_changes_move_above_it():
    text = file_of(PEARS.replace("[1, 2]", "[\n  1,  # rare\n  2,\n]"))
    old, new = ({"game": "toy", "rows": [{"label": "Pears", "examples": n}]} for n in ([1, 2], [3]))
    assert update_toml(text, old, new, origins={}) == file_of(
        PEARS.replace("examples = [1, 2]", "# rare\nexamples = [3]")
    )


def test_both_spellings_and_a_mapping_give_one_layout():
    layout = rollsheet.load({"game": "toy", "rows": tuple(ROWS)})
    assert load(INLINE) == load(file_of(APPLES, PEARS)) == layout
    assert [row.label for row in layout.replace(rows=[{"label": "Figs"}]).rows] == ["Figs"]
    assert layout.replace(rows=layout.rows[::-1]).rows == layout.rows[::-1]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (TEXT.replace("= 3", "= 0"), "6:1: times must be at least 1"),
        (TEXT.replace('"Pears"', "5"), "9:1: label must be text"),
        (TEXT.replace("1, 2", "1, 'x'"), "10:16: entry 2 of examples must be a whole number"),
        (TEXT.replace("[1, 2]", "1"), "10:1: examples must be a list between brackets"),
        (TEXT.replace('Label = "Pears"', ""), "8:1: label is missing. Add it under this [[rows]]"),
        (
            TEXT.replace("Label", "lable"),
            '9:1: unknown key "lable" under [[rows]]. Did you mean la',
        ),
        (file_of(APPLES, PEARS + "title = 'x'"), '11:1: unknown key "title" under [[rows]]. Move'),
        (file_of(APPLES, PEARS + "label = 'x'"), "11:1: label is given twice"),
        (file_of(APPLES, LABELS, APPLES.replace("3", "10")), "15:1: times is over the limit"),
        (file_of(APPLES.replace("[[rows]]", "[rows]")), "4:1: rows takes double brackets"),
        (
            file_of(APPLES.replace("[[rows]]", "[[row]]")),
            '4:1: unknown key "row". Did you mean rows',
        ),
        (file_of(APPLES, "[[labels]]"), "8:1: labels must be a [heading] in single brackets"),
        (file_of(), "1:1: rows is missing. Add [[rows]]"),
        (file_of(*[APPLES] * 61), "4:1: rows has 61 entries; the limit is 60"),
        (INLINE.replace("= 3", "= 0"), "3:23: times must be at least 1"),
        (INLINE.replace("1, 2", "1, 2.5"), "4:37: entry 2 of examples"),
        (INLINE.replace('label = "Pears",', ""), "4:3: label is missing"),
        (file_of("rows = [1]"), "3:9: entry 1 of rows must be a [[rows]] heading"),
    ],
    ids=range(18),
)
def test_a_fault_is_in_its_own_table(text, expected):
    with pytest.raises(rollsheet.RollsheetError) as raised:
        load(text)
    (fault,) = str(raised.value).split("\n")
    assert fault.startswith(f"a.toml:{expected}")


def test_a_heading_in_another_case_is_not_taken_for_the_same_list():
    text = file_of(APPLES, APPLES.replace("rows", "Rows").replace("3", "0"))
    faults = inspect_text(text)["faults"]
    assert [(each["line"], each["message"][:11]) for each in faults] == [
        (4, "rows is giv"),
        (11, "times must "),
    ]


def test_a_fault_can_point_into_a_text():
    fault = Finding("here", ("rows", 1, "label"), Cell(0, 2))
    assert Source("", TEXT).locate_one(fault) == fault.at(9, 12)


def test_in_python_a_table_goes_by_its_index():
    with pytest.raises(rollsheet.RollsheetError, match=r"^rows\[1\]\.label is missing\.$"):
        rollsheet.load({"game": "toy", "rows": [ROWS[0], {}]})


def test_words_in_tables_must_be_printable():
    load(TEXT.replace("Pears", "梨"))
    with pytest.raises(rollsheet.RollsheetError, match=r"^a\.toml:9:1: no font here has"):
        rollsheet.build("a.toml", "a.pdf")
    (fault,) = inspect(draft_of(TEXT.replace("Pears", "梨")))["faults"]
    assert fault["key"] == ("rows", 1, "label")


def test_sixty_long_tables_are_within_the_limits():
    row = {"label": "x", "times": 2, "examples": list(range(60))}
    layout = rollsheet.load({"game": "toy", "rows": [row] * 60})
    rollsheet.save(layout, "a.toml")
    assert rollsheet.load("a.toml") == layout
    assert Path("a.toml").read_text("utf-8").count("\n[[rows]]\n") == 60


def changed(text, rows, places=None):
    """Without `places`, it is as for work that an older release kept."""
    draft = draft_of(text) | {"rows": rows}
    written = draft_text(draft, text, origins=places and {"rows": places})
    assert draft_of(written) == draft
    return written


def test_a_table_is_changed_in_its_place():
    rows = [{"label": "Figs", "times": 3}, {"label": "Pears", "times": 2}]
    expected = TEXT.replace("Apples", "Figs").replace("examples = [1, 2]", "times = 2")
    assert changed(TEXT, rows, [0, 1]) == expected


def test_a_table_takes_its_comments_along():
    assert changed(TEXT, ROWS[::-1]) == file_of(PEARS, APPLES, LABELS)
    figs = '[[rows]]\nlabel = "Figs"\n'
    assert changed(TEXT, [{"label": "Figs"}, *ROWS]) == file_of(figs, APPLES, PEARS, LABELS)


def test_a_removed_table_leaves_only_its_comments():
    assert changed(TEXT, ROWS[:1]) == file_of(APPLES, LABELS)
    assert "# red ones" in changed(TEXT, ROWS[1:])


def switched_off(table):
    return "".join(f"# {line}\n" for line in table.splitlines())


@pytest.mark.parametrize("places", [[1], None, [7], [0, 1]], ids=["told", "old", "far", "long"])
def test_a_deleted_tables_comment_never_passes_to_one_like_it(places):
    plums = '[[rows]]\nlabel = "Plums"\ntimes = 3\n'
    written = changed(file_of(APPLES, plums), [{"label": "Figs", "times": 3}], places)
    assert written == file_of(switched_off(APPLES), plums.replace("Plums", "Figs"))


def test_a_table_that_is_changed_all_over_keeps_its_comments():
    written = changed(TEXT, [ROWS[1], {"label": "Figs", "times": 1}], [1, 0])
    assert written == file_of(PEARS, APPLES.replace("Apples", "Figs").replace("3", "1"), LABELS)


def test_tables_that_differ_only_in_their_comments_are_told_apart():
    other = APPLES.replace("best", "worst").replace("red", "green")
    assert changed(file_of(APPLES, other), [ROWS[0]] * 2, [1, 0]) == file_of(other, APPLES)


def test_a_new_key_does_not_land_among_a_deleted_tables_lines():
    text = changed(file_of(PEARS, APPLES), ROWS[1:], [0])
    written = changed(text, [ROWS[1] | {"times": 2}], [0])
    assert written == file_of(PEARS + "times = 2\n", switched_off(APPLES))


def test_a_deleted_table_is_set_apart_in_a_file_without_blank_lines():
    written = changed(file_of(APPLES + PEARS), ROWS[1:], [1])
    assert f"{switched_off(APPLES)}\n{PEARS}" in written


@pytest.mark.parametrize("text", [TEXT, INLINE], ids=["headings", "inline"])
def test_an_unknown_key_is_mended_in_its_own_table(text):
    for right, wrong in [("times", "tims"), ("examples", "exampels")]:
        (fault,) = inspect_text(text.replace(right, wrong))["faults"]
        assert mended(text.replace(right, wrong), fault["key"], fault["meant"]) == text
    removed = draft_of(mended(text.replace(right, wrong), fault["key"], None))
    assert removed["rows"] == [ROWS[0], {"label": "Pears"}]


def test_a_key_below_the_tables_is_moved_to_the_top():
    text = file_of(APPLES + 'title = "Fruit"\n')
    (fault,) = inspect_text(text)["faults"]
    assert load(mended(text, fault["key"], fault["meant"])).title == "Fruit"


rows = st.sampled_from(ROWS) | st.fixed_dictionaries(
    {"label": st.sampled_from(["Apples", "a # b", "[[rows]]"])},
    optional={"times": st.integers(1, 3), "examples": st.lists(st.integers(0, 2), max_size=2)},
)


@given(
    st.sampled_from([TEXT, INLINE, file_of(), file_of(APPLES, LABELS, APPLES).rstrip()]),
    st.lists(st.lists(rows, max_size=4), min_size=1, max_size=3),
)
def test_any_run_of_changes_reads_back_and_loses_no_comment(first, versions):
    text = first
    for version in versions:
        text = changed(text, version)
    if first != INLINE:
        for comment in ("# The best", "# red ones", "# In German"):
            assert text.count(comment) == first.count(comment)
