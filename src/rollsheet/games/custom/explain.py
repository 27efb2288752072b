"""Putting a custom game into words, where its designer hasn't."""

from fractions import Fraction

from rollsheet.dice.cup import TURNS, Cup
from rollsheet.formulas.tree import Call, Chain, Supplied
from rollsheet.games.custom import sums, words
from rollsheet.games.custom.areas import Area
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.rules import ALLOW
from rollsheet.locale.language import Language, Plural, message

LAST_TURN = Plural("The game ends after {count} turn.", "The game ends after {count} turns.")

# Translators: screen readers say this of a grid to write in, and the next of a grid of hexagons.
_SQUARES = Plural("{count} space. Rows: {rows}.", "{count} spaces. Rows: {rows}.")
_HEXES = Plural(
    "{count} hexagon. Rows: {rows}.",
    "{count} hexagons. Rows: {rows}. Every second row is set half a space to the right.",
)
# Translators: this and the next three say what a roll lets one write in an area of a game.
_ANY_DIE = message("Use any one die.")
_SUM = message("Use the sum of the dice.")
_ONE_OF_A_KIND = Plural("Use this die: {dice}.", "Use one of these dice: {dice}.")
_SUM_OF_A_KIND = message("Use the sum of these dice: {dice}.")
_SUM_OF_ANY = Plural("Use the sum of any {count} die.", "Use the sum of any {count} dice.")
# Translators: {sums} names dice, as in "White + White, White + Red".
_SUMS = Plural("Use this: {sums}.", "Use one of these: {sums}.")


def last_turn(design: Design) -> int | None:
    """Give the number of turns, if that alone is what `ends` asks about."""
    match design.pad.ends:
        case Chain((">=" | "=" | ">" as sign,), (Supplied(name), Fraction() as number)):
            if name == TURNS and number.denominator == 1 and number > 0:
                return int(number) + (sign == ">")
    return None


def end_of(design: Design, language: Language) -> str:
    """Put `ends` into words, if it asks for a number of turns or a full area. Else give none."""
    if last := last_turn(design):
        return language.say(LAST_TURN, count=last)
    match design.pad.ends:
        case Call("full", (Supplied(name),)):
            for area in design.areas:
                if area.id == name:
                    return language.say("The game ends when this is full: {area}.", area=area.label)
    return ""


def shape_of(area: Area, language: Language) -> str:
    shape = _HEXES if area.is_hex and area.height > 1 else _SQUARES
    return language.say(shape, count=len(area.spaces), rows=area.height)


def rules_in_short(area: Area, design: Design, language: Language) -> list[str]:
    """Say what can be said of an area without a formula."""
    sentences = [dice_taken(area, design.cup, language)]
    sentences += [words.rule_of(rule, area, language) for rule in area.rules]
    if area.keys.allow_message:
        sentences.append(words.rule_of(ALLOW, area, language))
    return [sentence for sentence in sentences if sentence]


def dice_taken(area: Area, cup: Cup, language: Language) -> str:
    """Put a `takes` into words if it only picks, adds or subtracts dice. Else give no words."""
    if area.is_free and cup.dice:
        return language.say("An entry here needs no roll.")
    takes = "".join((area.keys.takes or "").lower().split())
    for kind, name in enumerate(cup.kinds):
        if takes not in (name, f"sum({name})") or len(cup.dice) == 1:
            continue
        is_one = takes == name or len(cup.names[name]) == 1
        if len(cup.kinds) == 1:
            return language.say(_ANY_DIE if is_one else _SUM)
        said = _ONE_OF_A_KIND if is_one else _SUM_OF_A_KIND
        return language.say(said, count=len(cup.names[name]), dice=cup.name_of_kind(kind))
    if area.takes is None or len(cup.dice) == 1:
        return ""
    if added := sums.any_dice_added(area.takes, cup):
        said = _ANY_DIE if added == 1 else _SUM if added == len(cup.dice) else _SUM_OF_ANY
        return language.say(said, count=added)
    choices = sums.sums_of_dice(area.takes, cup)
    return language.say(_SUMS, count=len(choices), sums=", ".join(choices)) if choices else ""


def as_sentence(text: str) -> str:
    return f"{text}." if text[-1].isalnum() else text
