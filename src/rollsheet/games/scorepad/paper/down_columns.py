"""How a table's width is shared among the lines' words, the shared parts and the players."""

from collections.abc import Mapping
from typing import NamedTuple

from rollsheet.drawing.geometry import Box
from rollsheet.games.scorepad.paper.setting import WORDS_INSET, Setting
from rollsheet.games.scorepad.paper.spread import Spread, Width, widest
from rollsheet.pads.pad import Line

LABEL_SIZE, TOTAL_SIZE = 9.5, 13
LABEL_LETTER, HINT_LETTER = 1.85, 1.2  # about how wide they are

_SMALLEST_LABEL = 7.6
_GAP, _GAP_BETWEEN_PARTS = 1.0, 1.8  # between the players' columns
_BEFORE_A_HINT = 3
_LEAST_WORDS, _MOST_WORDS = 22, 75
_USUAL_BOX, _WIDEST_BOX = 13, 36
_WIDEST_PARTS = 2.5  # times the width that they want


class Columns(NamedTuple):
    """Holds the widths that all of a pad's tables have."""

    words: float
    labels: float  # the words' first part, if the hints stand beside the labels; or else 0
    shared: float  # 0 if no row has a shared part
    players: int
    gap: float

    def of(self, row: Box) -> tuple[Box, Box, list[Box]]:
        """Cut a row into the room for its words, for what is shared, and for each player."""
        left, right = row.cut_left(self.words)
        shared, right = right.cut_left(self.shared, self.gap if self.shared else 0)
        return left.inset(WORDS_INSET, 0), shared, right.columns(self.players, self.gap)


def plan_columns(
    setting: Setting, width: float, own: Width, shared: Mapping[int, Spread], hints_beside: bool
) -> Columns:
    """`own` is what each player's parts need, and `shared` has each row's shared ones."""
    lines, gap = setting.pad.lines, _GAP_BETWEEN_PARTS if setting.has_several_parts else _GAP
    with_parts = {line.source for line in lines if line.has_parts}
    of_shared = widest(shared[source].width for source in with_parts)
    for_shared = (of_shared.comfortable + of_shared.wanted) / 2
    if for_shared:
        width -= for_shared + gap
    labels = 0.0
    if hints_beside:
        labels = max(_label_width(setting, line) for line in lines) + _BEFORE_A_HINT

    def beside(column: float) -> float:
        return width - setting.players * (column + gap) + gap

    # The words get the width that they want, if the boxes get neither too narrow nor too wide.
    wanted = _wanted_by_words(setting, labels)
    fair_share = max(width * (0.36 if setting.frame.style.large else 0.24), _LEAST_WORDS)
    if setting.has_several_parts:  # these need the room more, so the labels give way first
        least = min(_least_for_words(setting), fair_share)
        most = max(beside(own.wanted), min(fair_share, beside(own.comfortable)))
        widest_column = max(own.wanted * _WIDEST_PARTS, _WIDEST_BOX)
        words = max(min(wanted, most), least, beside(widest_column))
    else:
        words = max(min(wanted, max(beside(_USUAL_BOX), fair_share)), beside(_WIDEST_BOX))
    return Columns(words, labels, for_shared, setting.players, gap)


def _wanted_by_words(setting: Setting, before_hints: float) -> float:
    large = setting.frame.style.large

    def width_of(line: Line) -> float:
        if large:
            return max(large.width(line.label, "title"), before_hints + large.width(line.hint))
        return max(len(line.label) * LABEL_LETTER, len(line.hint) * HINT_LETTER)

    wanted = 2 * WORDS_INSET + max(map(width_of, setting.pad.lines))
    return min(max(wanted, _LEAST_WORDS), _MOST_WORDS * (1.6 if large else 1))


def _least_for_words(setting: Setting) -> float:
    """Labels may wrap, but in large print that would double the height of every round."""
    ruler, lines = setting.spreader.ruler, setting.pad.lines
    labels = [setting.name_label, *(line.label for line in lines)]
    widths = [ruler.longest_word(label, _SMALLEST_LABEL) for label in labels]
    for line in lines if setting.frame.style.large else []:
        if line.round is not None:
            widths.append(ruler.width(line.label, LABEL_SIZE))
        elif setting.pad.total in line.cells:
            widths.append(ruler.longest_word(line.label, TOTAL_SIZE, "title"))
    return 2 * WORDS_INSET + max(widths) + 0.01


def _label_width(setting: Setting, line: Line) -> float:
    if setting.pad.total in line.cells:
        return setting.spreader.ruler.width(line.label, TOTAL_SIZE, "title")
    return setting.spreader.ruler.width(line.label, LABEL_SIZE)
