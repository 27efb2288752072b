"""What the status line says about a layout's own dice."""

from rollsheet.locale.language import Message, Plural, message

STATUS: dict[str, Message] = {
    "die": message("You rolled {die}."),
    # Translators: dice that are held stay as they are when the others are rolled again.
    "throws_left": Plural(
        "Click dice to hold them: {count} roll left.",
        "Click dice to hold them: {count} rolls left.",
    ),
    "throws_left_by_keys": Plural(
        "Space holds a die: {count} roll left.", "Space holds a die: {count} rolls left."
    ),
    "throws_left_by_touch": Plural(
        "Tap dice to hold them: {count} roll left.", "Tap dice to hold them: {count} rolls left."
    ),
    "all_held": message("All dice are held."),
    "no_fit": message("It fits nowhere."),
    # Translators: counts what may still be written with one roll.
    "moves_left": Plural("{count} entry left.", "{count} entries left."),
    "passed": message("Turn ended."),
    # Translators: {faces} is such as "1, 2, 3, star".
    "bad_face": message("That die shows: {faces}."),
}
