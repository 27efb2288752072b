"""What the status line says in every game. Each game's own words are in its folder."""

# After the game's goal, until the first move. Readers without scripts never show anything else.
FIRST_STEP = (
    "Click Roll, or type ? in a space for keys. "
    "If nothing happens, play with real dice and type in the spaces."
)
FIRST_STEP_WITHOUT_DICE = "Type in the spaces. If no totals appear, add them up yourself."

# Words whose key ends in _by_keys take the others' place after a key was pressed.
STATUS = {
    "roll": "Click Roll, or type in your own dice.",
    "roll_by_keys": "Press R to roll, or ? for all keys.",
    "waiting": "Place this roll first.",
    "written": "Written numbers can't be changed: use Undo.",
    "worked_out": "The sheet fills in that box.",
    "rolled": "A roll can't be changed.",
    "bad_number": "Only a number from {least} to {most} goes there.",
    "broken": "Row {row}, column {column} breaks a rule. Correct a number, or delete it.",
    "broken_box": "A box holds a number that breaks a rule. Correct it, or delete it.",
    "again": "Click New to play again.",
    "again_by_keys": "Press N to play again.",
    "undone": "Move taken back.",
    "dice_cleared": "Dice taken back.",
    "nothing_to_undo": "Nothing to undo. The sheet's own rolls stand.",
    "confirm_new": "Click New again to clear this board, or just play on.",
    "confirm_new_by_keys": "Press N again to clear this board, or just play on.",
    "cleared": "Cleared. Undo brings the game back, until you roll.",
    "restored": "The game is back.",
}

BUTTON_TIPS = {
    "roll": "Roll the dice. Key: R, in any space",
    "undo": "Take back the last move. Key: U, in any space",
    "new": "Clear this board for a new game. Key: N, in any space",
}
