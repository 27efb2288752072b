"""A custom game's page of rules: the designer's own cards, or else cards made from the layout."""

from collections.abc import Iterator

from rollsheet.dice.cup import Cup
from rollsheet.dice.keys import USUAL_FACES
from rollsheet.dice.takes import Choice
from rollsheet.formulas.tree import Supplied
from rollsheet.games.custom import explain, sums, words
from rollsheet.games.custom.areas import Area
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.layout import CustomLayout, design_of
from rollsheet.games.interface import Card, Rules
from rollsheet.layout.messages import Finding, Key
from rollsheet.locale.language import ENGLISH, Language, Plural
from rollsheet.pads import words as pad_words
from rollsheet.pads.entries import TICK
from rollsheet.pads.pad import Cell, Pad
from rollsheet.wording.phrases import in_one_line, listed, shown

_ROWS_ON_A_CARD = 8  # a card can't go on over the page
_MOST_NAMED = 8  # in a note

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


def untold(layout: CustomLayout) -> list[Finding]:
    """Give one note on all that the cards made from the layout can't put in words."""
    gaps = [] if layout.rules else list(_gaps(design_of(layout)))
    if not gaps:
        return []
    names = [name for _, name in gaps]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
    note = f"the page of rules can't put in words {listed(names, 'or')}."
    can_hint = any(key != ("ends",) for key, _ in gaps)
    advice = "Give each such area or row a hint, or write" if can_hint else "Write"
    if can_hint and gaps[0][0] == ("ends",):
        advice = "A hint can explain an area or a row. For the end, write"
    return [
        Finding(
            f"{note} {advice} your own [[rules]].",
            gaps[0][0],
            on_page=f"{note} {advice} your own cards of rules.",
        )
    ]


def _gaps(design: Design) -> Iterator[tuple[Key, str]]:
    if design.pad.ends is not None and not explain.end_of(design, ENGLISH):
        yield ("ends",), "when the game ends"
    for index, area in enumerate(design.areas):
        if _takes_is_untold(area, design.cup):
            yield ("areas", index, "takes"), f'what a roll gives in "{shown(area.label)}"'
        if _allow_is_untold(area):
            yield ("areas", index, "allow"), f'what "{shown(area.label)}" allows'
    for cell, told in _scoring(design.pad, ENGLISH):
        if not told and not cell.is_box:
            name = pad_words.quoted(design.pad, cell)
            yield ("rows", *cell.key, "formula"), f"how {name} is scored"


def _cards_from(layout: CustomLayout, language: Language) -> Iterator[Card]:
    design = design_of(layout)
    if design.cup.dice:
        yield Card(language.say("Your turn"), _turn(design.cup, language))
    for area in design.areas:
        yield Card(area.label, " ".join(_about(area, design, language)))
    scoring = [told for _, told in _scoring(design.pad, language) if told]
    for first in range(0, len(scoring), _ROWS_ON_A_CARD):
        yield Card(language.say("Scoring"), "\n".join(scoring[first : first + _ROWS_ON_A_CARD]))
    yield Card(language.say("The end"), " ".join(_end(design, language)))


def _turn(cup: Cup, language: Language) -> str:
    lines = [language.say("These dice are rolled in each turn:")]
    for kind in range(len(cup.kinds)):
        dice = [die for die in cup.dice if die.kind == kind]
        faces = [face.text for face in dice[0].faces]
        told = "1\N{EN DASH}6" if faces == list(map(str, USUAL_FACES)) else ", ".join(faces)
        name = cup.name_of_kind(kind)
        lines.append(f"{len(dice)} × {name} ({told})" if name else f"{len(dice)} × ({told})")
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
    if _takes_is_untold(area, design.cup):
        yield language.say("The roll decides what may go here.")
    if keys.takes and area.entry == "tick" and any(s.printed is not None for s in area.spaces):
        yield language.say("The roll must give what is printed in the space.")
    for sentence in explain.rules_in_short(area, design, language):
        if sentence not in (keys.hint or ""):
            yield explain.as_sentence(sentence)
    if _allow_is_untold(area):
        # Translators: on an area of a game, whose maker has not put that rule in words.
        yield language.say("A further rule applies here.")


def _takes_is_untold(area: Area, cup: Cup) -> bool:
    """A lone die that is used as it falls needs no words."""
    match area.takes:
        case None:
            return False
        case (Choice(Supplied(name)),) if name in cup.names and len(cup.dice) == 1:
            return False
    return not area.keys.hint and not explain.dice_taken(area, cup, ENGLISH)


def _allow_is_untold(area: Area) -> bool:
    return bool(area.keys.allow) and not area.keys.allow_message and not area.keys.hint


def _scoring(pad: Pad, language: Language) -> Iterator[tuple[Cell, str]]:
    """Pair each cell with its hint or its sum, or else no words. A repeated row is told once."""
    first_rounds: dict[object, Cell] = {}
    for cell in pad.cells:
        first_rounds.setdefault(cell.key, cell)
    for cell in first_rounds.values():
        line, name = pad.lines[cell.line], pad_words.name_of(pad, cell, language)
        if line.round is not None:  # it holds for every round
            name = cell.label or f"{name} ..."
        if hint := cell.hint or line.hint:
            yield cell, f"{name}: {hint}"
        else:
            spelled = sums.sum_of_rows(cell, pad, language)
            yield cell, spelled and f"{name} = {spelled}"


def _end(design: Design, language: Language) -> Iterator[str]:
    if told := explain.end_of(design, language):
        yield told
    yield language.say("The game is over when no space can take an entry.")
    if design.pad.ends is not None and not told:
        # Translators: follows "The game is over when no space can take an entry."
        yield language.say("A further rule can end it sooner.")
    if design.pad.total:
        yield language.say("The highest total wins.")
