"""The reminder over a pad. The standard one gives way to another where it would be untrue."""

from rollsheet.games.scorepad.layout import ScorePadLabels, ScorePadLayout, pad_of
from rollsheet.layout.translate import label_context
from rollsheet.locale.language import Language, running
from rollsheet.pads.entries import TICK
from rollsheet.playing.typed_numbers import is_cross, is_dash


def reminder_of(layout: ScorePadLayout, language: Language) -> str:
    """The standard reminder speaks of columns, and says that a dash or an x counts as 0."""
    cells, reminder = pad_of(layout).cells, layout.labels.reminder
    has_ticks = any(cell.is_tick for cell in cells)
    has_other_meaning = any(is_cross(sign) or is_dash(sign) for c in cells for sign in c.symbols)
    if not (has_ticks or has_other_meaning or layout.across) or not _is_standard(
        reminder, language
    ):
        return reminder
    # Translators: over a score pad, on which each player has a column or a row.
    sentences = [language.say("Write each player's points in the boxes.")]
    if has_ticks:
        # Translators: on a score pad that has boxes to tick. {sign} is an X.
        sentences.append(language.say("Tick a small square with an {sign}.", sign=TICK))
    elif not has_other_meaning:
        # Translators: over a score pad.
        sentences.append(language.say("A dash or an x counts as 0."))
    return " ".join(sentences)


def _is_standard(reminder: str, language: Language) -> bool:
    english = ScorePadLabels().reminder
    translated = language.wording(english, context=label_context("reminder"))
    return reminder in (english, translated, running(translated, is_right_to_left=True))
