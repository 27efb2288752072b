"""What the status line says in every game. Each game's own words are in its folder."""

from rollsheet.locale.language import message

# A message such as "roll_by_keys" replaces "roll" after a key was pressed, and "roll_by_touch"
# replaces it on a web page.
DICE_STATUS = {
    # Translators: the status line has two short lines, often for two or three of these sentences.
    "roll": message("Click {ROLL}, or type in your own dice."),
    # Translators: the keys R, U, N, Z, W, A, S and D are the same in every language.
    "roll_by_keys": message("Press R to roll, or ? for all keys."),
    # Translators: on a phone. Tapping a die lets players enter what their own dice show.
    "roll_by_touch": message("Tap {ROLL}, or a die to enter your own."),
    "waiting": message("Place this roll first."),
    "rolled": message("A roll can't be changed."),
    "dice_cleared": message("Dice taken back."),
    # Translators: to someone who has played with real dice so far.
    "confirm_roll": message("Click {ROLL} again to roll here. Earlier moves then can't be undone."),
    "confirm_roll_by_keys": message(
        "Press R again to roll here. Earlier moves then can't be undone."
    ),
    "confirm_roll_by_touch": message(
        "Tap {ROLL} again to roll here. Earlier moves then can't be undone."
    ),
}
STATUS = {
    "written": message("Written numbers can't be changed: use {UNDO}."),
    "worked_out": message("The sheet fills in that box."),
    "bad_number": message("Only a number from {least} to {most} goes there."),
    "broken": message("Row {row}, column {column} breaks a rule. Correct a number, or delete it."),
    "broken_box": message("A box holds a number that breaks a rule. Correct it, or delete it."),
    "again": message("Save, then click {NEW} to play again."),
    "again_by_keys": message("Save, then press N to play again."),
    # Translators: after a move that has blocked a maze.
    "unblock": message("{UNDO} takes that move back."),
    "unblock_by_keys": message("Press U to take that move back."),
    "undone": message("Move taken back."),
    # Translators: what the sheet itself has rolled can't be taken back.
    "nothing_to_undo": message("Nothing to undo. The sheet's own rolls stand."),
    "confirm_new": message("Click {NEW} again to clear this board, or just play on."),
    "confirm_new_by_keys": message("Press N again to clear this board, or just play on."),
    "cleared": message("Cleared. {UNDO} brings the game back, until you roll."),
    "restored": message("The game is back."),
}
# These replace the messages above on a board whose dice follow a series.
SERIES_STATUS = {
    "roll": message("Click {ROLL}."),
    "roll_by_touch": message("Tap {ROLL}."),
    "not_in_series": message("This board has its own rolls."),
    # Translators: the rolls start over, and whoever scores the board is told so.
    "confirm_new": message("Click {NEW} again to start the same rolls over. That is noted."),
    "confirm_new_by_keys": message("Press N again to start the same rolls over. That is noted."),
}
# A web page never says these: it starts a new game in its own way, and no rule can be broken on it.
ONLY_IN_PDFS = (
    "broken",
    "broken_box",
    "worked_out",
    "written",
    "again",
    "again_by_keys",
    "unblock",
    "unblock_by_keys",
    "confirm_new",
    "confirm_new_by_keys",
)
