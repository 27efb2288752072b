"""What a playtest shows that a designer most likely doesn't want."""

from collections.abc import Iterator

from rollsheet.formulas.tree import Cells
from rollsheet.games.custom.playtest.figures import label_of, needs_what_is_left_blank, results_of
from rollsheet.games.custom.playtest.games import Playtest
from rollsheet.games.custom.playtest.turns import MOST_IDLE_TURNS
from rollsheet.layout.messages import Finding
from rollsheet.pads.pad import Cell
from rollsheet.wording.phrases import counted, shown

_FEWEST_TO_JUDGE_A_ROW = 10  # games; in fewer, many a good row scores nothing


def notes_from_play(test: Playtest) -> Iterator[Finding]:
    if not test.games:
        return
    yield from _endless(test)
    yield from _unknown_scores(test)
    yield from _unused_areas(test)
    if test.games >= _FEWEST_TO_JUDGE_A_ROW:
        yield from _rows_without_points(test)


def _endless(test: Playtest) -> Iterator[Finding]:
    if cut_off := test.greedy.cut_off + test.random.cut_off:
        example = "turns >= 20"
        advice = f'To be sure that it ends, let ends count the turns, as in "{example}".'
        yield Finding(
            f"{cut_off:,} of {counted(2 * test.games, 'game')} did not end: no entry was made in "
            f"{MOST_IDLE_TURNS:,} turns. Those are scored as they stood. {advice}",
            ("ends",) if test.design.pad.ends is not None else (),
        )


def _unknown_scores(test: Playtest) -> Iterator[Finding]:
    total = test.design.pad.total
    unknown = 2 * test.games - len(test.greedy.scores) - len(test.random.scores)
    if total and unknown:
        yield Finding(
            f"in {unknown:,} of {counted(2 * test.games, 'game')}, this gave no score, as a number "
            "was too large or its only_if did not hold. The scores leave those games out.",
            ("rows", *total.key),
        )


def _unused_areas(test: Playtest) -> Iterator[Finding]:
    used = test.greedy.uses + test.random.uses
    for index, area in enumerate(test.design.areas):
        if area.open_spaces and not area.is_free and not any(used[n] for n in area.indexes):
            yield Finding(
                f"neither player wrote in {shown(area.label)}, in {_games_each(test)}. "
                "See whether a roll can fit there, under its rules, before the game ends.",
                ("areas", index),
            )


def _rows_without_points(test: Playtest) -> Iterator[Finding]:
    """A repeated row is noted only if none of its rounds scored."""
    design, by_row = test.design, dict[object, list[Cell]]()
    for cell in results_of(design):
        by_row.setdefault(cell.key, []).append(cell)
    for cells in by_row.values():
        records = (test.greedy, test.random)
        has_scored = any(any(own.points.get(c.place, [1])) for own in records for c in cells)
        own_value = Cells(tuple(cell.place for cell in cells))
        if not has_scored and not needs_what_is_left_blank(design, own_value):
            yield Finding(
                f"{label_of(design, cells[0])} came to 0 for both players, in {_games_each(test)}. "
                "Unless it is meant to be rare or to need planning, look at its formula.",
                ("rows", *cells[0].key),
            )


def _games_each(test: Playtest) -> str:
    return f"{counted(test.games, 'game')} each"
