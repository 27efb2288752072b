"""The English of custom games: the rules' refusals, and the status line."""

from rollsheet.dice import words as dice_words
from rollsheet.games.custom.areas import Area, Space
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.rules import ALLOW, AnyRule
from rollsheet.locale.language import Language, Message, Plural, message
from rollsheet.pads import words as pad_words
from rollsheet.pads.entries import TICK

TITLE = message("Roll-and-write game")
CREDIT = message("Made with Rollsheet.")
GOAL = message("Score as many points as you can.")
# Translators: over the areas of a game, where someone calls out the same rolls to everyone.
CALLED_REMINDER = message("The rolls are called. Write in the spaces, as each area says.")
END_TURN = message("End this turn. Key: Z, in any space")

RULES: dict[AnyRule, str] = {
    # Translators: this and the next ten are rules for writing in an area of a game.
    "in-order": message("Go forward only. You may skip spaces."),
    "no-skipping": message("Use the first empty space."),
    "ascending": message("Numbers must rise along a row."),
    "descending": message("Numbers must fall along a row."),
    "different-in-row": message("No two alike in a row."),
    "different-in-column": message("No two alike in a column."),
    "different-in-region": message("No two alike in a region."),
    "touching": message("Each entry must touch an earlier one."),
    "stacked": message("Build from the bottom up."),
    ALLOW: message("That is not allowed here."),
}
STATUS: dict[str, Message] = {
    **pad_words.STATUS,
    # Translators: after the list of keys.
    "key_to_end_turn": message("Z ends the turn."),
    # Translators: after the list of keys, about those of them that are no shortcuts in this box.
    "keys_of_symbols": message("For symbols here: {letters}."),
    "score": message("Score: {total}."),
    "scored": Plural("+{count} point!", "+{count} points!"),
    "written": message("Entries can't be changed: use {UNDO}."),
    "worked_out": message("The sheet fills in that box."),
    # Translators: {values} is such as "3, 5".
    "choose": message("Type one of these: {values}."),
    "passed": dice_words.STATUS["passed"],
    # Translators: on the box that counts the turns.
    "bad_turns": message("Only a whole number from {least} to {most} goes here."),
    "finished": Plural(
        "The game is over: you scored {count} point!",
        "The game is over: you scored {count} points!",
    ),
    "over": message("The game is over."),
    # Translators: after the game is over, while boxes in its table of scores are blank.
    "fill_in": message("Fill in the rows that are left."),
    # Translators: {place} is such as "Fields, row 2, column 3".
    "broken_entry": message("{place} breaks a rule."),
    "correct_it": message("Correct it."),
    "place": message("{area}, row {row}, column {column}"),
    # Translators: a place in an area that has just one row.
    "place_on_track": message("{area}, space {column}"),
}
_WITHOUT_DICE: dict[str, Message] = {
    "keys": message("Keys: U undo, N new. W, A, S and D move; Tab goes to the next box."),
    "nothing_to_undo": message("Nothing to undo."),
    "cleared": message("Cleared. {UNDO} brings the game back."),
    "placing": message("Type in the spaces."),
    "placing_by_touch": message("Tap a space."),
}
_BY_CLICKS: dict[str, Message] = {
    "placing": message("Click a space."),
    "placing_by_keys": message("Move to a space, and press Space."),
    "placing_by_touch": message("Tap a space."),
}
_WITH_DICE: dict[str, Message] = {
    **dice_words.STATUS,
    **_BY_CLICKS,
    "keys": message("Keys: R roll, U undo, N new. W, A, S and D move; Space places the roll."),
    "roll_first": message("Roll first."),
    "not_the_roll": message("The roll doesn't give that here."),
    # Translators: about a roll. {places} is such as "Fields, Path" or "Path, space 3".
    "fits_in": message("It fits here: {places}."),
}
ONLY_IN_PDFS = ("broken_entry", "place", "place_on_track", "fits_in")


def status_of(design: Design) -> dict[str, Message]:
    """Choose the words that suit a game."""
    has_only_ticks = all(area.entry == "tick" for area in design.areas)
    if not design.cup.dice:
        return STATUS | _WITHOUT_DICE | (_BY_CLICKS if has_only_ticks else {})
    if design.cup.is_loose and not has_only_ticks:
        typing = _WITHOUT_DICE["placing"]
        return STATUS | _WITH_DICE | {"placing": typing, "placing_by_keys": typing}
    return STATUS | _WITH_DICE


def rule_of(rule: AnyRule, area: Area, language: Language) -> str:
    own = area.keys.allow_message if rule == ALLOW else None
    return own or language.say(RULES[rule])


def place_of(area: Area, space: Space, language: Language) -> str:
    place = STATUS["place" if area.height > 1 else "place_on_track"]
    return language.say(place, area=area.label, **space.cell.from_one)


def entries_taken(area: Area, language: Language) -> str:
    """Say what goes in an area's spaces, whatever the roll."""
    if area.entry == "number":
        return pad_words.whole_numbers_taken(area.values, language)
    texts = [text for text, number in area.symbols.items() if number in area.values] or [TICK]
    return language.say(pad_words.ONLY, count=len(texts), values=", ".join(texts))
