"""Comments stay with what they describe."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollsheet.editor.drafts import draft_of, draft_text, mended
from rollsheet.editor.inspection import inspect_text

BOARD = """\
# For Friday
game = "dicolumns"

# House rules
[scoring]
# the big one
4 = 100  # rare
3 = 50

# In German
[labels]
# start = "Start"
# total = "Total"
"""
MAZE = """\
game = "domidice"
par = 18  # timed with class 4b

# Spells M
map = '''
S<>F
# .. looks like a comment
'''
"""


def changed(text, renamed=(), **keys):
    draft = {key: value for key, value in (draft_of(text) | keys).items() if value is not None}
    written = draft_text(draft, text, renamed)
    assert draft_of(written) == draft
    return written


def test_a_new_key_goes_above_the_comment_on_what_follows():
    assert changed(BOARD, author="4b") == BOARD.replace('s"\n', 's"\nauthor = "4b"\n', 1)
    assert changed(BOARD, scoring={"4": 100, "3": 50, "2": 5}) == BOARD.replace("50", "50\n2 = 5")
    assert changed(MAZE, seed=7) == MAZE.replace("4b", "4b\nseed = 7")


def test_a_label_goes_under_its_example():
    assert changed(BOARD, labels={"start": "Los"}) == BOARD.replace('t"\n', 't"\nstart = "Los"\n')


def test_a_renamed_key_takes_its_comments_along():
    renamed = [(("scoring", "4"), ("scoring", "6")), (("scoring", "3"), ("scoring", "4"))]
    written = changed(BOARD, renamed, scoring={"6": 120, "4": 50})
    assert written == BOARD.replace("4 = 100", "6 = 120").replace("3 = 50", "4 = 50")


def test_a_removed_key_waits_for_its_return_only_if_it_has_a_comment():
    without = changed(MAZE, par=None)
    assert without == MAZE.replace("par", "#~ par")
    assert changed(without, par=20) == MAZE.replace("18", "20")
    assert changed(BOARD, scoring={"4": 100}) == BOARD.replace("3 = 50\n", "")
    shaped = MAZE + "# a heart\nshape = '''\n##\n'''\n"
    assert changed(changed(shaped, shape=None), shape="##") == shaped


@pytest.mark.parametrize("top", ["", "format = 1\n"])
def test_a_comment_above_a_key_is_its_own_however_it_reads(top):
    text = top + "# par = what Grandma scored\npar = 9\n" + MAZE.replace("par", "seed")
    assert changed(changed(text, par=None), par=9) == text


def test_invisible_characters_from_pasting_are_no_obstacle():
    pasted = "\ufeff" + BOARD.replace("3 =", "\u200b3 =")
    assert changed(pasted, scoring={"4": 100, "3": 60}) == pasted.replace("50", "60")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('titel = "x" # mine', 'title = "x" # mine'),
        ("# ours\n[Scorng] # here\n3 = 5 # low", "# ours\n[scoring] # here\n3 = 5 # low"),
        ("scorng.3 = 5\nscorng.4 = 9", "scoring.3 = 5\nscoring.4 = 9"),
        ("board = { colums = 3 } # wide", "board = { columns = 3 } # wide"),
        ('title = "a" # old\n"titel" = "b"', '#~ title = "a" # old\ntitle = "b"'),
        (
            '\n# ours\n[scoring]\n3 = 5\n# mine\ntitle = "x" # short',
            '# mine\ntitle = "x" # short\n\n# ours\n[scoring]\n3 = 5',
        ),
        ("rows = 5 # low", "\n[board]\nrows = 5 # low"),
        ('[labels]\nautor = "me"', 'author = "me"\n[labels]'),
        ("[labels]\nboard.rows = 5", "[labels]\n\n[board]\nrows = 5"),
        ('title = "a"\ntitel = "b"', '#~ title = "a"\ntitle = "b"'),
        (
            "[scoring]\n3 = 1\n4 = 2\n[scorng]\n4 = 3\n6 = 9 # best",
            "[scoring]\n3 = 1\n4 = 3\n6 = 9 # best\n#~ 4 = 2",
        ),
        ('colour = "#123"', 'accent = "#123"'),
        ("colums = 5", "\n[board]\ncolumns = 5"),
        ('font = "Arial" # not format', '#~ font = "Arial" # not format'),
        ("nonsense = 1 # why", "#~ nonsense = 1 # why"),
    ],
    ids=range(15),
)
def test_an_unknown_key_is_mended_as_its_fault_offers(before, after):
    top = 'game = "dicolumns"\n'
    (fault,) = inspect_text(text := f"{top}{before}\n")["faults"]
    text = mended(text, fault["key"], fault["meant"])
    assert (text, inspect_text(text)["faults"]) == (f"{top}{after}\n", [])


@pytest.mark.parametrize("text", ['gmae = "dicolumns"', '[board]\ngame = "dicolumns"'])
def test_so_is_the_game(text):
    (fault,) = inspect_text(text)["faults"]
    assert inspect_text(mended(text, fault["key"], fault["meant"]))["ok"]


STYLES = [
    BOARD,
    'GAME = "dicolumns" # c1\n"Title" = """two # no\nlines""" # c2\n[ Board ] # c3\n  rows = 5',
    'game = "dicolumns"\n# c1\nboard.rows = 5 # c2\nscoring.3 = 5\n# c3\nlabels.start = "x"\n',
    'game = "dicolumns"\nboard = { rows = 5 } # c1\nscoring = {3 = 5, 4 = 6}\nlabels = {} # c2\n',
    'game = "dicolumns"\nodd = [\n  [1], # c1\n  [2],\n]\n# c2\n[scoring]\n3 = 5 # c3\n',
]
words = st.text("a #=\"'[]\\é", max_size=5)
edits = st.fixed_dictionaries(
    {},
    optional={
        "title": st.none() | words,
        "author": st.none() | words,
        "board": st.dictionaries(st.sampled_from(["rows", "die"]), st.integers(1, 9)),
        "scoring": st.dictionaries(st.sampled_from("2345"), st.integers(0, 9)),
        "labels": st.dictionaries(st.sampled_from(["start", "total"]), words),
    },
)


@given(st.sampled_from(STYLES), st.lists(edits, max_size=4))
def test_any_edits_of_any_style_keep_every_comment(text, series):
    comments = re.findall(r"# (?!no)\w.*", text)
    for keys in series:
        text = changed(text, **keys)
    assert [each for each in comments if each not in text] == []
