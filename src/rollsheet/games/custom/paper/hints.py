"""The words over each area: its own hint, or else its rules in short."""

from rollsheet.games.custom import explain
from rollsheet.games.custom.design import Design
from rollsheet.locale.language import Language


def hints_of(design: Design, language: Language, may_repeat: bool) -> tuple[str, ...]:
    """Unless it may repeat, a shared sentence stands over the first of its areas, and names all."""
    said = {
        area: [] if area.keys.hint else explain.rules_in_short(area, design, language)
        for area in design.areas
    }
    hints = []
    for area, sentences in said.items():
        own, shared = [], dict[str, list[str]]()
        for sentence in sentences:
            areas = [other for other in said if sentence in said[other]]
            if may_repeat or len(areas) == 1:
                own.append(sentence)
            elif areas[0] is area:
                shared.setdefault(", ".join(each.label for each in areas), []).append(sentence)
        own += [f"{labels}: {' '.join(theirs)}" for labels, theirs in shared.items()]
        hints.append(area.keys.hint or " ".join(own))
    return tuple(hints)
