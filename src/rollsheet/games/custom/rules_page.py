"""A custom game's page of rules: the designer's own cards, or else cards made from the layout."""

from collections.abc import Iterator

from rollsheet.dice.cup import Cup
from rollsheet.dice.keys import USUAL_FACES
from rollsheet.games.custom import explain, words
from rollsheet.games.custom.areas import Area
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.layout import CustomLayout, design_of
from rollsheet.games.interface import Card, Rules
from rollsheet.locale.language import Language, Plural
from rollsheet.pads import words as pad_words
from rollsheet.pads.entries import TICK
from rollsheet.pads.pad import Cell
from rollsheet.pads.rows import Row
from rollsheet.wording.phrases import in_one_line

_ROWS_ON_A_CARD = 8  # a card can't go on over the page

_REROLLS = Plural(
    "Any of them may be rolled again, up to {count} time.",
    "Any of them may be rolled again, up to {count} times.",
)
# Translators: an entry is a number, a symbol or a tick that a player writes in a space.
_MOVES = Plural("A roll gives {count} entry.", "A roll gives {count} entries.")


def rules(layout: CustomLayout, language: Language) -> Rules:
    cards = [Card(rule.heading, rule.text) for rule in layout.rules or ()]
    cards = cards or list(_cards_from(layout, language))
    subtitle = in_one_line(language.say("How to play"), layout.author)
    return Rules(subtitle, cards, title=layout.title)


def _cards_from(layout: CustomLayout, language: Language) -> Iterator[Card]:
    design = design_of(layout)
    if design.cup.dice:
        yield Card(language.say("Your turn"), _turn(design.cup, language))
    for area in design.areas:
        yield Card(area.label, " ".join(_about(area, design, language)))
    scoring = list(_scoring(layout.rows or [], design, language))
    for first in range(0, len(scoring), _ROWS_ON_A_CARD):
        yield Card(language.say("Scoring"), "\n".join(scoring[first : first + _ROWS_ON_A_CARD]))
    yield Card(language.say("The end"), " ".join(_end(layout, design, language)))


def _turn(cup: Cup, language: Language) -> str:
    lines = [language.say("These dice are rolled in each turn:")]
    for kind, name in enumerate(cup.kinds):
        dice = [die for die in cup.dice if die.kind == kind]
        faces = [face.text for face in dice[0].faces]
        shown = "1\N{EN DASH}6" if faces == list(map(str, USUAL_FACES)) else ", ".join(faces)
        # A formula on another card may call them by their id.
        names = " / ".join(filter(None, [dice[0].label, name]))
        lines.append(f"{len(dice)} × {names} ({shown})")
    sentences = [language.say(_REROLLS, count=cup.throws - 1)] if cup.throws > 1 else []
    if not cup.is_loose:
        sentences.append(language.say(_MOVES, count=cup.moves))
        if cup.uses_up and cup.moves > 1:
            sentences.append(language.say("Each die serves only one of them."))
        if cup.may_pass:
            sentences.append(language.say("You may always pass."))
        else:
            sentences.append(language.say("You may pass only if nothing fits."))
    return "\n".join(filter(None, [*lines, " ".join(sentences)]))


def _about(area: Area, design: Design, language: Language) -> Iterator[str]:
    keys = area.keys
    if keys.hint:
        yield explain.as_sentence(keys.hint)
    if area.entry == "tick":
        yield language.say("Tick a space with an {sign}.", sign=TICK)
    else:
        yield words.entries_taken(area, language)
    if keys.takes and not explain.dice_taken(area, design.cup, language):
        # Translators: {formula} is such as "white1 + red".
        yield language.say("The roll gives: {formula}.", formula=_unbroken(keys.takes))
    if keys.takes and area.entry == "tick" and any(s.printed is not None for s in area.spaces):
        yield language.say("The roll must give what is printed in the space.")
    for sentence in explain.rules_in_short(area, design, language):
        if sentence not in (keys.hint or ""):
            yield explain.as_sentence(sentence)
    if keys.allow and not keys.allow_message:
        yield language.say("This must hold: {formula}.", formula=_unbroken(keys.allow))


def _scoring(rows: list[Row], design: Design, language: Language) -> Iterator[str]:
    """Give each row's hint, or else its formula. A repeated row is told once."""
    first_rounds: dict[object, Cell] = {}
    for cell in design.pad.cells:
        first_rounds.setdefault(cell.key, cell)
    for cell in first_rounds.values():
        line = design.pad.lines[cell.line]
        row, name = rows[line.source], pad_words.name_of(design.pad, cell, language)
        if line.round is not None:  # it holds for every round
            name = cell.label or f"{name} ..."
        formula = row.parts[cell.part].formula if row.parts else row.formula
        if hint := cell.hint or line.hint:
            yield f"{name}: {hint}"
        elif formula:
            yield f"{name} = {_unbroken(formula)}"


def _end(layout: CustomLayout, design: Design, language: Language) -> Iterator[str]:
    if last := explain.last_turn(design):
        yield language.say(explain.LAST_TURN, count=last)
    elif layout.ends:
        formula = _unbroken(layout.ends)
        yield language.say("The game ends as soon as this holds: {formula}.", formula=formula)
    yield language.say("The game is over when no space can take an entry.")
    if design.pad.total:
        yield language.say("The highest total wins.")


def _unbroken(formula: str) -> str:
    return " ".join(formula.split())
