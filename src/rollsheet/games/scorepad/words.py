"""The English of score pads: credit, status line, and what a row is called and takes."""

from itertools import pairwise

from rollsheet.games.scorepad.pad import Line
from rollsheet.locale.language import ENGLISH, Language, Message, Plural, message
from rollsheet.wording.phrases import shortened

TITLE = message("Score pad")
CREDIT = message("Unofficial sheet. Each game belongs to its designers.")
WINNER = {
    "highest": message("The highest total wins."),
    "lowest": message("The lowest total wins."),
}
GOAL = message("Keep the score.")
PLAYER = message("Player {number}")

STATUS: dict[str, Message] = {
    "keys": message("Keys: U undo, N new. W, A, S and D move; Tab goes to the next box."),
    "player": PLAYER,
    "begin": message("Type the names, and then the points."),
    "go_on": message("Type the points in the boxes."),
    # Translators: the players may be of any gender.
    "leads": message("{player} leads with {total}."),
    "tied": message("Tied at {total}: {players}."),
    "wins": message("{player} wins with {total}!"),
    "share": message("A shared win with {total}: {players}!"),
    "alone": message("Score: {total}."),
    "full": message("Every box is used."),
    # Translators: {rule} is a sentence, such as "Only 0 or 25 goes here."
    "refused": message("{row}: {rule}"),
    "correct": message("Correct it for {player}."),
    "too_large": message("{row} is too large to show for {player}."),
    "nothing_to_undo": message("Nothing to undo."),
    "cleared": message("Cleared. {UNDO} brings the game back."),
}

_MOST_LISTED = 7
_LONGEST_LIST = 36  # for the status line


def name_of(line: Line, language: Language, length: int = 60) -> str:
    # Translators: a row of a score pad that has no label.
    return shortened(line.label, length) or language.say("Row {number}", number=line.number)


def quoted(line: Line) -> str:
    """Name a line in a message about the layout, which is always in English."""
    return f'"{name_of(line, ENGLISH)}"'


def rule_of(line: Line, language: Language, is_short: bool = False) -> str:
    """Say in a sentence what a line's boxes take."""
    if line.values:
        # Translators: counted by the {values}, such as "0, 15 and 30".
        only = Plural("Only {values} goes here.", "Only these go here: {values}.")
        return language.say(only, count=len(line.values), values=_listed(line.values, is_short))
    # Translators: on a score pad's box.
    between = message("Only a whole number from {least} to {most} goes here.")
    return language.say(between, least=line.least, most=line.most)


def _listed(values: tuple[int, ...], is_short: bool) -> str:
    words = [str(value) for value in values]
    if len(values) > _MOST_LISTED:
        # Even steps may follow a 0 for a miss, as in 0, 5, 6, 7 ... 30.
        steps = {b - a for a, b in pairwise(values[1:])}
        if len(steps) == 1:
            return f"{', '.join(words[:4])} ... {words[-1]}"
    whole = ", ".join(words)
    if is_short and len(whole) > _LONGEST_LIST:
        return whole[:_LONGEST_LIST].rpartition(" ")[0] + " ..."
    return whole
